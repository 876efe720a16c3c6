"""New games, and those taken over from a GM who ran them by hand."""
