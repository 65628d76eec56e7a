"""Sorting's table."""
