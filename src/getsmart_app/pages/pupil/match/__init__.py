"""A match on this device: its table, its pause and its result."""
