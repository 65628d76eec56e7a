"""A function as a line on a grid. The y axis is at 0 in the drawing, and so is the x axis."""

from collections.abc import Iterable, Mapping

import htpy as h
from markupsafe import Markup

from getsmart_core.algebra.exact.grids import REACH, Grid, Spot, grid_of
from getsmart_core.algebra.exact.lines import Linear, Measured
from getsmart_core.later import later
from getsmart_text import Texts
from getsmart_text.speech import spoken_graph
from getsmart_text.wording import figure

with later():
    from getsmart_app.faces.quadrant import quadrant

SQUARE = 20
# How far the grid runs on past its last line.
_OVERHANG = 12
_EDGE = REACH * SQUARE + _OVERHANG
# A digit's width in the largest drawing. The style sheet enlarges labels and masks alike.
_DIGIT = 7
_MOST_CAPTIONED, _LONG_NUMBER = 3, 100_000
# Written out, an italic letter would have Python keep the whole table at four bytes to a character.
X, Y = Markup("&#x1D465;"), Markup("&#x1D466;")
# How a number on an axis steps aside, by its column and row: above, below, or FLIPPED to the other side.
Aside = Mapping[tuple[int, int], str]
FLIPPED = "flipped"


def _triangle(texts: Texts, line: Linear) -> h.Node:
    """The intercept marked, and the way from one point to the next: across, and then up or down."""
    grid = grid_of(line)
    first, second = sorted(grid.points)
    (left, start), (right, end) = position(grid, first), position(grid, second)
    dot = h.circle(".intercept", cx=0, cy=f"{position(grid, grid.points[0])[1]:g}", r=4)
    if not line.a:
        return dot
    run, rise = second[0] - first[0], second[1] - first[1]
    # The run's label goes outside the triangle.
    return [
        h.path(".triangle", d=f"M{left:g} {start:g}H{right:g}V{end:g}"),
        dot,
        label("leg", (left + right) / 2 + 3, start + (14 if rise > 0 else -5), figure(texts, run)),
        label("leg rise", right + 4, (start + end) / 2 + 5, ("+" if rise > 0 else "") + figure(texts, rise)),
    ]


def graph(texts: Texts, line: Linear, *, worked: bool = False) -> h.Element:
    if isinstance(line, Measured) and (drawn := quadrant(texts, line, worked=worked)):
        return drawn
    grid = grid_of(line)
    ends = [position(grid, (x, line.at(x))) for x in (-grid.across * (REACH + 1), grid.across * (REACH + 1))]
    plot = path("plot", "M{:g} {:g}L{:g} {:g}".format(*ends[0], *ends[1]))
    return on_grid(
        texts, grid, spoken_graph(texts, line), plot, _dodge(grid), worked and _triangle(texts, line)
    )


def on_grid(texts: Texts, grid: Grid, words: str, plot: h.Node, aside: Aside, on_top: h.Node) -> h.Element:
    """The squares, the axes and the marked points of any graph."""
    top = -rows_of(grid)[-1] * SQUARE - _OVERHANG
    bottom = top + 2 * _EDGE
    lines = [f"M{column * SQUARE} {top}V{bottom}" for column in range(-REACH, REACH + 1)]
    lines += [f"M-{_EDGE} {-row * SQUARE}H{_EDGE}" for row in rows_of(grid)]
    axes = f"M-{_EDGE} 0H{_EDGE - 1}m-6-3 6 3-6 3M0 {bottom}V{top + 1}m-3 6 3-6 3 6"
    masks, labels = _labels(texts, grid, aside)
    caption = _caption(texts, grid)
    return h.div(class_={"graph": True, "captioned": bool(caption)})[
        h.svg(
            viewBox=f"-{_EDGE} {top} {2 * _EDGE} {2 * _EDGE}",
            role="img",
            aria_label=words,
        )[
            path("squares", "".join(lines)),
            masks,
            path("axes", axes),
            plot,
            labels,
            label(_kind("name", FLIPPED * (FLIPPED in aside.get((1, 0), ""))), _EDGE - 7, -6, X),
            label(_kind("name y", FLIPPED * (FLIPPED in aside.get((0, 1), ""))), 7, top + 5, Y),
            dots("dots", grid, grid.points),
            on_top,
        ],
        caption,
    ]


def dots(kind: str, grid: Grid, spots: Iterable[Spot]) -> Markup:
    return path(kind, "".join("M{:g} {:g}h0".format(*position(grid, spot)) for spot in spots))


def coordinates(texts: Texts, spot: Spot) -> str:
    x, y = (figure(texts, number) for number in spot)
    return f"({x}; {y})" if "," in x + y else f"({x}, {y})"


def position(grid: Grid, spot: Spot) -> tuple[float, float]:
    across, up = grid.place(spot)
    return round(float(across * SQUARE), 1), round(float(-up * SQUARE), 1)


def label(kind: str, x: float, y: float, text: str) -> Markup:
    # Not through htpy, which takes several times as long over a graph's twenty labels.
    return Markup('<text class="{}" x="{:g}" y="{:g}">{}</text>').format(kind, x, y, text)


def path(kind: str, outline: str) -> Markup:
    return Markup('<path class="{}" d="{}"></path>').format(kind, outline)


def rows_of(grid: Grid) -> range:
    return range(grid.lowest, grid.lowest + 2 * REACH + 1)


def _kind(*classes: str | None) -> str:
    return " ".join(filter(None, classes))


def _labels(texts: Texts, grid: Grid, aside: Aside) -> tuple[list[Markup], list[Markup]]:
    """Beside a y label the grid is masked, or its line would read as a minus sign."""
    masks = {"even": "", "odd": ""}
    labels = []
    for row in filter(None, rows_of(grid)):
        text, parity = figure(texts, row * grid.up), "odd" if row % 2 else "even"
        side = "" if FLIPPED in aside.get((0, row), "") else "-"
        masks[parity] += f"M0 {-row * SQUARE}h{side}{_DIGIT * max(len(text), 2) + 4}"
        labels.append(label(_kind("up", parity, aside.get((0, row))), -5, -row * SQUARE, text))
    numbers = {column: figure(texts, column * grid.across) for column in range(-REACH, REACH + 1) if column}
    # Long numbers have room at every other line only, and longer ones at one.
    longest = max(map(len, numbers.values()))
    shown = numbers if longest < 3 else (-4, -2, 2, 4) if longest < 4 else (-2, 2)
    labels += [
        label(
            _kind("across", _standing(column, longest), aside.get((column, 0))),
            column * SQUARE,
            3,
            numbers[column],
        )
        for column in shown
        # It would run into the y axis's first negative number.
        if column != -1 or len(figure(texts, -grid.up)) < 3
    ]
    return [path(f"mask {parity}", outline) for parity, outline in masks.items()], labels


def _standing(column: int, longest: int) -> str:
    """By this the style sheet picks the x labels that a small graph has room for."""
    if column % 2:
        return "odd"
    if column == -REACH and longest < 3:
        # Close to its neighbour it would read as −4 − 2.
        return "crowded"
    if abs(column) == REACH:
        return "leftmost" if column < 0 else "rightmost"
    return "crowded" if longest == 3 else "even"


def _dodge(grid: Grid) -> Aside:
    """A gentle line would strike out the label at its intercept, which therefore steps aside."""
    (_, start), (run, end) = map(grid.place, grid.points)
    slope = (end - start) / run
    if start.denominator > 1 or abs(slope) >= 1:
        return {}
    return {(0, int(start)): "below" if slope < 0 else "above"}


def _caption(texts: Texts, grid: Grid) -> h.Node:
    """The points' coordinates, where they are off the crossings or the axis has very long numbers."""
    long = len(grid.points) <= _MOST_CAPTIONED and max(map(abs, rows_of(grid))) * grid.up >= _LONG_NUMBER
    if grid.readable and not long:
        return None
    return h.span(".caption", aria_hidden="true")[[h.span[coordinates(texts, spot)] for spot in grid.points]]
