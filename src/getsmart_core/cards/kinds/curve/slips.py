"""The slips that are made with curves. Each gives the functions that it would take a curve for."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from getsmart_core.algebra.exact.curves import Curve, Exponential, Hyperbola, Parabola, Straight
from getsmart_core.algebra.exact.curves.windows import plot_of
from getsmart_core.algebra.exact.grids import REACH
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.tutoring.misreading import sole
from getsmart_core.cards.card import Show
from getsmart_core.cards.hints import Doubted, Hint, false_match
from getsmart_core.cards.kinds.curve import (
    AXES_SWAPPED,
    EVEN_STEPS,
    GROWTH_FACTOR,
    MIRRORED,
    MOVED_WRONG_WAY,
    START_IN_BASE,
)
from getsmart_core.cards.kinds.curve.shown import ShownCurve


def _growth_factor(curve: Curve) -> Iterator[Curve]:
    """1,2 as 0,2, as 20, or as 0,8."""
    if isinstance(curve, Exponential) and curve.factor < 2:
        change = abs(curve.factor - 1)
        yield from (replace(curve, factor=factor) for factor in (change, 100 * change, 2 - curve.factor))


def _moved_wrong_way(curve: Curve) -> Iterator[Curve]:
    if isinstance(curve, Parabola):
        yield replace(curve, b=-curve.b)


def _start_in_base(curve: Curve) -> Iterator[Curve]:
    if isinstance(curve, Exponential) and curve.start > 0:
        yield Exponential(Fraction(1), curve.start * curve.factor)


def _mirrored(curve: Curve) -> Iterator[Curve]:
    if isinstance(curve, Parabola | Hyperbola):
        yield type(curve)(*(-number for number in curve.numbers))


def _even_steps(curve: Curve) -> Iterator[Curve]:
    """The first step is added again and again."""
    if isinstance(curve, Exponential):
        yield Straight(Linear(curve.at(1) - curve.start, curve.start))


CURVE_SLIPS: dict[str, Callable[[Curve], Iterator[Curve]]] = {
    GROWTH_FACTOR: _growth_factor,
    MOVED_WRONG_WAY: _moved_wrong_way,
    START_IN_BASE: _start_in_base,
    MIRRORED: _mirrored,
    EVEN_STEPS: _even_steps,
}
# Those that a value can show. Putting in a number has the slips of any expression besides.
VALUE_SLIPS = (GROWTH_FACTOR, START_IN_BASE, EVEN_STEPS, AXES_SWAPPED)


def slips_between(first: Curve, second: Curve) -> set[str]:
    return {name for name, slip in CURVE_SLIPS.items() if second in slip(first) or first in slip(second)}


def match_hint(first: ShownCurve, second: ShownCurve) -> Hint:
    """The one slip that turns either of two cards into the other; failing that, how to check a match."""
    both = (first, second), (second, first)
    if slip := sole(slips_between(first.curve, second.curve)):
        return Doubted(slip, (), (f"curve.match.{slip}",))
    polynomials = all(isinstance(card.curve, Parabola | Straight) for card in (first, second))
    for one, other in both if polynomials else ():
        if one.way == "formula" and (found := false_match(one.formula, other.curve.formula)):
            return found
    return Doubted(None, (), ("curve.match.check",))


def value_slip(card: ShownCurve, given: Fraction) -> str | None:
    if given == card.asked_at[1]:
        return None
    return sole({slip for slip, value in _slipped_values(card) if value == given})


def _slipped_values(card: ShownCurve) -> Iterator[tuple[str, Fraction]]:
    curve, (x, _) = card.curve, card.asked_at
    if card.show is Show.GRAPH:
        grid = plot_of(curve).grid
        places = (column * grid.across for column in range(-REACH, REACH + 1))
        yield from ((AXES_SWAPPED, at) for at in places if curve.has_value(at) and curve.at(at) == x)
    elif card.show is Show.TABLE and card.asked_at not in card.rows:
        (_, before), (_, last) = card.rows[-2:]
        yield EVEN_STEPS, 2 * last - before
        yield from ((GROWTH_FACTOR, last * taken.at(1) / taken.at(0)) for taken in _growth_factor(curve))
    elif card.show is not Show.TABLE:
        for slip in (GROWTH_FACTOR, START_IN_BASE, *[EVEN_STEPS] * (card.way == "text")):
            yield from ((slip, taken.at(x)) for taken in CURVE_SLIPS[slip](curve))
