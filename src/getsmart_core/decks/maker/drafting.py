"""Writes a deck's text. It needs no SymPy, and nothing in it is proved yet."""

from contextlib import suppress

from getsmart_core.cards.card import Suit
from getsmart_core.decks.maker.expressions import expression_groups
from getsmart_core.decks.maker.functions import function_groups
from getsmart_core.decks.maker.plans import DeadEnd, Luck, Order
from getsmart_core.decks.maker.seating import in_suits, ranks_for
from getsmart_core.faults import refusal

_DRAFTS = 200


def draft(order: Order, luck: Luck) -> str:
    """A deck file in which each group has four rows together."""
    for _ in range(_DRAFTS):
        with suppress(DeadEnd):
            return _attempt(order, luck)
    raise refusal("maker.failed")


def _attempt(order: Order, luck: Luck) -> str:
    groups = (function_groups if order.functions else expression_groups)(order, luck)
    rows = in_suits(groups, luck)
    lines = [f"suit,rank,expression,{'show,level' if order.functions else 'level,topic'}"]
    for group, row, ranks in zip(groups, rows, ranks_for(rows, luck), strict=True):
        places = dict(zip(row, zip(Suit, ranks, strict=True), strict=True))
        for face in group:
            more = [face.show, str(face.level)] if order.functions else [str(face.level), face.topic]
            lines.append(",".join([*places[face], face.text, *more]))
    return "\n".join(lines) + "\n"
