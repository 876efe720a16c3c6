"""What only the whole post can tell: which orders and problems were chat, and what is still unread."""
