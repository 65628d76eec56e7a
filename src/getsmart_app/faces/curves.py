"""A curve on a grid. The numbers on the axes keep out of its way."""

from collections.abc import Iterable, Sequence
from itertools import chain

import htpy as h
from markupsafe import Markup

from getsmart_app.faces.graphs import FLIPPED, SQUARE, Aside, on_grid, path, rows_of
from getsmart_core.algebra.exact.grids import REACH, Grid, Plot
from getsmart_text import Texts
from getsmart_text.speech import spoken_face
from getsmart_text.wording import figure

Place = tuple[float, float]
Box = tuple[float, float, float, float]

# A character's width and a label's height, in squares. A small card has only the even labels, and larger.
_SIZES = {0: (0.7, 1.0), 1: (0.4, 0.6)}
# From an axis to its labels, and from a dot's middle to its edge.
_GAP = 0.25
# A dot on a number is as bad as this many numbers that the curve runs behind.
_COVERED = 5


def plotted(texts: Texts, plot: Plot, on_top: h.Node = None) -> h.Element:
    aside = out_of_the_way(texts, plot.grid, [plot])
    return on_grid(texts, plot.grid, spoken_face(texts, plot), stroke("plot", plot), aside, on_top)


def stroke(kind: str, plot: Plot) -> Markup:
    """Each branch begins anew, so a hyperbola's two are not joined."""
    branches = (" ".join(f"{x * SQUARE:.1f} {-y * SQUARE:.1f}" for x, y in each) for each in plot.strokes)
    return path(kind, "".join(f"M{branch}" for branch in branches))


def out_of_the_way(texts: Texts, grid: Grid, plots: Sequence[Plot]) -> Aside:
    """Each half of each axis has all its numbers on the side where they are least in the way."""
    curve = [*chain(*(branch for plot in plots for branch in plot.strokes))]
    marked = [(float(x), float(y)) for plot in plots for x, y in map(grid.place, plot.grid.points)]
    columns, rows = range(-REACH, REACH + 1), rows_of(grid)
    halves = [[(0, row) for row in rows if row * sign > 0] for sign in (1, -1)]
    halves += [[(column, 0) for column in columns if column * sign > 0] for sign in (1, -1)]

    def trouble(half: list[tuple[int, int]], side: int) -> float:
        total = 0.0
        for column, row in half:
            box = _box(column, row, len(figure(texts, column * grid.across + row * grid.up)), side)
            beside = (place for place in marked if place[0 if row else 1])
            total += (_COVERED * _holds(box, beside, _GAP) + _holds(box, curve)) / (
                1 + 3 * ((column + row) % 2)
            )
        return total

    aside = {place: FLIPPED for half in halves if trouble(half, 1) + 1 < trouble(half, -1) for place in half}
    if len(figure(texts, -grid.up)) > 3:
        # It would run into a number on the x axis.
        aside[0, -1] = f"{aside.get((0, -1), '')} left-out".strip()
    # So low, a small card's suit would cut the last number.
    return {(REACH, 0): "lifted", **aside} if grid.lowest == -1 else aside


def _box(column: int, row: int, characters: int, side: int) -> Box:
    """Left, right, bottom and top. `side` is −1 for left of an axis or below it."""
    each, high = _SIZES[(column + row) % 2]
    near, far = sorted((side * _GAP, side * (_GAP + (each * characters if row else high))))
    if row:
        return near, far, row - high / 2, row + high / 2
    return column - each * characters / 2, column + each * characters / 2, near, far


def _holds(box: Box, places: Iterable[Place], margin: float = 0) -> bool:
    left, right, bottom, top = box
    return any(left - margin < x < right + margin and bottom - margin < y < top + margin for x, y in places)
