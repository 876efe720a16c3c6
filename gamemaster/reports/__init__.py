"""Events told as one document and one Scene."""
