"""What concerns the installation, and no one game."""
