"""From drafts to orders: the position fills the gaps, and the post adds up."""
