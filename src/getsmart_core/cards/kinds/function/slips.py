"""The slips that are made in finding a card's line. Each gives the lines that it would lead to."""

from collections.abc import Callable, Iterator

from getsmart_core.algebra.exact.equations import X, form_of
from getsmart_core.algebra.exact.grids import table_of
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.tutoring.diagnosis import diagnose_value, match_slip
from getsmart_core.cards.card import Card, Show

# Where a formula's slip is tried: an x at which few slips give the same value.
_TELLING_X = 97


def _swapped(card: Card, line: Linear) -> Iterator[Linear]:
    yield Linear(line.b, line.a)


def _inverted(card: Card, line: Linear) -> Iterator[Linear]:
    # In a formula the slope is not found by dividing.
    if line.a and card.kind != "formula":
        yield Linear(1 / line.a, line.b)


def _sign(card: Card, line: Linear) -> Iterator[Linear]:
    yield Linear(-line.a, line.b)


def _not_solved(card: Card, line: Linear) -> Iterator[Linear]:
    if card.kind != "equation" or card.statement is None:
        return
    sides = card.statement.sides
    left, right = map(form_of, sides.operands)
    if left is None or right is None:
        return
    if not (left.x and right.x) and not (left.number and right.number):
        # 2y − 4x = 6 read as it stands, −4x + 6.
        yield Linear(left.x + right.x, left.number + right.number)
    # Taken as far as 2y = 4x + 6, and not divided.
    times = left.y - right.y if left.y else right.y
    yield Linear(times * line.a, times * line.b)
    if X in sides.operands and line.a:
        # x = 2y − 6 read as y = 2x − 6.
        yield Linear(1 / line.a, -line.b / line.a)


def _x_intercept(card: Card, line: Linear) -> Iterator[Linear]:
    in_table = card.show is Show.TABLE and any(y == 0 for _, y in table_of(line, card.level))
    if line.a and (card.show is Show.GRAPH or in_table):
        yield Linear(line.a, -line.b / line.a)


LINE_SLIPS: dict[str, Callable[[Card, Linear], Iterator[Linear]]] = {
    "slope-intercept-swapped": _swapped,
    "slope-inverted": _inverted,
    "slope-sign": _sign,
    "not-solved-for-y": _not_solved,
    "x-intercept": _x_intercept,
}


def line_slip(card: Card, given: Linear) -> str | None:
    """The one slip that gives this answer on this card; None where none does, or several do."""
    return _only(_slips(card, given))


def line_match_slip(first: Card, second: Card) -> str | None:
    """The one slip that turns either of two function cards into the other."""
    return _only(_slips(first, second.function) | _slips(second, first.function))


def _slips(card: Card, given: Linear | None) -> set[str]:
    line = card.function
    if line is None or given is None or given == line:
        return set()
    slips = {name for name, slip in LINE_SLIPS.items() if given in slip(card, line)}
    return slips | _in_simplifying(card, given) if card.kind == "formula" and not card.plain else slips


def _in_simplifying(card: Card, given: Linear) -> set[str]:
    """The slips of any expression. A match is tried both ways, so a value must show that it was the card."""
    slip = match_slip(card.expression, given.formula)
    diagnosis = slip and diagnose_value(card.expression, _TELLING_X, 0, given.at(_TELLING_X))
    return {diagnosis.slip} if diagnosis and diagnosis.slip == slip else set()


def _only(slips: set[str]) -> str | None:
    return slips.pop() if len(slips) == 1 else None
