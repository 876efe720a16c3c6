"""The words that the reader knows, in the language of patterns.py. The longest match wins, then the first."""
