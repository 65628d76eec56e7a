"""What a card shows between its corners. A face never changes what the card means."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from getsmart_core.algebra.exact.grids import Plot, Spot
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.notation.tree import Tree


class Formula(NamedTuple):
    tree: Tree


class Graph(NamedTuple):
    line: Linear


class ValueTable(NamedTuple):
    rows: tuple[Spot, ...]
    units: tuple[str, ...] = ()
    """Of x and y, which then head the columns."""


class Shape(StrEnum):
    BAR = "bar"
    CIRCLE = "circle"
    SQUARE = "square"


class Picture(NamedTuple):
    """One or two wholes, each cut into `parts`, of which so many are `shaded` in all."""

    shape: Shape
    parts: int
    shaded: int
    rows: int = 1

    @property
    def wholes(self) -> tuple[int, ...]:
        """How many parts of each are shaded."""
        return (self.parts, self.shaded - self.parts) if self.shaded > self.parts else (self.shaded,)


class Scale(NamedTuple):
    """A bare number line: its evenly spaced ticks, and those that have their number under them."""

    ticks: tuple[Fraction, ...]
    labelled: tuple[Fraction, ...]


class NumberLine(NamedTuple):
    scale: Scale
    point: Fraction
    sign: str = ""
    """With one of <, ≤, > and ≥, it shows all the numbers that stand so to the point."""


class Prose(NamedTuple):
    """Words that stand for the maths. They are never read as maths."""

    text: str


Face = Prose | Formula | Graph | Plot | ValueTable | Picture | NumberLine
