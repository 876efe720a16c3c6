"""The GM's pages in the admin. They only show a game and call the functions beside this package."""
