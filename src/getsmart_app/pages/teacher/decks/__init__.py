"""Listing, writing and making decks."""
