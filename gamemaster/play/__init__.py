"""A game without a database: receipts, bots, scenarios and simulation."""
