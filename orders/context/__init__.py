"""What each token means where it stands: "is" may describe or order, and a number may count units or turns."""
