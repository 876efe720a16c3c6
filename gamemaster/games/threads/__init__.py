"""Where a game is played: the built-in thread or a real forum, behind one protocol."""
