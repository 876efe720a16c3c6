"""From tokens to drafts: what is talk, and what each order says. Nothing here looks at the position."""
