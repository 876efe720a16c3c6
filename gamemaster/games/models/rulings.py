"""Disputes, and the rulings that amend a game's rules."""
