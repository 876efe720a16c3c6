"""A game's past, as far as the public may know it."""
