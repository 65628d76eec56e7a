"""The kinds of card, each a subclass of `Card`."""
