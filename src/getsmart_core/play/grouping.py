"""Some of a deck's cards, by which are equal."""

from collections.abc import Iterable

from getsmart_core.cards.card import Card, Deck


def grouped(deck: Deck, cards: Iterable[Card]) -> list[tuple[Card, ...]]:
    """The equal cards together, in the order in which they came."""
    groups: dict[int, list[Card]] = {}
    for card in cards:
        groups.setdefault(deck.group(card), []).append(card)
    return [tuple(group) for group in groups.values()]
