"""A folder to each game, with its screen, its parts and its style sheet."""
