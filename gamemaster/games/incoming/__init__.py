"""What players write, and the orders that are read from it."""
