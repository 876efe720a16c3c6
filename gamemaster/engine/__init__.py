"""The rules of a turn as one pure function. No clock, no database, no randomness of its own."""
