"""Teams and their four generals."""
