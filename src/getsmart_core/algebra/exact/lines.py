"""Linear functions, and how their numbers and terms are written."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from getsmart_core.algebra.exact.answers import decimal_places, read_number
from getsmart_core.algebra.exact.expression import Expression
from getsmart_core.algebra.notation.bracketing import tidy
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import (
    BESIDE,
    MINUS,
    PLUS,
    Letter,
    Number,
    Product,
    Signed,
    Sum,
    Tree,
    number,
)

# A coefficient and its letter, which is "" for a plain number.
Term = tuple[Fraction, str]


@dataclass(frozen=True)
class Linear:
    """The function ax + b."""

    a: Fraction
    b: Fraction

    def __post_init__(self) -> None:
        # Whole numbers are welcome, but would give floats when divided.
        object.__setattr__(self, "a", Fraction(self.a))
        object.__setattr__(self, "b", Fraction(self.b))

    def at(self, x: Fraction | int) -> Fraction:
        return self.a * x + self.b

    @property
    def tree(self) -> Tree:
        return sum_of([(self.a, "x"), (self.b, "")])

    @property
    def formula(self) -> Expression:
        return Expression(one_line(self.tree), tidy(self.tree))


@dataclass(frozen=True)
class Measured(Linear):
    """A line between two amounts, as it is shown: from x = 0 upwards. It equals no plain line."""

    units: tuple[str, ...] = ()
    """Of x and y, if it has any."""


def read_line(given: str) -> Linear | None:
    """Of a and b as they are typed, with a semicolon between them."""
    a, b = (read_number(part) for part in given.partition(";")[::2])
    return None if a is None or b is None else Linear(a, b)


def amount(value: Fraction, decimals: bool = False) -> Tree:
    """Fractions of single digits stay fractions unless `decimals` are asked for: 3/2, but 12,5."""
    places = decimal_places(value)
    if not places or not (decimals or max(abs(value.numerator), value.denominator) > 9):
        return number(value)
    whole, part = divmod(int(abs(value) * 10**places), 10**places)
    size = Number(f"{whole}.{part:0{places}}")
    return Signed(MINUS, size) if value < 0 else size


def sum_of(terms: Iterable[Term], decimals: bool = False) -> Tree:
    """The terms in their order, with no 0x, 1x or + −3."""
    links = [
        (MINUS if times < 0 else PLUS, _term(abs(times), letter, decimals))
        for times, letter in terms
        if times
    ]
    return joined(links) if links else Number("0")


def with_sign(term: Tree) -> tuple[str, Tree]:
    return (term.sign, term.body) if isinstance(term, Signed) else (PLUS, term)


def joined(links: list[tuple[str, Tree]]) -> Tree:
    """The sum of terms that each come with a sign, the first too."""
    (sign, first), *rest = links
    first = Signed(MINUS, first) if sign == MINUS else first
    return Sum((first, *(term for _, term in rest)), tuple(sign for sign, _ in rest)) if rest else first


def _term(size: Fraction, letter: str, decimals: bool) -> Tree:
    if not letter:
        return amount(size, decimals)
    return Letter(letter) if size == 1 else Product((amount(size, decimals), Letter(letter)), (BESIDE,))
