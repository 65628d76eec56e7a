"""The table of practice."""
