"""One protocol for every forum. Knows no game."""
