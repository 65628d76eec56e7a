"""Memory's table."""
