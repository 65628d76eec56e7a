"""The slips that are made in finding a card's line. Each gives the lines that it would lead to."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from getsmart_core.algebra.exact.equations import X, equation, form_of
from getsmart_core.algebra.exact.functions import Statement, called
from getsmart_core.algebra.exact.grids import table_of
from getsmart_core.algebra.exact.lines import Linear, Measured, amount
from getsmart_core.algebra.notation.tree import Letter
from getsmart_core.algebra.tutoring.misreading import Rank, sole
from getsmart_core.algebra.tutoring.numbering import numbered
from getsmart_core.cards.card import Show
from getsmart_core.cards.hints import Doubted, Hint, false_match
from getsmart_core.later import later

with later():
    from getsmart_core.algebra.tutoring.diagnosis import diagnose_value, match_slip
    from getsmart_core.cards.kinds.function.stories import left_to_find
    from getsmart_core.cards.kinds.function.windows import window_of

# Where a formula's slip is tried: an x at which few slips give the same value.
_TELLING_X = 97
# The numbers that a slip is about. Any other hint shows the whole function that was given.
_ABOUT = {"slope-intercept-swapped": "ab", "slope-inverted": "a", "slope-sign": "a", "x-intercept": "b"}
_ABOUT |= {"start-left-out": "b", "step-left-out": "a"}


def way_of(statement: Statement, show: Show) -> str:
    """What a player has to read: a graph, a table, a text, an equation or a formula."""
    return "equation" if show is Show.FORMULA and not statement.solved else show.value


class Shown(NamedTuple):
    """A line as a card shows it."""

    statement: Statement
    show: Show
    level: int
    measured: Measured | None = None
    prose: str = ""

    @property
    def line(self) -> Linear:
        return self.statement.line

    @property
    def drawn(self) -> Linear:
        """The line for its graph or its table."""
        return self.measured or self.line

    @property
    def way(self) -> str:
        return way_of(self.statement, self.show)


def _inverted(card: Shown, line: Linear) -> Iterator[Linear]:
    # In a formula the slope is not found by dividing.
    if line.a and card.way != "formula":
        yield Linear(1 / line.a, line.b)


def _not_solved(card: Shown, line: Linear) -> Iterator[Linear]:
    if card.way != "equation":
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


def _x_intercept(card: Shown, line: Linear) -> Iterator[Linear]:
    in_table = card.show is Show.TABLE and any(y == 0 for _, y in table_of(card.drawn, card.level))
    if line.a and (card.show is Show.GRAPH or in_table):
        yield Linear(line.a, -line.b / line.a)


def _start_left_out(card: Shown, line: Linear) -> Iterator[Linear]:
    if card.measured and card.show is not Show.FORMULA:
        yield Linear(line.a, 0 * line.b)


def _step_left_out(card: Shown, line: Linear) -> Iterator[Linear]:
    """The change from one row or point to the next, not divided by that in x."""
    if card.measured and card.show is Show.TABLE:
        (first, _), (second, _), *_ = table_of(card.measured, card.level)
        yield Linear(line.a * (second - first), line.b)
    elif card.measured and card.show is Show.GRAPH and (window := window_of(card.measured)):
        yield Linear(line.a * window.points[1][0], line.b)


LINE_SLIPS: dict[str, Callable[[Shown, Linear], Iterable[Linear]]] = {
    numbered(15, "slope-intercept-swapped"): lambda card, line: [Linear(line.b, line.a)],
    numbered(16, "slope-inverted"): _inverted,
    numbered(17, "slope-sign"): lambda card, line: [Linear(-line.a, line.b)],
    numbered(18, "not-solved-for-y"): _not_solved,
    numbered(19, "x-intercept"): _x_intercept,
    numbered(95, "start-left-out"): _start_left_out,
    numbered(96, "step-left-out"): _step_left_out,
}


def line_hint(card: Shown, given: Linear) -> Hint | None:
    """The pupil's own numbers, and the one slip that gives them; a pointer where none does, or several do."""
    slip = sole(_slips(card, given))
    if slip and slip not in LINE_SLIPS:
        return false_match(card.statement.formula, given.formula)
    numbers = {"a": given.a, "b": given.b}
    doubted = tuple(equation(Letter(name), amount(numbers[name])) for name in _ABOUT.get(slip or "", ""))
    # A slip has words for any card, and may have better ones for one way of showing a line.
    key, slant = f"function.hint.{slip}", "falling" if given.a < 0 else "rising"
    way = left_to_find(card.prose, card.line) if card.prose else card.way
    words = (f"{key}.{card.way}.{slant}", f"{key}.{card.way}", key) if slip else (f"function.pointer.{way}",)
    return Doubted(slip, doubted or (equation(called(), given.tree),), words)


def match_hint(first: Shown, second: Shown) -> Hint | None:
    """The one slip that turns either of two cards into the other."""
    forth = _slips(first, second.line)
    slip = sole(forth | _slips(second, first.line))
    if slip is None or slip in LINE_SLIPS:
        return Doubted(slip, (), (f"function.match.{slip}",)) if slip else None
    return line_hint(first, second.line) if forth else line_hint(second, first.line)


def _slips(card: Shown, given: Linear) -> set[str]:
    if given == card.line:
        return set()
    slips = {name for name, slip in LINE_SLIPS.items() if given in slip(card, card.line)}
    return (
        slips | _in_simplifying(card, given) if card.way == "formula" and not card.statement.plain else slips
    )


def _in_simplifying(card: Shown, given: Linear) -> set[str]:
    """The slips of any expression. A match is tried both ways, so a value must show that it was the card."""
    slip = match_slip(card.statement.formula, given.formula)
    diagnosis = slip and diagnose_value(card.statement.formula, _TELLING_X, 0, given.at(_TELLING_X))
    # A lower rank would only take the name from a slip in finding the line.
    return {diagnosis.slip} if diagnosis and (diagnosis.slip, diagnosis.rank) == (slip, Rank.FIRST) else set()
