"""What the three wars share."""
