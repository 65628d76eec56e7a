"""A folder to each game, with its rules and its computer player."""
