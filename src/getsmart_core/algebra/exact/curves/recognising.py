"""Which curve an equation in x and y comes to, exactly and without SymPy.

Each side is multiplied out into terms of the form number · yᵐ · baseˣ · xⁿ. No such term is a sum of others,
so two sums are the same function only if they have the same terms.

>>> from getsmart_core.algebra.exact.functions import Statement
>>> str(curve_of(Statement("y = 2^(2x + 1)").sides).formula)
'2 · 4^x'
"""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache, reduce
from typing import NamedTuple

from getsmart_core.algebra.exact.curves import Curve, Exponential, Hyperbola, Parabola
from getsmart_core.algebra.exact.equations import Equation, X, Y
from getsmart_core.algebra.exact.values import LARGEST_EXPONENT, MOST_DIGITS, constant
from getsmart_core.algebra.notation.tree import (
    DIVIDED,
    MINUS,
    Brackets,
    Percent,
    Power,
    Product,
    Quotient,
    Signed,
    Sum,
    Tree,
    has_letters,
    number,
)

MOST_TERMS = 24
_TOO_LARGE = 10**MOST_DIGITS


class Why(StrEnum):
    DEGREE = "degree"
    FRACTION = "fraction"
    EXPONENTIAL = "exponential"
    BASE = "base"
    EXPONENT = "exponent"
    ROOT = "root"
    NUMBER = "number"
    OTHER = "other"


class NoCurve(Exception):
    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


class Monomial(NamedTuple):
    """A term without its number. Multiplying two keeps their order, which long division needs."""

    y: int = 0
    base: Fraction = Fraction(1)
    x: int = 0


Terms = dict[Monomial, Fraction]
_ONE: Terms = {Monomial(): Fraction(1)}


class Ratio(NamedTuple):
    above: Terms
    below: Terms = _ONE


@lru_cache(maxsize=512)
def curve_of(sides: Equation) -> Curve:
    """Raises NoCurve, for a straight line too. A gap is passed over, as in (x³ − x)/x."""
    left, right = map(_ratio, sides.operands)
    gap = _plus(left, _signed(MINUS, right)).above
    if {shape.y for shape in gap} != {0, 1}:
        raise NoCurve(Why.OTHER)
    rest = {shape: -size for shape, size in gap.items() if not shape.y}
    beside_y = {shape._replace(y=0): size for shape, size in gap.items() if shape.y}
    return _recognised(_divided(Ratio(rest, beside_y), Why.FRACTION))


def slope_and_start(exponent: Tree) -> tuple[Fraction, Fraction]:
    """The m and n of an exponent that comes to mx + n. Raises NoCurve."""
    found = _divided(_ratio(exponent), Why.EXPONENT)
    if found.keys() - {Monomial(), Monomial(x=1)}:
        raise NoCurve(Why.EXPONENT)
    return found.get(Monomial(x=1), Fraction(0)), found.get(Monomial(), Fraction(0))


def _recognised(found: Terms) -> Curve:
    (first, size), *more = found.items()
    powers = {shape.x for shape in found}
    if any(shape.base != 1 for shape in found):
        if more or first.x:
            raise NoCurve(Why.EXPONENTIAL)
        return Exponential(size, first.base)
    if min(powers) < 0:
        if powers != {-1}:
            raise NoCurve(Why.FRACTION)
        return Hyperbola(size)
    if max(powers) != 2:
        raise NoCurve(Why.DEGREE if max(powers) > 2 else Why.OTHER)
    return Parabola(*(found.get(Monomial(x=power), Fraction(0)) for power in (2, 1, 0)))


def _ratio(tree: Tree) -> Ratio:
    match tree:
        case _ if not has_letters(tree):
            return _of(Monomial(), _number(tree))
        case _ if tree in (X, Y):
            return _of(Monomial(y=tree == Y, x=tree == X))
        case Brackets(body):
            return _ratio(body)
        case Percent(body):
            return _times(_ratio(body), _of(Monomial(), Fraction(1, 100)))
        case Signed(sign, body):
            return _signed(sign, _ratio(body))
        case Sum():
            return reduce(_plus, (_signed(sign, _ratio(term)) for sign, term in tree.links))
        case Quotient(above, below):
            return _times(_ratio(above), _inverted(_ratio(below)))
        case Product():
            parts = ((sign, _ratio(part)) for sign, part in tree.links)
            return reduce(_times, (_inverted(part) if sign == DIVIDED else part for sign, part in parts))
        case Power(base, exponent):
            return _growing(base, exponent) if has_letters(exponent) else _raised(base, _number(exponent))
    raise NoCurve(Why.ROOT if tree.parts else Why.OTHER)


def _number(tree: Tree) -> Fraction:
    value = constant(tree)
    if value is None:
        raise NoCurve(Why.NUMBER)
    return value


def _growing(base: Tree, exponent: Tree) -> Ratio:
    if has_letters(base) or _number(base) <= 0:
        raise NoCurve(Why.BASE)
    factor, start = (_number(Power(base, number(part))) for part in slope_and_start(exponent))
    return _of(Monomial(base=factor), start)


def _raised(base: Tree, times: Fraction) -> Ratio:
    if times.denominator > 1 or abs(times) > LARGEST_EXPONENT:
        raise NoCurve(Why.ROOT if times.denominator > 1 else Why.DEGREE)
    once = _ratio(base) if times > 0 else _inverted(_ratio(base))
    return reduce(_times, [once] * abs(int(times)), Ratio(_ONE))


def _of(shape: Monomial, size: Fraction = Fraction(1)) -> Ratio:
    return Ratio(_collected([(shape, size)]))


def _signed(sign: str, ratio: Ratio) -> Ratio:
    return _times(ratio, _of(Monomial(), Fraction(-1))) if sign == MINUS else ratio


def _inverted(ratio: Ratio) -> Ratio:
    if not ratio.above:
        raise NoCurve(Why.OTHER)
    return Ratio(ratio.below, ratio.above)


def _plus(first: Ratio, second: Ratio) -> Ratio:
    if first.below == second.below:
        return Ratio(_collected([*first.above.items(), *second.above.items()]), first.below)
    crosswise = (*_product(first.above, second.below).items(), *_product(second.above, first.below).items())
    return Ratio(_collected(crosswise), _product(first.below, second.below))


def _times(first: Ratio, second: Ratio) -> Ratio:
    return Ratio(_product(first.above, second.above), _product(first.below, second.below))


def _product(first: Terms, second: Terms) -> Terms:
    return _collected(
        (Monomial(one.y + other.y, one.base * other.base, one.x + other.x), first[one] * second[other])
        for one in first
        for other in second
    )


def _collected(terms: Iterable[tuple[Monomial, Fraction]]) -> Terms:
    total: Terms = {}
    for shape, size in terms:
        total[shape] = total.get(shape, 0) + size
        if any(max(abs(each.numerator), each.denominator) >= _TOO_LARGE for each in (size, shape.base)):
            raise NoCurve(Why.NUMBER)
    if len(total) > MOST_TERMS:
        raise NoCurve(Why.OTHER)
    return {shape: size for shape, size in total.items() if size}


def _divided(ratio: Ratio, otherwise: Why) -> Terms:
    """Long division, which must come out even within a few terms."""
    (left, by), quotient = ratio, dict[Monomial, Fraction]()
    leading = max(by)
    inverse = {Monomial(-leading.y, 1 / leading.base, -leading.x): 1 / by[leading]}
    while left:
        if len(quotient) == MOST_TERMS // 2:
            raise NoCurve(otherwise if len(by) > 1 else Why.OTHER)
        term = _product({max(left): left[max(left)]}, inverse)
        quotient |= term
        left = _collected([*left.items(), *((shape, -size) for shape, size in _product(term, by).items())])
    return quotient
