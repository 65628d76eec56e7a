"""What one cell of a deck file puts on cards: an expression, or the sides of an identity."""

import re
from fractions import Fraction
from itertools import chain, islice, pairwise, product

from getsmart_core.algebra import Expression, parse
from getsmart_core.algebra.expression import DICE, DIE_FACES, FRIENDLY_FACES, describe
from getsmart_core.algebra.samples import POINTS, differ, value_at
from getsmart_core.algebra.tree import MINUS, Sum
from getsmart_core.algebra.values import Point
from getsmart_core.decks.cards import Show
from getsmart_core.decks.table import shortened
from getsmart_core.faults import refusal

_MONTH = "(?:jan|feb|mar|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cs])[a-z]*"
_DATE = re.compile(
    rf"\d{{1,2}}[-. /]+{_MONTH}(?:[-. /]+\d*)?|{_MONTH}[-. /]+\d+"
    r"|(?:\d{1,2}([-./])\d{1,2}\1(?:19|20)\d\d|(?:19|20)\d\d-\d\d-\d\d|\d\d\.\d\d\.\d\d)(?:[ T][\d:]+)?"
    r"|0\d:\d\d|\d+:\d\d:00",
    re.IGNORECASE,
)
_FORMULA = re.compile(r"=.*|#[\w/]+[?!]|#[NI]/[AT]|#+|(?:Err|Feil):\d+")
_FUNCTION_NAME = re.compile(r"[^\W\d_]+ ?\( ?[xX𝑥] ?\) ?=")


def read_faces(cell: str, show: Show) -> list[Expression]:
    """Raises BadInput with one fault."""
    # An apostrophe in front is how Excel is told to leave a cell alone, and it sometimes comes along.
    cell = cell.removeprefix("'")
    if _DATE.fullmatch(cell):
        raise refusal("deck.date", cell=shortened(cell))
    if _FORMULA.fullmatch(cell):
        raise refusal("deck.formula", cell=shortened(cell))
    if show is not Show.FORMULA or _FUNCTION_NAME.match(cell):
        return _function_card(cell)
    sides = [parse(side.strip()) for side in cell.split("=")]
    for left, right in pairwise(sides):
        point = _where_they_differ(left, right)
        if point is None:
            continue
        if len(sides) == 2 and _is_line(left, right):
            return _function_card(cell)
        if not point:
            raise refusal("deck.unequal-numbers", cell=cell)
        raise refusal("deck.no-identity", cell=cell, throw=describe(point))
    return sides


def _function_card(cell: str) -> list[Expression]:
    """Every cell that is a function card comes here."""
    raise refusal("deck.function-card", cell=shortened(cell))


def _where_they_differ(left: Expression, right: Expression) -> Point | None:
    names = sorted({*left.letters, *right.letters})
    throws = islice(product(FRIENDLY_FACES, repeat=len(names)), len(DIE_FACES) ** len(DICE))
    on_dice = (dict(zip(names, throw, strict=True)) for throw in throws)
    off_dice = ({name: point[name] for name in names} for point in POINTS)
    points = chain(on_dice, off_dice)
    return next((at for at in points if differ(value_at(left.tree, at), value_at(right.tree, at))), None)


def _is_line(left: Expression, right: Expression) -> bool:
    """Whether the equation comes to y = ax + b, going by the sample points."""
    if not {*left.letters, *right.letters} <= set(DICE):
        return False
    gap = Sum((left.tree, right.tree), (MINUS,))
    corners = [value_at(gap, {"x": Fraction(x), "y": Fraction(y)}) for x, y in ((0, 0), (1, 0), (0, 1))]
    known = [corner for corner in corners if isinstance(corner, Fraction)]
    if len(known) < len(corners):
        return False
    constant, per_x, per_y = known[0], known[1] - known[0], known[2] - known[0]
    return per_y != 0 and all(
        value_at(gap, at) == constant + per_x * at["x"] + per_y * at["y"] for at in POINTS
    )
