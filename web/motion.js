// Moves cards between one drawing and the next.
