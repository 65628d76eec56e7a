"""A number as shaded parts, or as a point on a line. Each drawing is 120 units wide."""

from fractions import Fraction
from math import cos, sin, tau

import htpy as h
from markupsafe import Markup

from getsmart_app.faces.graphs import label, path
from getsmart_app.widgets.remembering import remembered
from getsmart_core.cards.face import NumberLine, Picture, Shape
from getsmart_text import Texts
from getsmart_text.speech import spoken_face
from getsmart_text.wording import figure

WIDTH = 120
# Around each whole, and so twice this between two.
_MARGIN = 3
# The side of a lone circle, and of a lone hundred-square.
_SIDES = {Shape.CIRCLE: 90, Shape.SQUARE: 100}
# A character of a label, as the style sheet sets it.
_CHARACTER = 10
_AXIS, _LINE_HEIGHT = 14, 46


@remembered
def shaded_parts(texts: Texts, picture: Picture) -> h.Node:
    """Two bars lie one above the other, and two of the other shapes side by side."""
    count, stacked = len(picture.wholes), picture.shape is Shape.BAR
    if stacked:
        wide, high = WIDTH - 2 * _MARGIN, min(20 + 12 * picture.rows, 76 // count)
    else:
        wide = high = min(_SIDES[picture.shape], WIDTH // count - 2 * _MARGIN)
    across, down = (0, high + 4 * _MARGIN) if stacked else (wide + 2 * _MARGIN, 0)
    wholes = [
        h.g(transform=f"translate({_MARGIN + place * across} {_MARGIN + place * down})")[
            _circle(picture, shaded, wide / 2)
            if picture.shape is Shape.CIRCLE
            else _grid(picture, shaded, wide, high)
        ]
        for place, shaded in enumerate(picture.wholes)
    ]
    wide, high = wide + (count - 1) * across, high + (count - 1) * down
    return _drawing(spoken_face(texts, picture), wide + 2 * _MARGIN, high + 2 * _MARGIN, wholes)


def _circle(picture: Picture, shaded: int, radius: float) -> h.Node:
    """Shaded clockwise from the top."""
    turns = (tau * part / picture.parts for part in range(picture.parts + 1))
    rim = [f"{radius * (1 + sin(turn)):.1f} {radius * (1 - cos(turn)):.1f}" for turn in turns]
    centre, arc = f"M{radius:g} {radius:g}", f"A{radius:g} {radius:g} 0"
    outline = f"M{rim[0]}{arc} 0 1 {radius:g} {2 * radius:g}{arc} 0 1 {rim[0]}Z"
    sector = f"{centre}L{rim[0]}{arc} {int(2 * shaded > picture.parts)} 1 {rim[shaded]}Z"
    cuts = "".join(f"{centre}L{end}" for end in rim[1:] if picture.parts > 1)
    return _whole(outline, outline if shaded == picture.parts else sector, path("cuts", cuts))


def _grid(picture: Picture, shaded: int, wide: int, high: int) -> h.Node:
    """Shaded column by column. A hundred-square has heavier lines at the fives, to count by."""
    rows, columns = picture.rows, picture.parts // picture.rows
    across, down = wide / columns, high / rows
    full, rest = divmod(shaded, rows)
    shade = f"M0 0H{(full + bool(rest)) * across:.1f}V{rest * down:.1f}H{full * across:.1f}V{high}H0Z"
    lines = "".join(f"M{column * across:.1f} 0V{high}" for column in range(1, columns))
    lines += "".join(f"M0 {row * down:.1f}H{wide}" for row in range(1, rows))
    cuts = path("cuts", lines)
    if picture.shape is Shape.SQUARE:
        cuts = path("fine", lines) + path("cuts", f"M{wide / 2:g} 0V{high}M0 {high / 2:g}H{wide}")
    return _whole(f"M0 0H{wide}V{high}H0Z", shade, cuts)


def _whole(outline: str, shade: str, cuts: Markup) -> h.Node:
    return [path("blank", outline), path("shade", shade), cuts, path("outline", outline)]


@remembered
def point_on_line(texts: Texts, line: NumberLine) -> h.Node:
    ticks, labelled = line.scale
    words = [figure(texts, number) for number in labelled]
    left, right = (max(12, _CHARACTER * len(end) // 2 + 1) for end in (words[0], words[-1]))

    def across(number: Fraction) -> float:
        return round(float(left + (WIDTH - left - right) * (number - ticks[0]) / (ticks[-1] - ticks[0])), 1)

    # Ten steps are counted from the fifth, as on a ruler.
    fifth = ticks[5] if len(ticks) == 11 and len(labelled) == 2 else None
    reaches = {tick: 9 if tick in labelled else 7.5 if tick == fifth else 5 for tick in ticks}
    marks = "".join(f"M{across(tick):g} {_AXIS - reach}v{2 * reach}" for tick, reach in reaches.items())
    content: h.Node = [
        path("cuts", marks),
        path("outline", f"M2 {_AXIS}H{WIDTH - 2}m-5-3.5 5 3.5-5 3.5"),
        _ray(across(line.point), line.sign)
        if line.sign
        else h.circle(".point", cx=f"{across(line.point):g}", cy=_AXIS, r=4),
        [label("", across(number), _AXIS + 27, word) for number, word in zip(labelled, words, strict=True)],
    ]
    return _drawing(spoken_face(texts, line), WIDTH, _LINE_HEIGHT, content)


def _ray(start: float, sign: str) -> h.Node:
    """Its end is filled where that number is one of the solutions."""
    tip, back = (0, 10) if sign in "<≤" else (WIDTH, -10)
    return [
        path("ray", f"M{start:g} {_AXIS}H{tip + back}"),
        path("ray-tip", f"M{tip} {_AXIS}l{back}-6.5v13Z"),
        h.circle(class_={"ray-end": True, "open": sign in "<>"}, cx=f"{start:g}", cy=_AXIS, r=6),
    ]


def _drawing(words: str, wide: int, high: int, content: h.Node) -> h.Element:
    """The style sheet sizes it from `--wide` and `--tall`, which are shares of the full width."""
    return h.div(".drawing", style=f"--wide:{wide / WIDTH:.3f};--tall:{high / WIDTH:.3f}")[
        h.svg(viewBox=f"0 0 {wide} {high}", role="img", aria_label=words)[content]
    ]
