"""A function as a card states it: `f(x) = 2x + 3`, `y = 2(x + 1)`, `2y − 4x = 6`, or a bare formula."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from getsmart_core.algebra.exact.equations import EQUALS, Equation, X, Y, equation, line_of
from getsmart_core.algebra.exact.expression import Expression, reread
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.notation.tree import (
    BESIDE,
    DIVIDED,
    MINUS,
    Brackets,
    Letter,
    Number,
    Product,
    Quotient,
    Signed,
    Sum,
    Tree,
    number,
    walk,
)

_NAMED = re.compile(r"(?!(?:x|abs|sqrt)\()([^\W\d_]\w{0,11})\(([a-z])\)", re.IGNORECASE)


def function_name(side: str) -> tuple[str, str] | None:
    """K and x, of `K(x)`."""
    found = _NAMED.fullmatch(re.sub(r"\s|\\left|\\right", "", unicodedata.normalize("NFKC", side)))
    return (found[1], found[2].lower()) if found else None


def called(name: str = "f", argument: Tree = X) -> Tree:
    """f(x), to be shown."""
    return Product((Letter(name), Brackets(argument)), (BESIDE,))


@dataclass(frozen=True)
class Statement:
    """`text` is trusted: reading a deck file checks it, and compiling proves that it is a line."""

    text: str

    @cached_property
    def name(self) -> str | None:
        """The f of `f(x) =`, which a bare formula gets too. An equation in y has none."""
        left, equals, _ = self.text.partition(EQUALS)
        if not equals:
            return "f"
        named = function_name(left)
        return named[0] if named else None

    @cached_property
    def _right(self) -> Expression:
        return reread(self.text.rpartition(EQUALS)[2].strip())

    @cached_property
    def sides(self) -> Equation:
        """With y for a name such as f(x)."""
        return equation(Y if self.name else reread(self.text.partition(EQUALS)[0]).tree, self._right.tree)

    @property
    def shown(self) -> Equation:
        return equation(called(self.name), self.sides.right) if self.name else self.sides

    @cached_property
    def line(self) -> Linear:
        line = line_of(self.sides)
        if line is None:
            raise ValueError(f"{self.text!r} is no linear function")
        return line

    @property
    def solved(self) -> bool:
        """Whether it is a formula, and not an equation to rearrange."""
        return self.sides.left == Y and Y not in walk(self.sides.right)

    @property
    def formula(self) -> Expression:
        """In x alone: as it is written, or else ax + b."""
        return self._right if self.solved else self.line.formula

    @cached_property
    def plain(self) -> bool:
        """Whether a and b stand there to be read, as in ax + b, ax or b."""
        right = self.sides.right
        first, *rest = right.operands if isinstance(right, Sum) else [right]
        first = first.body if isinstance(first, Signed) and first.sign == MINUS else first
        if not self.solved or len(rest) > 1:
            return False
        return all(map(_is_number, rest)) if _is_x_term(first) else _is_number(first) and not rest


def _is_number(tree: Tree) -> bool:
    match tree:
        case Quotient(Number() as above, Number() as below):
            return tree == number(above.value / below.value)
    return isinstance(tree, Number)


def _is_x_term(tree: Tree) -> bool:
    match tree:
        case Product((times, letter), (sign,)):
            return _is_number(times) and letter == X and sign != DIVIDED
    return tree == X
