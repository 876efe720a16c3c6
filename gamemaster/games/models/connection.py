"""A game's way into a real forum."""
