"""Five-card war's table."""
