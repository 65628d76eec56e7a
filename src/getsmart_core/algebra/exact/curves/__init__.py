"""The functions of a curve deck. Each has one form, so two are the same function when they are `==`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from math import exp, isqrt, log
from typing import ClassVar

from getsmart_core.algebra.exact.answers import decimal_places
from getsmart_core.algebra.exact.equations import X
from getsmart_core.algebra.exact.expression import Expression
from getsmart_core.algebra.exact.grids import Spot
from getsmart_core.algebra.exact.lines import Linear, amount, joined
from getsmart_core.algebra.notation.bracketing import tidy
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import (
    BESIDE,
    MINUS,
    PLUS,
    TIMES,
    Number,
    Power,
    Product,
    Quotient,
    Signed,
    Tree,
)

SQUARED = Number("2")
# e to this is far off any grid, and still a float.
_STEEPEST = 60


class Curve(ABC):
    shape: ClassVar[str]

    @abstractmethod
    def at(self, x: Fraction | int) -> Fraction:
        """At a whole x, or any x of a polynomial."""

    def has_value(self, x: Fraction | int) -> bool:
        return True

    @abstractmethod
    def roughly(self, x: float) -> float:
        """For drawing alone."""

    @property
    @abstractmethod
    def numbers(self) -> tuple[Fraction, ...]: ...

    @property
    @abstractmethod
    def tree(self) -> Tree: ...

    @property
    def formula(self) -> Expression:
        return Expression(one_line(self.tree), tidy(self.tree))

    def spot(self, x: Fraction | int) -> Spot:
        return Fraction(x), self.at(x)


@dataclass(frozen=True)
class Straight(Curve):
    shape = "line"
    line: Linear

    def at(self, x: Fraction | int) -> Fraction:
        return self.line.at(x)

    def roughly(self, x: float) -> float:
        return float(self.line.a) * x + float(self.line.b)

    @property
    def numbers(self) -> tuple[Fraction, ...]:
        return self.line.a, self.line.b

    @property
    def tree(self) -> Tree:
        return self.line.tree


@dataclass(frozen=True)
class Parabola(Curve):
    """ax² + bx + c, where a is not 0."""

    shape = "parabola"
    a: Fraction
    b: Fraction
    c: Fraction

    def at(self, x: Fraction | int) -> Fraction:
        return (self.a * x + self.b) * x + self.c

    def roughly(self, x: float) -> float:
        return (float(self.a) * x + float(self.b)) * x + float(self.c)

    @property
    def numbers(self) -> tuple[Fraction, ...]:
        return self.a, self.b, self.c

    @property
    def tree(self) -> Tree:
        return so_many((self.a, Power(X, SQUARED)), (self.b, X), (self.c, None))

    @property
    def vertex(self) -> Spot:
        return self.spot(-self.b / (2 * self.a))

    @property
    def zeros(self) -> tuple[Fraction, ...]:
        """Where it crosses the x axis, if that is at two fractions."""
        middle, height = self.vertex
        square = max(-height / self.a, Fraction(0))
        half = Fraction(isqrt(square.numerator), isqrt(square.denominator))
        return (middle - half, middle + half) if half and half * half == square else ()


@dataclass(frozen=True)
class Hyperbola(Curve):
    """k/x, where k is not 0."""

    shape = "hyperbola"
    k: Fraction

    def at(self, x: Fraction | int) -> Fraction:
        return self.k / x

    def has_value(self, x: Fraction | int) -> bool:
        return x != 0

    def roughly(self, x: float) -> float:
        return float(self.k) / x

    @property
    def numbers(self) -> tuple[Fraction, ...]:
        return (self.k,)

    @property
    def tree(self) -> Tree:
        below = 1 if decimal_places(self.k) is not None else self.k.denominator
        size = Quotient(decimal(abs(self.k) * below), so_many((Fraction(below), X)))
        return Signed(MINUS, size) if self.k < 0 else size


@dataclass(frozen=True)
class Exponential(Curve):
    """start · factor^x, where the start is not 0, and the factor is positive and not 1."""

    shape = "exponential"
    start: Fraction
    factor: Fraction

    def at(self, x: Fraction | int) -> Fraction:
        return self.start * self.factor ** int(x)

    def roughly(self, x: float) -> float:
        return float(self.start) * exp(min(log(self.factor) * x, _STEEPEST))

    @property
    def numbers(self) -> tuple[Fraction, ...]:
        return self.start, self.factor

    @property
    def tree(self) -> Tree:
        power = Power(decimal(self.factor), X)
        size = power if abs(self.start) == 1 else Product((decimal(abs(self.start)), power), (TIMES,))
        return Signed(MINUS, size) if self.start < 0 else size


def decimal(value: Fraction | int) -> Tree:
    """As a decimal, where it is one."""
    return amount(Fraction(value), decimals=True)


def so_many(*parts: tuple[Fraction, Tree | None]) -> Tree:
    """The sum of so many of each, with no 0x, 1x or + −3. None stands for a plain number."""
    # Beside 4,9 stands 1,5, and not 3/2.
    decimals = any(size.denominator > 1 and isinstance(amount(abs(size)), Number) for size, _ in parts)

    def term(size: Fraction, of: Tree | None) -> Tree:
        if of is None:
            return amount(size, decimals)
        return of if size == 1 else Product((amount(size, decimals), of), (BESIDE,))

    links = [(MINUS if size < 0 else PLUS, term(abs(size), of)) for size, of in parts if size]
    return joined(links) if links else Number("0")
