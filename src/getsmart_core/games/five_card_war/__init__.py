"""Five-card war."""
