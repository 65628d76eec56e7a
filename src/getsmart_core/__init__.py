"""The rules and the maths. Nothing here knows of a page, a clock, a network or a human language."""
