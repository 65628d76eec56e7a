"""Lightning's table."""
