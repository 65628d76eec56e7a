"""Whatever has an address of its own."""
