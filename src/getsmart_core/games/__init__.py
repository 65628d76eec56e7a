"""One module to a game. `registry` lists them, and `game` says what each must offer."""
