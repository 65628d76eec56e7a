"""Writes a deck's text, which is offered only once SymPy has found in it the groups that were meant."""

from contextlib import suppress

from getsmart_core.cards.card import Deck, Suit
from getsmart_core.cards.kinds.curve.card import CurveCard
from getsmart_core.cards.kinds.equation.card import InequalityCard
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.chance import Chance
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.decks.maker.curves import curve_groups
from getsmart_core.decks.maker.expressions import expression_groups
from getsmart_core.decks.maker.functions import function_groups
from getsmart_core.decks.maker.numbers.writing import number_groups
from getsmart_core.decks.maker.plans import FEWEST_COMBINED, GROUPS, DeadEnd, Order
from getsmart_core.decks.maker.seating import in_suits, ranks_for
from getsmart_core.decks.maker.solving import solving_groups
from getsmart_core.faults import refusal

_DRAFTS = 200
# For each kind of deck, what writes its groups, and the fields of a face that its file has columns for.
_KINDS = {
    "numbers": (number_groups, ("show", "level")),
    "expressions": (expression_groups, ("level", "topic")),
    "solving": (solving_groups, ("show", "level")),
    "functions": (function_groups, ("show", "level")),
    "curves": (curve_groups, ("show", "level")),
}


def draft(order: Order, luck: Chance) -> str:
    """A deck file in which each group has four rows together."""
    for _ in range(_DRAFTS):
        with suppress(DeadEnd):
            return _attempt(order, luck)
    raise refusal("maker.failed")


def _attempt(order: Order, luck: Chance) -> str:
    write, columns = _KINDS[order.kind]
    groups = write(order, luck)
    rows = in_suits(groups, luck)
    lines = [",".join(["suit", "rank", "expression", *columns])]
    for group, row, ranks in zip(groups, rows, ranks_for(rows, luck), strict=True):
        places = dict(zip(row, zip(Suit, ranks, strict=True), strict=True))
        for face in group:
            more = [str(getattr(face, column)) for column in columns]
            lines.append(",".join([*places[face], face.text, *more]))
    return "\n".join(lines) + "\n"


def proved(text: str) -> Deck:
    """Of a text from `draft`."""
    deck = compile_deck(text)
    meant = tuple(group for group in range(GROUPS) for _ in Suit)
    combined = {made for (first, _, second), made in deck.combinations.items() if made not in (first, second)}
    tactical = deck.kind is FunctionCard or not deck.kind.combines or len(combined) >= FEWEST_COMBINED
    rational = all(card.rational or isinstance(card, InequalityCard | CurveCard) for card in deck.cards)
    if deck.groups != meant or deck.notes or not (rational and tactical):
        raise refusal("maker.failed")
    return deck
