"""A10: what the demonstrations of the games are written with."""
