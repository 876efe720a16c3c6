"""What the service says: queued, written in the forum's markup, and posted once."""
