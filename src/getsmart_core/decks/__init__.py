"""Cards, deck files, and compiling a deck. Nothing is imported here, so the page loads only what it uses."""
