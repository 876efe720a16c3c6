"""Runs play-by-post games of Risk on forums."""
