"""A story's line, from the origin upwards and to the right, with its units on the axes."""

from fractions import Fraction
from typing import NamedTuple

import htpy as h

from getsmart_core.algebra.exact.grids import Spot
from getsmart_core.algebra.exact.lines import Measured
from getsmart_core.cards.kinds.function.windows import COLUMNS, ROWS, Window, window_of
from getsmart_text import Texts
from getsmart_text.prose import unit_words
from getsmart_text.speech import spoken_graph
from getsmart_text.wording import figure

# As large as any other graph, so that the style sheet sizes them alike.
SIDE = 184
_TOP, _BOTTOM, _RIGHT = 30, 155, 164
# A digit's width in the smallest drawing.
_DIGIT = 19


class _Paper(NamedTuple):
    """A window, with the y axis so far from the `left` that its numbers have room."""

    window: Window
    left: float

    def x(self, value: Fraction) -> float:
        return round(self.left + float(value / self.window.across) * (_RIGHT - self.left) / COLUMNS, 1)

    def y(self, value: Fraction) -> float:
        return round(_BOTTOM - float(value / self.window.up) * (_BOTTOM - _TOP) / ROWS, 1)

    def at(self, spot: Spot) -> str:
        return f"{self.x(spot[0]):g} {self.y(spot[1]):g}"


def quadrant(texts: Texts, line: Measured, *, worked: bool) -> h.Element | None:
    """None where the line needs the usual grid."""
    window = window_of(line)
    if window is None:
        return None
    xs, ys = _numbered(window)
    paper = _Paper(window, min(5 + _DIGIT * max(2, *(len(figure(texts, y)) for y in ys)), SIDE * 2 // 3))
    left, right = paper.left, _RIGHT + 10
    squares = [f"M{paper.x(x):g} {_BOTTOM}V{_TOP - 6}" for x in xs]
    squares += [f"M{left:g} {paper.y(y):g}H{right}" for y in ys]
    across, up = (unit_words(texts, unit) for unit in line.units or "xy")
    return h.div(".graph.quadrant")[
        h.svg(viewBox=f"0 0 {SIDE} {SIDE}", role="img", aria_label=spoken_graph(texts, line))[
            h.path(".squares", d="".join(squares)),
            h.path(".axes", d=f"M{left:g} 6V{_BOTTOM}H{SIDE - 2}m-6-3 6 3-6 3M{left - 3:g} 12l3-6 3 6"),
            h.path(".plot", d=f"M{paper.at(window.points[0])}L{paper.at(_end(line, window))}"),
            [_text("up", odd, left - 5, paper.y(y), figure(texts, y)) for y, odd in ys.items()],
            [_text("across", odd, paper.x(x), _BOTTOM + 3, figure(texts, x)) for x, odd in xs.items()],
            h.text(".unit.x", x=SIDE - 2, y=_BOTTOM - 7)[across],
            h.text(".unit.y", x=f"{left + 7:g}", y=2)[up],
            h.path(".dots", d="".join(f"M{paper.at(spot)}h0" for spot in window.points)),
            worked and _triangle(texts, paper),
        ]
    ]


def _numbered(window: Window) -> tuple[dict[Fraction, bool], dict[Fraction, bool]]:
    """The numbers on each axis, and whether a small graph leaves each out."""
    (_, start), (x, y) = window.points
    if not window.squares:
        return {x: False}, dict.fromkeys((start, y), False)
    columns = {window.across * column: column % 2 == 1 for column in range(1, COLUMNS + 1)}
    return columns, {window.up * row: row % 2 == 1 for row in range(1, ROWS + 1)}


def _end(line: Measured, window: Window) -> Spot:
    """Where the line leaves the window. A falling one stops at the x axis."""
    x = window.across * (COLUMNS + Fraction(1, 3))
    y = min(max(line.at(x), Fraction(0)), window.up * (ROWS + Fraction(1, 3)))
    return (y - line.b) / line.a if line.a else x, y


def _triangle(texts: Texts, paper: _Paper) -> h.Node:
    """The start value marked, and the way to the next point: across, and then up or down."""
    (_, start), (run, end) = paper.window.points
    left, right, low, high = paper.left, paper.x(run), paper.y(start), paper.y(end)
    rise = ("+" if end > start else "") + figure(texts, end - start)
    # At the top and the bottom the run has no room, and is read off the x axis.
    beside = low + (15 if end > start else -6)
    legs: h.Node = [
        h.path(".triangle", d=f"M{left:g} {low:g}H{right:g}V{high:g}"),
        _TOP < low < _BOTTOM
        and h.text(".leg", x=f"{(left + right) / 2 + 3:g}", y=f"{beside:g}")[figure(texts, run)],
        h.text(".leg.rise", x=f"{right + 4:g}", y=f"{(low + high) / 2 + 5:g}")[rise],
    ]
    return [end != start and legs, h.circle(".intercept", cx=f"{left:g}", cy=f"{low:g}", r=4)]


def _text(axis: str, odd: bool, x: float, y: float, number: str) -> h.Element:
    return h.text(class_=[axis, "odd" if odd else "even"], x=f"{x:g}", y=f"{y:g}")[number]
