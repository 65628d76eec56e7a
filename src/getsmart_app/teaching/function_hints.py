"""Hints for a line that was found wrongly: the pupil's own numbers, and then a few words."""

import htpy as h

from getsmart_app.teaching.hints import match_hint
from getsmart_app.widgets.maths import inline
from getsmart_app.widgets.remembering import remembered
from getsmart_core.algebra.exact.equations import equation
from getsmart_core.algebra.exact.functions import called
from getsmart_core.algebra.exact.lines import Linear, amount
from getsmart_core.algebra.notation.tree import Letter
from getsmart_core.cards.card import Card
from getsmart_core.cards.kinds.function.slips import LINE_SLIPS, line_match_slip, line_slip
from getsmart_text import Texts

# The numbers that a slip is about. Any other hint shows the whole function that was given.
_ABOUT = {"slope-intercept-swapped": "ab", "slope-inverted": "a", "slope-sign": "a", "x-intercept": "b"}


@remembered
def function_hint(texts: Texts, card: Card, given: Linear) -> h.Node:
    slip = line_slip(card, given)
    if slip and slip not in LINE_SLIPS:
        return match_hint(texts, card.expression, given.formula)
    numbers = {"a": given.a, "b": given.b}
    shown = [equation(Letter(name), amount(numbers[name])) for name in _ABOUT.get(slip or "", "")]
    return h.p(".function-hint", data_slip=slip)[
        # The question mark keeps a wrong answer from reading as a fact.
        (h.span(".doubted")[inline(texts, each), "? "] for each in shown or [equation(called(), given.tree)]),
        _words(texts, card, given, slip),
    ]


def function_match_hint(texts: Texts, first: Card, second: Card) -> h.Node:
    """Why two unequal function cards may have looked equal; None where no one slip explains it."""
    slip = line_match_slip(first, second)
    if slip is None or slip in LINE_SLIPS:
        return slip and h.p(".function-hint", data_slip=slip)[texts(f"function.match.{slip}")]
    card, other = next(
        (card, other.function)
        for card, other in ((first, second), (second, first))
        if other.function and line_slip(card, other.function) == slip
    )
    return function_hint(texts, card, other)


def _words(texts: Texts, card: Card, given: Linear, slip: str | None) -> str:
    """A slip has words for any card, and may have better ones for a kind of card."""
    if slip is None:
        return texts(f"function.pointer.{card.kind}")
    key = f"function.hint.{slip}"
    way = "falling" if given.a < 0 else "rising"
    return texts.get(f"{key}.{card.kind}.{way}") or texts.get(f"{key}.{card.kind}") or texts(key)
