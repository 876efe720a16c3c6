"""Nightmare Risk: 67 cards that change the rules. docs/nightmare.md has the rulings."""
