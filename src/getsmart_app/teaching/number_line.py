"""Numbers and 0 on a number line: a trick's two values, or a sum as a jump."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count, pairwise
from math import ceil, floor

import htpy as h

from getsmart_app.widgets.remembering import remembered_briefly
from getsmart_core.algebra.tutoring.working import Jump
from getsmart_text import Texts
from getsmart_text.wording import figure, signed

WIDTH, HEIGHT = 320, 56
_LEFT, _RIGHT, _AXIS = 26, 286, 34
# Two different numbers stand at least this far apart, so that their order shows.
NEAREST = 13
_MOST_TICKS = 20
_ZERO = Fraction(0)
_CHARACTER, _PADDING, _WIDEST_LABEL = 9, 14, 150


@remembered_briefly
def number_line(
    texts: Texts, own: Fraction, other: Fraction, written: tuple[str, str] | None = None
) -> h.Node:
    """`written` is how the two values are labelled, where that is not as plain fractions."""
    mine, theirs = written or (signed(own), signed(other))
    names = {other: theirs, own: mine}
    low, high = sorted((own, other))
    places, axis = _axis(low, high)
    widths = {value: min(len(names[value]) * _CHARACTER + _PADDING, _WIDEST_LABEL) for value in (low, high)}
    wanted = {value: places[value] for value in widths}
    gaps = {value: width + 2 for value, width in widths.items()}
    labels = _spread(wanted, gaps, widths[low] // 2 + 1, WIDTH - widths[high] // 2 - 1)
    if low == high:
        words = texts("number-line.equal", value=mine)
    else:
        words = texts("number-line.less", low=names[low], high=names[high])
    return h.svg(
        ".number-line", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=words, data_late=True
    )[
        axis,
        h.text(".zero", x=places[_ZERO], y=HEIGHT - 2)["0"],
        _mark("other", names[other], places[other], labels[other], widths[other]),
        _mark("own", mine, places[own], labels[own], widths[own]),
    ]


def jump_on_line(texts: Texts, jump: Jump) -> h.Element:
    start, end = jump.start, jump.start + jump.by
    places, axis = _axis(*sorted((start, end)))
    names = {value: figure(texts, value) for value in places}
    widths = {value: len(name) * _CHARACTER + 6 for value, name in names.items()}
    labels = _spread(places, widths, widths[min(places)] // 2, WIDTH - widths[max(places)] // 2)
    left, right, way = places[start], places[end], 1 if jump.by > 0 else -1
    size, top = figure(texts, abs(jump.by)), _AXIS - 21
    words = texts(
        "number-line.right" if jump.by > 0 else "number-line.left",
        start=names[start],
        size=size,
        end=names[end],
    )
    return h.svg(".number-line.jump", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=words)[
        axis,
        h.path(".arrow", d=f"M{left} {_AXIS - 7}V{top + 6}H{right}m{-6 * way}-4 {6 * way} 4 {-6 * way} 4"),
        h.path(".drop", d=f"M{right} {top + 6}V{_AXIS}"),
        h.text(".by", x=(left + right) // 2, y=top)[("+" if jump.by > 0 else "−") + size],
        h.circle(".start", cx=left, cy=_AXIS, r=4),
        h.circle(".end", cx=right, cy=_AXIS, r=4),
        [h.text(x=labels[value], y=HEIGHT - 1)[name] for value, name in names.items()],
    ]


def _axis(low: Fraction, high: Fraction) -> tuple[dict[Fraction, int], h.Node]:
    """Where the two numbers and 0 lie, and the line with 0 marked."""
    exact = {value: _scaled(value, low, high) for value in sorted({low, high, _ZERO})}
    places = _spread(exact, dict.fromkeys(exact, NEAREST), _LEFT, _RIGHT)
    # Ticks would lie about a scale that has been stretched.
    ticks = [_scaled(tick, low, high) for tick in _ticks(low, high)] if places == exact else []
    return places, [
        h.path(".ticks", d="".join(f"M{tick} {_AXIS - 3}v6" for tick in ticks)),
        h.path(d=f"M4 {_AXIS}H{WIDTH - 4}m-6-4 6 4-6 4M{places[_ZERO]} {_AXIS - 6}v12"),
    ]


def _scaled(value: Fraction, low: Fraction, high: Fraction) -> int:
    start, end = min(low, _ZERO), max(high, _ZERO)
    share = (value - start) / (end - start) if end > start else Fraction(1, 2)
    return round(_LEFT + share * (_RIGHT - _LEFT))


def _spread(
    wanted: dict[Fraction, int], widths: dict[Fraction, int], left: int, right: int
) -> dict[Fraction, int]:
    """Moves things apart, keeping their order, until none overlaps its neighbour or an end."""
    places = {value: min(max(place, left), right) for value, place in wanted.items()}
    pairs = [(low, high, (widths[low] + widths[high]) // 2) for low, high in pairwise(places)]
    for low, high, gap in pairs:
        overlap = max(0, gap - (places[high] - places[low]))
        places[low] = max(places[low] - overlap // 2, left)
    for low, high, gap in pairs:
        places[high] = max(places[high], places[low] + gap)
    for low, high, gap in reversed(pairs):
        places[high] = min(places[high], right)
        places[low] = min(places[low], places[high] - gap)
    return places


def _ticks(low: Fraction, high: Fraction) -> Iterator[Fraction]:
    start, end = min(low, _ZERO), max(high, _ZERO)
    steps = (size * 10**power for power in count() for size in (1, 2, 5))
    step = next(step for step in steps if end - start <= step * _MOST_TICKS)
    return (Fraction(index * step) for index in range(ceil(start / step), floor(end / step) + 1))


def _mark(whose: str, name: str, place: int, label: int, width: int) -> h.Element:
    squeezed = {"textLength": str(width - _PADDING), "lengthAdjust": "spacingAndGlyphs"}
    return h.g(class_=whose)[
        h.path(d=f"M{label} 22 {place} {_AXIS - 5}"),
        h.rect(x=label - width // 2, y=1, width=width, height=21, rx=10),
        h.text(squeezed if width == _WIDEST_LABEL else {}, x=label, y=17)[name],
        h.circle(cx=place, cy=_AXIS, r=5),
    ]
