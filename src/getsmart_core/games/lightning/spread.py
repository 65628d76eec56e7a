"""L4: the cards that lie out in Lightning, and the stock that refills their places."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from getsmart_core.cards.card import Card, Deck
from getsmart_core.play.table import Table


def first_pair(deck: Deck, cards: Iterable[Card]) -> tuple[Card, ...]:
    """The two equal cards that are reached first, or none."""
    seen: dict[int, Card] = {}
    for card in cards:
        if mate := seen.get(deck.group(card)):
            return mate, card
        seen[deck.group(card)] = card
    return ()


class Spread(NamedTuple):
    places: tuple[Card | None, ...]
    stock: tuple[Card, ...]
    spent: bool = False
    """No pair is left, in the places or the stock."""

    def without(self, trick: Collection[Card]) -> "Spread":
        return self._replace(places=tuple(None if card in trick else card for card in self.places))

    def refilled(self, table: Table) -> "Spread":
        """From the top of the stock, except that cards which are needed for a pair come first."""
        pair = first_pair(table.deck, [*filter(None, self.places), *self.stock])
        stock = sorted(self.stock, key=lambda card: card not in pair)
        empty = self.places.count(None)
        # Shuffled, or the first empty place would tell where the pair is.
        drawn = iter(table.chance("refill", len(stock)).shuffled(stock[:empty]))
        places = tuple(card or next(drawn, None) for card in self.places)
        return Spread(places, tuple(stock[empty:]), spent=not pair)
