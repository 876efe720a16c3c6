"""Boards as data, and the renderer that draws a Scene. Knows no rule."""
