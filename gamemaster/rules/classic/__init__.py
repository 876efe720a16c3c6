"""Table Risk by post: one player at a time, shared-out starts, set values and fortify rules."""
