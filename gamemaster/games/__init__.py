"""The Django app: models, the things that can be done to a game, tasks and the admin."""
