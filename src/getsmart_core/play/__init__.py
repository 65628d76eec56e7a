"""What all the games share: moves, luck, settings, the match and its record."""
