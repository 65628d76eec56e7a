"""Function war."""
