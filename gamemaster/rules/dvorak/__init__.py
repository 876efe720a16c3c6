"""The Dvorak Risk deck."""
