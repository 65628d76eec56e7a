"""War's table."""
