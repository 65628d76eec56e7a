"""Computer players: one module to a game."""
