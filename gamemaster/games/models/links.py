"""Private links, by which a player reaches their own page without an account here."""
