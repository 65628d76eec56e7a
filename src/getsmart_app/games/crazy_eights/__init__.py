"""Crazy eights's table."""
