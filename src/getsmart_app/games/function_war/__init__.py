"""Function war's table."""
