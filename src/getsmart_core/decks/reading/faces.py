"""What one cell of a deck file puts on cards: a formula, the sides of an identity, or a function."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import chain, islice, pairwise, product
from typing import NamedTuple

from getsmart_core.algebra import Expression, NotationError, parse
from getsmart_core.algebra.exact.curves import Curve
from getsmart_core.algebra.exact.equations import EQUALS, Y, gap, is_linear, line_of
from getsmart_core.algebra.exact.expression import (
    DICE,
    DIE_FACES,
    FRIENDLY_FACES,
    describe,
    parse_stored,
    reread,
)
from getsmart_core.algebra.exact.functions import Statement, function_name
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.exact.samples import POINTS, differ, value_at
from getsmart_core.algebra.exact.values import Point
from getsmart_core.algebra.notation.tree import letters_in
from getsmart_core.cards.card import Card, Rank, Show, Suit
from getsmart_core.cards.kinds.curve.card import CurveCard
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.cards.kinds.number.card import NumberCard
from getsmart_core.decks.reading.cells import shortened
from getsmart_core.decks.reading.curves import curve_in, has_raised_letter
from getsmart_core.decks.reading.doubts import conversion, no_number, times_as_x, unit_in, without_units
from getsmart_core.decks.reading.titles import FUNCTION, has_words
from getsmart_core.decks.reading.words import MONTH
from getsmart_core.faults import BadInput, Fault, refusal
from getsmart_core.spreadsheets import TEXT_MARK

# Of a function's numbers, above and below the bar. Pupils type them, and a graph's axes must hold them.
MOST_DIGITS = 7

_MONTH = f"{MONTH}[a-z]*"
_DATE = re.compile(
    rf"\d{{1,2}}[-. /]+{_MONTH}(?:[-. /]+\d*)?|{_MONTH}[-. /]+\d+"
    r"|(?:\d{1,2}([-./])\d{1,2}\1(?:19|20)\d\d|\d{4}-\d\d-\d\d|\d\d\.\d\d\.\d\d)(?:[ T][\d:]+)?"
    r"|0\d:\d\d|\d+:\d\d:00|\d\d+:[0-5]\d:[0-5]\d",
    re.IGNORECASE,
)
_FORMULA = re.compile(r"=(?! ).*|#[\w/]+[?!]|#[NI]/[AT]|#+|(?:Err|Feil):\d+")
_BLANK = re.compile(r"=[ _.…?]*$")


class Said(NamedTuple):
    kind: type[Card]
    text: str

    def card(self, show: Show) -> Card:
        """With any corners, to be asked about itself."""
        return self.kind(Suit.SPADES, Rank.ACE, self.text, show)


def respelled(cell: str, spell: Callable[[str], str]) -> str:
    """With each side spelled anew, but for a function's name."""
    mark = TEXT_MARK if cell.startswith(TEXT_MARK) else ""
    first, *rest = cell.removeprefix(mark).split(EQUALS)
    return mark + EQUALS.join([first if rest and function_name(first) else spell(first), *map(spell, rest)])


def read_faces(cell: str, show: Show, *, stored: bool = False) -> list[Said]:
    """A bare formula is of its narrowest kind here, whatever its deck makes of it. Raises BadInput."""
    found = _remembered(cell.removeprefix(TEXT_MARK), show, stored)
    if isinstance(found, Fault):
        raise BadInput(found)
    return list(found)


# Reading a cell tries it on every throw, and an editor asks for all its rows at each keystroke.
@lru_cache(maxsize=512)
def _remembered(cell: str, show: Show, stored: bool) -> list[Said] | Fault:
    try:
        return [shown_as(said, show) for said in _faces(cell, show, stored)]
    except BadInput as bad:
        return bad.faults[0]


def spoilt(cell: str) -> Fault | None:
    """Of a cell that a spreadsheet has made something else of."""
    if _DATE.fullmatch(cell):
        return Fault("deck.date", {"cell": shortened(cell)})
    return Fault("deck.formula", {"cell": shortened(cell)}) if _FORMULA.fullmatch(cell) else None


def _faces(cell: str, show: Show, stored: bool) -> list[Said]:
    if fault := spoilt(cell):
        raise BadInput(fault)
    cell = _without_blank(cell)
    first, *rest = (side.strip() for side in cell.split(EQUALS))
    if rest and not all((first, *rest)):
        raise refusal("deck.side-missing", cell=shortened(cell))
    if growing := _with_x_raised(cell, first, rest, show):
        return growing
    named = function_name(first) if rest else None
    if named and named[1] == "x":
        return _named(cell, first, [_side(side, stored) for side in rest])
    sides = [_side(side, stored) for side in (first, *rest)]
    point = _first_difference(sides)
    if point is None:
        return [_bare(side, show) for side in sides]
    if named:
        raise refusal("deck.not-in-x", cell=shortened(cell))
    if len(sides) == 2 and (function := as_line_or_curve(cell)):
        return [function]
    if sides[0].tree == Y and (len(sides) > 2 or set(sides[1].letters) <= {"x"}):
        return _named(cell, first, sides[1:])
    raise _unequal(cell, point, meant_as_function=sides[0].tree == Y or show not in NumberCard.shows)


def _with_x_raised(cell: str, first: str, rest: list[str], show: Show) -> list[Said]:
    """Only a function card may have a letter in an exponent. With no card from here, that is the fault."""
    name = function_name(first) if rest else None
    formulas = rest if name or (rest and first.lower() == Y.name) else [first, *rest]
    if not any(map(has_raised_letter, formulas)) or any(map(has_words, formulas)):
        return []
    if name and name[1] != "x":
        raise refusal("deck.not-in-x", cell=shortened(cell))
    letters = {letter for formula in formulas for letter in letters_in(reread(formula).tree)}
    if len(rest) == 1 and (formulas is rest or Y.name in letters):
        return [_curve(cell)]
    texts = [f"{first} = {formula}" for formula in rest] if formulas is rest else formulas
    curves = [curve for curve in map(curve_in, texts) if isinstance(curve, Curve)]
    if len(curves) < len(texts) and formulas is not rest and show is Show.FORMULA:
        return []
    for x in (1, 2, 3, 4):
        if len({curve.at(x) for curve in curves}) > 1:
            raise _unequal(cell, {"x": Fraction(x)}, meant_as_function=False)
    return [*map(_curve, texts)]


def _bare(side: Expression, show: Show) -> Said:
    if show not in NumberCard.shows:
        return _function(side.text)
    return Said(ExpressionCard if side.letters else NumberCard, side.text)


def shown_as(said: Said, show: Show) -> Said:
    if show not in said.kind.shows:
        raise refusal("deck.no-such-face", cell=shortened(said.text))
    if fault := said.card(show).unshown():
        raise BadInput(fault)
    return said


def _without_blank(cell: str) -> str:
    """An exercise ends in = and room for the answer. `y =` is a function that lacks its formula."""
    rest = _BLANK.sub("", cell).strip()
    return cell if rest.lower() == Y.name or function_name(rest) else rest


def _side(text: str, stored: bool) -> Expression:
    # The parser would take lg(100) for a product.
    if not stored and (function := FUNCTION.search(text)):
        raise refusal("deck.no-such-function", cell=shortened(text), name=function[1])
    try:
        return parse_stored(text) if stored else parse(text)
    except NotationError as error:
        only_units = error.cause == "notation.third-letter" and not has_words(without_units(text))
        unit = unit_in(text) if only_units else None
        if fault := times_as_x(text) or no_number(text) or unit:
            raise BadInput(fault) from None
        # The parser would advise writing Uke³ for Uke 3.
        if has_words(text):
            raise refusal("deck.words", cell=shortened(text)) from None
        raise


def as_function(text: str) -> Said | None:
    """An equation or a bare formula as a function card, if it is a line."""
    line = _line(text)
    if line is None:
        return None
    _check_digits(text, (line.a, line.b))
    return Said(FunctionCard, text)


def as_curve(text: str) -> Said | None:
    return None if isinstance(curve_in(text), Fault) else _curve(text)


def as_line_or_curve(text: str) -> Said | None:
    return as_function(text) or as_curve(text)


def _curve(text: str) -> Said:
    curve = curve_in(text)
    if isinstance(curve, Fault):
        raise BadInput(curve)
    _check_digits(text, curve.numbers)
    return Said(CurveCard, text)


def _check_digits(text: str, numbers: Iterable[Fraction]) -> None:
    if any(max(abs(part.numerator), part.denominator) >= 10**MOST_DIGITS for part in numbers):
        raise refusal("deck.long-numbers", cell=shortened(text), limit=MOST_DIGITS)


@lru_cache(maxsize=512)
def _line(text: str) -> Linear | None:
    """The y = ax + b that it comes to, going by the sample points."""
    statement = Statement(text)
    sides = statement.sides
    if not set(letters_in(sides)) <= set(DICE) or (statement.name and not statement.solved):
        return None
    line = line_of(sides)
    if line is None or not is_linear(gap(sides)):
        return None
    # (y − 1)/(y − 1) = 2 multiplies out to y = 1, where it has no value.
    on_line = ({"x": point["x"], "y": line.at(point["x"])} for point in POINTS)
    has_value = any(all(value_at(side, at) is not None for side in sides.operands) for at in on_line)
    return line if has_value else None


def _function(text: str) -> Said:
    return as_function(text) or _curve(text)


def _named(cell: str, name: str, formulas: list[Expression]) -> list[Said]:
    """`f(x) = 2(x + 1) = 2x + 2` is an identity too, and gives two cards."""
    point = _first_difference(formulas)
    if point is not None:
        raise _unequal(cell, point, meant_as_function=False)
    texts = [f"{name} = {formula.text}" for formula in formulas] if formulas[1:] else [cell]
    return [_function(text) for text in texts]


def odd_one_out(statement: Statement) -> Fault:
    """Of a function card among identities. One that is not solved for y was meant as an identity."""
    sides = [reread(side) for side in statement.text.split(EQUALS)] if not statement.solved else []
    point = _first_difference(sides)
    if point is None:
        return Fault("deck.odd-function", {"cell": shortened(statement.text)})
    return Fault("deck.odd-equation", {"cell": statement.text, "throw": describe(point)})


def _unequal(cell: str, point: Point, *, meant_as_function: bool) -> BadInput:
    if not point:
        return refusal("deck.unequal-numbers", cell=cell)
    if fault := conversion(cell):
        return BadInput(fault)
    cause = "deck.neither" if meant_as_function else "deck.no-identity"
    return refusal(cause, cell=cell, throw=describe(point))


def _first_difference(sides: list[Expression]) -> Point | None:
    for left, right in pairwise(sides):
        names = sorted({*left.letters, *right.letters})
        throws = islice(product(FRIENDLY_FACES, repeat=len(names)), len(DIE_FACES) ** len(DICE))
        on_dice = (dict(zip(names, throw, strict=True)) for throw in throws)
        off_dice = ({name: point[name] for name in names} for point in POINTS)
        for at in chain(on_dice, off_dice):
            if differ(value_at(left.tree, at), value_at(right.tree, at)):
                return at
    return None
