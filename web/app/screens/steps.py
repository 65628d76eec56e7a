"""The working for some cards, opened from the table."""

from collections.abc import Sequence

import htpy as h

from app.parts.cards import card
from app.parts.maths import inline
from getsmart_core.decks.cards import Card, Deck
from getsmart_text import Texts


def working(texts: Texts, deck: Deck, cards: Sequence[Card]) -> h.Node:
    return h.ul(".workings")[
        [
            h.li[
                card(texts, shown),
                h.b[h.math[h.mo["="]], inline(texts, deck.simplest[deck.group(shown)].tree)],
            ]
            for shown in cards
        ]
    ]
