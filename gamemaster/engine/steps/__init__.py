"""The steps of a turn. A preset lists those that it uses."""
