"""How a post is laid out: its headings, tables and lists, and what the forum has added to it."""
