"""Who plays, in which seat and team, and how they prove who they are."""
