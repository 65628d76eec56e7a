"""Practice (Øv): one pupil, one card at a time."""
