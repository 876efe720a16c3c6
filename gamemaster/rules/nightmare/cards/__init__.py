"""The cards, by theme. Every named class here is in the deck."""
