"""Equations in x and y, and the line that one comes to."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from getsmart_core.algebra.exact.lines import Linear, Term, sum_of
from getsmart_core.algebra.exact.samples import refuted, sample
from getsmart_core.algebra.exact.values import value_of
from getsmart_core.algebra.notation.tree import (
    BESIDE,
    MINUS,
    Letter,
    Number,
    Product,
    Quotient,
    Relation,
    Signed,
    Sum,
    Tree,
    letters_in,
    unbracketed,
    walk,
)
from getsmart_core.algebra.notation.tree import EQUALS as EQUALS

X, Y = Letter("x"), Letter("y")

# Off the dice, and where no card that anyone would write lacks a value.
_X, _Y = Fraction(211, 101), Fraction(331, 103)


@dataclass(frozen=True)
class Equation(Relation):
    """Two or more sides, with EQUALS between them."""


def equation(*sides: Tree) -> Equation:
    return Equation(sides, (EQUALS,) * (len(sides) - 1))


def chain(*sides: Tree) -> Equation:
    """A side that only repeats another is left out."""
    return equation(*dict.fromkeys(sides))


class Form(NamedTuple):
    """So many x, so many y, and a number."""

    x: Fraction
    y: Fraction
    number: Fraction

    @property
    def terms(self) -> list[Term]:
        return [(self.x, "x"), (self.y, "y"), (self.number, "")]


def form_of(tree: Tree) -> Form | None:
    """What the tree comes to if it is linear, which three values cannot show: compiling a deck proves it."""
    try:
        here, across, up = (
            value_of(tree, {"x": x, "y": y}) for x, y in ((_X, _Y), (_X + 1, _Y), (_X, _Y + 1))
        )
    except ArithmeticError:
        return None
    if here is None or across is None or up is None:
        return None
    return Form(across - here, up - here, here - (across - here) * _X - (up - here) * _Y)


def is_linear(tree: Tree) -> bool:
    """Going by the sample points."""
    form = form_of(tree)
    return form is not None and not refuted(sample(tree), sample(sum_of(form.terms)))


def gap(sides: Equation) -> Tree:
    """What is 0 where the equation holds."""
    return Sum(cross_multiplied(sides).operands, (MINUS,))


def line_of(sides: Equation) -> Linear | None:
    """Like `form_of`, it takes the equation to be linear."""
    form = form_of(gap(sides))
    return Linear(-form.x / form.y, -form.number / form.y) if form and form.y else None


def cross_multiplied(sides: Equation) -> Equation:
    """y/x = 2 becomes y = 2x. Only an equation whose y is in such a fraction changes."""
    if not any(Y in walk(side) and _letter_denominator(side) for side in sides.operands):
        return sides
    left, right = sides.operands
    return equation(_times(left, _letter_denominator(right)), _times(right, _letter_denominator(left)))


def _letter_denominator(side: Tree) -> Tree | None:
    """Of a side that is one fraction with a letter below its bar."""
    side = unbracketed(side)
    if isinstance(side, Quotient) and letters_in(side.denominator):
        return side.denominator
    return None


def _times(side: Tree, factor: Tree | None) -> Tree:
    """The side without its own letter denominator, times the other's."""
    if _letter_denominator(side):
        side = unbracketed(side).parts[0]
    if factor is None:
        return side
    if isinstance(side, Signed):
        return Signed(side.sign, _times(side.body, factor))
    return factor if side == Number("1") else Product((side, factor), (BESIDE,))
