"""Questions, hints and working as they are drawn."""
