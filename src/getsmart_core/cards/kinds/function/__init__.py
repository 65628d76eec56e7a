"""Cards that show a linear function."""
