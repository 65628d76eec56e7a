"""The lines of any working, as plain data that the page reads without SymPy."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from getsmart_core.algebra.exact.grids import Plot, Spot
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.notation.parser import read_tree
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import Tree


class Done(StrEnum):
    """What was done to reach a line. Each way of working has its own list, and its own words."""

    @property
    def key(self) -> str:
        """The text that says it."""
        raise NotImplementedError


class Note(Done):
    """In simplifying."""

    CARD = "card"
    TEXT = "text"
    AS_IT_IS = "as-it-is"
    SQUARE_OF_SUM = "square-of-sum"
    SQUARE_OF_DIFFERENCE = "square-of-difference"
    CONJUGATES = "conjugates"
    IDENTITIES = "identities"
    MULTIPLY_OUT = "multiply-out"
    BRACKETS = "brackets"
    SIGNS = "signs"
    MULTIPLY = "multiply"
    WORK_OUT = "work-out"
    AS_PRODUCT = "as-product"
    ADD_EXPONENTS = "add-exponents"
    SUBTRACT_EXPONENTS = "subtract-exponents"
    MULTIPLY_EXPONENTS = "multiply-exponents"
    POWER_OF_PRODUCT = "power-of-product"
    POWER_OF_FRACTION = "power-of-fraction"
    ZERO_EXPONENT = "zero-exponent"
    NEGATIVE_EXPONENT = "negative-exponent"
    AS_ROOT = "as-root"
    ONE_ROOT = "one-root"
    ROOTS = "roots"
    ROOT_OF_FRACTION = "root-of-fraction"
    WIDEN = "widen"
    ABSOLUTE = "absolute"
    ORDER = "order"
    COLLECT = "collect"
    AS_FRACTION = "as-fraction"
    HUNDREDTHS = "hundredths"
    OF_AS_TIMES = "of-as-times"
    INVERT = "invert"
    COMMON_DENOMINATOR = "common-denominator"
    ONE_FRACTION = "one-fraction"
    MULTIPLY_FRACTIONS = "multiply-fractions"
    FACTOR = "factor"
    CANCEL = "cancel"
    SPLIT = "split"
    SIMPLIFY = "simplify"

    @property
    def key(self) -> str:
        return f"simplify.{self}"


class Cited(NamedTuple):
    """The words of a card's text that have this number in them."""

    prose: str
    number: Fraction


@dataclass(frozen=True)
class Step:
    """A line, which follows from the one before where the two sides of each condition differ."""

    line: Tree | str
    """As text where it is stored, since a deck's hundreds of lines are too many to read at its opening."""
    note: Done
    conditions: tuple[tuple[str, str], ...] = ()
    by: Tree | None = None
    """What was added, subtracted, multiplied or divided by, on both sides of an equation or a bar."""
    cited: Cited | None = None

    @cached_property
    def text(self) -> str:
        return self.line if isinstance(self.line, str) else one_line(self.line)

    @property
    def conditions_text(self) -> str:
        return ", ".join(f"{left} ≠ {right}" for left, right in self.conditions)

    @cached_property
    def tree(self) -> Tree:
        return read_tree(self.line) if isinstance(self.line, str) else self.line


class Layout(Enum):
    VALUE = auto()
    SIMPLIFYING = auto()
    EQUATIONS = auto()
    BALANCING = auto()
    """Beside each line stands what is done to it next, as on the board."""


class Jump(NamedTuple):
    """A sum, on a number line."""

    start: Fraction
    by: Fraction


class Reading(NamedTuple):
    """A value that is read off a graph."""

    plot: Plot
    spot: Spot


class Pattern(NamedTuple):
    """A value table, with columns of what is added or multiplied by from row to row."""

    rows: tuple[tuple[Fraction, Fraction | None], ...]
    sign: str
    """With none, the column has each row's own x · y."""
    changes: tuple[tuple[Fraction, ...], ...]


# A line is drawn as its graph, with its slope and its intercept marked.
Figure = Linear | Jump | Reading | Pattern
# Two unequal functions on one grid, each marked at an x where they differ.
Contrast = tuple[Plot, Plot]


@dataclass(frozen=True)
class Working:
    steps: tuple[Step, ...]
    layout: Layout
    figure: Figure | None = None
    after_figure: int = 0
    """How many lines come after a number line, which stands under the one that it leads to."""
    check: tuple[Step, ...] = ()
    """What follows a solution: each side with it put in, or what a statement without the letter means."""


def to_data(steps: Iterable[Step]) -> list[list[Any]]:
    """Lists and strings, ready for JSON."""
    return [[step.text, step.note.value, *map(list, step.conditions)] for step in steps]


def from_data(data: Iterable[list[Any]]) -> tuple[Step, ...]:
    return tuple(Step(text, Note(note), tuple(map(tuple, conditions))) for text, note, *conditions in data)
