"""Sign-ups: finding the three answers in a post, and checking them."""
