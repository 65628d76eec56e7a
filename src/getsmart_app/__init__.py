"""The interface. All of it but `browser` is pure, and runs under pytest too."""
