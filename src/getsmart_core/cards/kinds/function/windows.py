"""What the graph of a story shows: the part of its line where neither amount is negative."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from getsmart_core.algebra.exact.grids import Spot, grid_of, round_steps
from getsmart_core.algebra.exact.lines import Linear, Measured

COLUMNS, ROWS = 4, 6


class Window(NamedTuple):
    """`across` and `up` are the sides of a square. Without `squares`, the points have their own numbers."""

    across: Fraction
    up: Fraction
    points: tuple[Spot, Spot]
    squares: bool


@lru_cache(maxsize=128)
def window_of(line: Linear) -> Window | None:
    """None for a line that is drawn on the usual grid, since it is no amount or goes below 0 at once."""
    if not isinstance(line, Measured) or line.b < 0 or (line.b == 0 and line.a <= 0):
        return None
    return next(_with_squares(line), None) or _without_squares(line)


def marked_points(line: Linear) -> tuple[Spot, ...]:
    return (window_of(line) or grid_of(line)).points


def _with_squares(line: Linear) -> Iterator[Window]:
    """Both points lie on crossings, and the line has room to rise or fall."""
    for across in round_steps(Fraction(1)):
        for up in round_steps(max(line.b, abs(line.a) * across) / ROWS):
            start, slope = line.b / up, line.a * across / up
            run = slope.denominator if slope else 2
            has_room = 0 <= start + 2 * slope <= ROWS and (slope <= 0 or 2 * start <= ROWS)
            if start.denominator == 1 and run <= 2 and has_room:
                yield Window(across, up, ((Fraction(0), line.b), (run * across, line.at(run * across))), True)


def _without_squares(line: Linear) -> Window:
    """The second point is so far along that the two numbers on the y axis stand well apart."""
    x = (
        next(round_steps(line.b / abs(line.a) * Fraction(2, 5 if line.a < 0 else 3) or Fraction(1)))
        if line.a
        else 1
    )
    end = Fraction(x), line.at(x)
    return Window(
        end[0] / (COLUMNS - 1), max(line.b, end[1]) / (ROWS - 1), ((Fraction(0), line.b), end), False
    )
