"""What a graph or a value table shows of a line: its grid, and its points."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from math import ceil, floor
from typing import NamedTuple

from getsmart_core.algebra.exact.answers import decimal_places
from getsmart_core.algebra.exact.lines import Linear, Measured

# A grid has this many squares on each side of the y axis, and twice as many from bottom to top.
REACH = 4

Spot = tuple[Fraction, Fraction]


@dataclass(frozen=True)
class Grid:
    """`across` and `up` are the sides of a square, and `lowest` is the bottom row's number."""

    across: Fraction
    up: Fraction
    lowest: int
    # Those that are marked. Of a line: where it meets the y axis, and one more.
    points: tuple[Spot, ...]

    def place(self, spot: Spot) -> Spot:
        """In squares from the origin."""
        return spot[0] / self.across, spot[1] / self.up

    @property
    def readable(self) -> bool:
        """Whether the points are on crossings. If not, a graph must give their coordinates."""
        return all(part.denominator == 1 for spot in self.points for part in self.place(spot))


class Plot(NamedTuple):
    """A curve on its grid. `turn` is a parabola's vertex, if that is among the marked points."""

    shape: str
    grid: Grid
    strokes: tuple[tuple[tuple[float, float], ...], ...]
    """One to a branch, in squares from the origin."""
    turn: Spot | None = None


@lru_cache(maxsize=128)
def grid_of(line: Linear) -> Grid:
    """The plainest scales that put two points on crossings; failing that, the plainest that show them."""
    return next(_readable_grids(line), None) or _rough_grid(line)


def table_of(line: Linear, level: int) -> list[Spot]:
    """Level 1 counts from 0, level 2 takes longer steps, and level 3 also leaves 0 out."""
    # Steps of the slope's denominator keep thirds and halves out of the table.
    step = line.a.denominator if line.a.denominator < 10 or decimal_places(line.a) is None else 1
    if level > 1:
        step = max(step, 2)
    first = {1: 0, 2: 0 if isinstance(line, Measured) else -1, 3: 1}[level]
    return [(Fraction(count * step), line.at(count * step)) for count in range(first, first + 4)]


def round_steps(least: Fraction, leads: tuple[str, ...] = ("1", "2", "5")) -> Iterator[Fraction]:
    """Numbers to count in, from `least` up to a hundred times that."""
    power = len(str(least.numerator)) - len(str(least.denominator)) - 1
    steps = (Fraction(lead) * Fraction(10) ** tens for tens in range(power, power + 4) for lead in leads)
    return (step for step in steps if step >= least)


def scales(least: Fraction, most: int | None = None) -> list[Fraction]:
    """Sides for a square: `most` of the round ones, and then as many that are less usual."""
    unusual = round_steps(max(least, Fraction(3)), ("2.5", "3", "4"))
    return [*islice(round_steps(least), most), *islice(unusual, most)]


def _readable_grids(line: Linear) -> Iterator[Grid]:
    a, b = line.a, line.b
    least = abs(b) / (2 * REACH - 1) or abs(a) / REACH or Fraction(1)
    for up in dict.fromkeys(up for up in (Fraction(1), *scales(least)) if (b / up).denominator == 1):
        # Wider squares would show the same points on a steeper line.
        wider = round_steps(max(up / abs(a) / REACH, Fraction(1))) if a else ()
        for across in (Fraction(1), *wider, Fraction(a.denominator)):
            run = (a * across / up).denominator if a else 2
            if run <= REACH:
                yield from filter(None, (_grid(line, across, up, side * run * across) for side in (1, -1)))


def _rough_grid(line: Linear) -> Grid:
    # Long enough for the line to rise or fall visibly.
    across = next(round_steps(max(abs(line.b / line.a) / 10, Fraction(1)))) if line.a else Fraction(1)
    x = 2 * across
    least = max(abs(line.b), abs(line.at(x))) / (2 * REACH)
    return next(filter(None, (_grid(line, across, up, x) for up in round_steps(least))))


def _grid(line: Linear, across: Fraction, up: Fraction, x: Fraction) -> Grid | None:
    """As near centred as it can be with both points and the x axis on it; None if they do not fit."""
    rows = [Fraction(-1), Fraction(1), line.b / up, line.at(x) / up]
    bottom, top = floor(min(rows)), ceil(max(rows))
    if top - bottom > 2 * REACH:
        return None
    lowest = min(max(-REACH, top - 2 * REACH), bottom)
    return Grid(across, up, lowest, ((Fraction(0), line.b), (x, line.at(x))))
