"""Makes a fresh deck of 52 cards for some topics and a level. docs/deck-maker.md has the conditions."""
