"""Curves as cards, and why a function that is neither a line nor a curve cannot be one."""

from contextlib import suppress
from functools import lru_cache

from getsmart_core.algebra import NotationError
from getsmart_core.algebra.exact.curves import Curve
from getsmart_core.algebra.exact.curves.recognising import NoCurve, Why, curve_of
from getsmart_core.algebra.exact.expression import DICE
from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.algebra.notation.parser import read_tree
from getsmart_core.algebra.notation.tree import letters_in
from getsmart_core.cards.card import Show
from getsmart_core.cards.kinds.curve.shown import ShownCurve, raises_a_letter
from getsmart_core.decks.reading.cells import shortened
from getsmart_core.faults import Fault


# An editor asks for all its rows at each keystroke.
@lru_cache(maxsize=512)
def has_raised_letter(side: str) -> bool:
    with suppress(NotationError):
        return raises_a_letter(read_tree(side))
    return False


@lru_cache(maxsize=512)
def curve_in(text: str) -> Curve | Fault:
    """Of an equation or a bare formula whose sides can be read."""
    statement = Statement(text)
    if not set(letters_in(statement.sides)) <= set(DICE) or (statement.name and not statement.solved):
        return Fault("deck.not-in-x", {"cell": shortened(text)})
    try:
        curve = curve_of(statement.sides)
    except NoCurve as refused:
        return _no_curve(text, refused.why)
    return curve if ShownCurve(statement, Show.FORMULA, 1).can_be_asked else _no_curve(text, Why.OTHER)


def _no_curve(text: str, why: Why) -> Fault:
    return Fault(f"deck.no-curve.{why}", {"cell": shortened(text)})
