"""What a graph or a value table shows of a curve: enough to tell it from every other.

Three marked points give a parabola, two give an exponential curve, and one gives a hyperbola. Four values
in a table give any of them.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import groupby, pairwise
from math import ceil, floor, isqrt, sqrt

from getsmart_core.algebra.exact.answers import decimal_places
from getsmart_core.algebra.exact.curves import Curve, Exponential, Hyperbola, Parabola, Straight
from getsmart_core.algebra.exact.grids import REACH, Grid, Plot, Spot, grid_of, round_steps, scales, table_of

ROWS = 2 * REACH
_NONE, _ONE = Fraction(0), Fraction(1)
_COLUMNS = range(-REACH, REACH + 1)
# A stroke has this many straight pieces to a square, and runs on to this many squares from the y axis.
_PIECES, _STROKE_REACH = 8, REACH + 1
# A hyperbola through (1, 6) and (6, 1), in squares, still shows its bend well inside the grid.
_WIDEST_BEND = 6
_SIMPLE_XS = (0, 1, 2, -1, -2, 3, 4)
_LARGEST_TABLE_X = 100


@lru_cache(maxsize=128)
def plot_of(curve: Curve) -> Plot:
    return _plot(curve, _grid_for(curve))


def table_for(curve: Curve, level: int) -> list[Spot]:
    """Four rows, and a fifth that continues their pattern. A parabola's has x = 0 and x = 1."""
    if isinstance(curve, Straight):
        *rows, (before, _), (last, _) = table_of(curve.line, level)
        return [*rows, *map(curve.spot, (before, last, 2 * last - before))]
    if isinstance(curve, Hyperbola):
        return _simplest_pairs(curve)
    first = 1 - level if isinstance(curve, Parabola) else 0
    return [curve.spot(x) for x in range(first, first + 5)]


def in_one_picture(first: Curve, second: Curve) -> tuple[Plot, Plot]:
    """Of unequal curves. Each has one point marked, at a simple x where they are plainly apart."""
    own = [plot_of(curve).grid for curve in (first, second)]

    def grid_at(x: int) -> Grid:
        heights = [first.at(x), second.at(x), *(y for grid in own for _, y in grid.points)]
        up = max(*(grid.up for grid in own), _any_scale(heights))
        lowest = sum(_lowest(heights, up, upward=upward) or 0 for upward in (True, False)) // 2
        return Grid(max(grid.across for grid in own), up, lowest, ())

    def flaws(x: int) -> tuple[bool, Fraction, bool]:
        one, other, up = first.at(x), second.at(x), grid_at(x).up
        return not (is_short(one) and is_short(other)), up, abs(one - other) < up

    both = (x for x in _SIMPLE_XS if first.has_value(x) and second.has_value(x))
    x = min((x for x in both if first.at(x) != second.at(x)), key=flaws)
    one, other = (_plot(curve, replace(grid_at(x), points=(curve.spot(x),))) for curve in (first, second))
    return one, other


def is_short(value: Fraction) -> bool:
    """Whether it is quickly worked out and typed."""
    places = decimal_places(value)
    return places is not None and places <= 2 and abs(value) * 10**places < 10**5


@lru_cache(maxsize=64)
def _simplest_pairs(curve: Hyperbola) -> list[Spot]:
    def untidiness(x: int) -> tuple[bool, int]:
        places = decimal_places(curve.at(x))
        return places is None, places or 0

    return [curve.spot(x) for x in sorted(sorted(range(1, _LARGEST_TABLE_X + 1), key=untidiness)[:5])]


def _grid_for(curve: Curve) -> Grid:
    """The plainest scales that put enough points on crossings; failing that, the plainest that show two."""
    match curve:
        case Straight(line):
            return grid_of(line)
        case Parabola():
            return _for_parabola(curve)
        case Hyperbola():
            return _for_hyperbola(curve)
    assert isinstance(curve, Exponential)
    return _for_exponential(curve)


def _for_parabola(curve: Parabola) -> Grid:
    """It shows the vertex, the zeros and the y-intercept, and marks those that are on crossings."""
    middle, height = curve.vertex
    telling = {curve.vertex, curve.spot(0), *map(curve.spot, curve.zeros)}
    reach = abs(middle) + (
        curve.zeros[1] - middle if curve.zeros else Fraction(sqrt(max(-height / curve.a, _NONE)))
    )
    acrosses, upward = _whole_scales(reach / REACH), curve.a > 0

    def heights(across: Fraction) -> list[Fraction]:
        return [height, curve.c, curve.at(middle + across)]

    best = None
    for grid in (grid for across in acrosses for grid in _grids(curve, across, heights(across), upward)):
        if len(grid.points) >= 3:
            best = grid if best is None or telling <= {*grid.points} else best
            if telling <= {*grid.points}:
                break
    if best is None:
        step = acrosses[0] if middle >= 0 else -acrosses[0]
        written = [curve.vertex, curve.spot(0 if middle else step)]
        if not all(map(is_short, curve.vertex)):
            # Nobody can work from a vertex like (60/49, 867/98).
            written = [curve.spot(column * step) for column in range(3)]
        return _rough(acrosses[0], written, heights(acrosses[0]), upward)
    marked = [spot for spot in best.points if spot in telling]
    # One is off both axes, so that there is a value to be read off.
    for spot in sorted({*best.points} - telling, key=lambda spot: (spot[0] < middle, abs(spot[0] - middle))):
        if len(marked) < 3 or (all(spot) and not any(map(all, marked))):
            marked.append(spot)
    return replace(best, points=tuple(sorted(marked)))


def _for_hyperbola(curve: Hyperbola) -> Grid:
    """It marks up to two points on each branch. Equal scales come first, since they show its symmetry."""
    size = abs(curve.k)
    acrosses = _whole_scales(Fraction(isqrt(floor(size)), 3))
    sides = [(across, up) for across in acrosses for up in _scales(size / across / _WIDEST_BEND)]
    for across, up in sorted(sides, key=lambda both: both[0] != both[1]):
        right = [spot for spot in _crossings(curve, Grid(across, up, -REACH, ())) if spot[0] > 0]
        if right[1:]:
            marked = {right[0], right[-1]}
            return Grid(across, up, -REACH, tuple(sorted(marked | {(-x, -y) for x, y in marked})))
    across = acrosses[0]
    up = next(round_steps(size / across / REACH))
    return Grid(across, up, -REACH, (curve.spot(across), curve.spot(2 * across)))


def _for_exponential(curve: Exponential) -> Grid:
    """It marks the start value and the value one step later, which give the growth factor."""
    telling, upward = [curve.spot(0), curve.spot(1)], curve.start > 0
    for grid in _grids(curve, _ONE, [y for _, y in telling], upward):
        if {*telling} <= {*grid.points}:
            return replace(grid, points=tuple(spot for spot in grid.points if 0 <= spot[0] <= 2))
    # Wide enough for the curve to bend, as far as the two points stay apart.
    change = max(curve.factor, 1 / curve.factor)
    across = next((Fraction(each) for each in (1, 2) if change ** (each * REACH) >= 2), Fraction(5))
    later = curve.start * min(curve.factor ** int(across * REACH), Fraction(2))
    return _rough(across, telling, [later], upward)


def _scales(least: Fraction) -> list[Fraction]:
    """From the plainest."""
    return [*dict.fromkeys([*[_ONE] * (least <= 1), *scales(least, 3)])]


def _whole_scales(least: Fraction) -> list[Fraction]:
    return [scale for scale in _scales(max(least, _ONE)) if scale.denominator == 1]


def _grids(curve: Curve, across: Fraction, heights: Sequence[Fraction], upward: bool) -> Iterator[Grid]:
    """Those that have room for the heights, each with all the curve's points that are on crossings."""
    for up in _scales(_span(heights) / ROWS):
        if (lowest := _lowest(heights, up, upward=upward)) is not None:
            grid = Grid(across, up, lowest, ())
            yield replace(grid, points=tuple(_crossings(curve, grid)))


def _rough(across: Fraction, marked: Sequence[Spot], more: Sequence[Fraction], upward: bool) -> Grid:
    heights = [*(y for _, y in marked), *more]
    up = _any_scale(heights)
    return Grid(across, up, _lowest(heights, up, upward=upward) or 0, tuple(sorted(marked)))


def _span(heights: Sequence[Fraction]) -> Fraction:
    return max(_NONE, *heights) - min(_NONE, *heights) or _ONE


def _any_scale(heights: Sequence[Fraction]) -> Fraction:
    steps = round_steps(_span(heights) / ROWS)
    return next(up for up in steps if _lowest(heights, up, upward=True) is not None)


def _lowest(heights: Iterable[Fraction], up: Fraction, *, upward: bool) -> int | None:
    """The bottom row; None if the heights do not fit. Rows to spare go where the curve goes on."""
    rows = [_NONE, *(height / up for height in heights)]
    low, high = floor(min(rows)), ceil(max(rows))
    # The x axis has a row on either side of it, for its numbers.
    bottom, top = min(low, -1), max(high, 1)
    if top - bottom > ROWS:
        return None
    return max(low - 1, top - ROWS) if upward else min(high + 1 - ROWS, bottom)


def _crossings(curve: Curve, grid: Grid) -> list[Spot]:
    spots = (curve.spot(column * grid.across) for column in _COLUMNS if curve.has_value(column))
    rows = range(grid.lowest, grid.lowest + ROWS + 1)
    return [spot for spot in spots if (row := spot[1] / grid.up).denominator == 1 and int(row) in rows]


def _plot(curve: Curve, grid: Grid) -> Plot:
    turn = curve.vertex if isinstance(curve, Parabola) and curve.vertex in grid.points else None
    across, up = float(grid.across), float(grid.up)
    columns = [piece / _PIECES for piece in range(1, _STROKE_REACH * _PIECES + 1)]
    if curve.has_value(0):
        branches = [[*(-x for x in reversed(columns)), 0.0, *columns]]
    else:
        # Close enough to the y axis to leave the grid.
        columns = [columns[0] / 64, *columns]
        branches = [[-x for x in reversed(columns)], columns]
    places = ([(x, curve.roughly(x * across) / up) for x in branch] for branch in branches)
    return Plot(curve.shape, grid, tuple(each for branch in places for each in _in_sight(branch, grid)), turn)


def _in_sight(places: list[tuple[float, float]], grid: Grid) -> Iterator[tuple[tuple[float, float], ...]]:
    """The stretches that cross the grid, each cut off a square outside it."""
    low, high = grid.lowest - 1, grid.lowest + ROWS + 1

    def cut(place: tuple[float, float], towards: tuple[float, float]) -> tuple[float, float]:
        (x, y), (other_x, other_y), edge = place, towards, min(max(place[1], low), high)
        return place if edge == y else (x + (other_x - x) * (edge - y) / (other_y - y), edge)

    def is_seen(piece: tuple[tuple[float, float], tuple[float, float]]) -> bool:
        return min(piece[0][1], piece[1][1]) < high and max(piece[0][1], piece[1][1]) > low

    for seen, stretch in groupby(pairwise(places), is_seen):
        if seen:
            pieces = [*stretch]
            yield cut(*pieces[0]), *(cut(end, start) for start, end in pieces)
