"""What every deck of effect cards shares: the order to play a card, what it is aimed at, and how it takes effect."""
