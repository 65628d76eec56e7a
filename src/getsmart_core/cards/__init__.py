"""A card, and what can be asked about it."""
