"""Taking each turn from open to published, on time."""
