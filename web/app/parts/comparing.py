"""Why two cards are equal, or are not."""

from collections.abc import Iterable

import htpy as h

from app.parts.controls import button
from app.parts.maths import inline
from app.parts.remembering import remembered
from getsmart_core.decks.cards import Card
from getsmart_core.games.comparing import Comparison
from getsmart_text import Texts


@remembered
def why(texts: Texts, comparison: Comparison) -> h.Node:
    """Both simplest forms, in at most three lines."""
    first, second = (inline(texts, simplest.tree) for simplest in comparison.simplest)
    sign = h.math[h.mo["=" if comparison.equal else "≠"]]
    return h.p(".why")[h.span[texts("why.simplified")], h.span(".forms")[first, sign, second]]


def show_steps(texts: Texts, cards: Iterable[Card]) -> h.Node:
    """Opens the working for these cards over the table, which stops the clocks."""
    return button(texts("steps.show"), " ".join(["cover steps", *(card.code for card in cards)]), "", "book")
