"""The static site and the single file."""
