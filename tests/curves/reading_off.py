"""Finds a card's function from its drawing alone, as a pupil must. Nothing here knows the app's curves."""

import re
from fractions import Fraction
from functools import cache
from html import unescape
from itertools import pairwise

import htpy as h

from getsmart_app.faces.faces import face
from tests.app.pretend import library

# In the drawing's units, of which a square has 20.
ON_THE_STROKE = 0.5


def drawn(card):
    return unescape(str(h.fragment[face(library().texts("en"), card)]))


def number(text):
    return Fraction(text.replace("−", "-"))


def fitting(points):
    """Each function through all the points, as its family, its numbers and a way to work it out."""
    (x0, y0), *rest = points
    found = [(("hyperbola", x0 * y0), lambda x: x0 * y0 / x)] if all(x for x, _ in points) else []
    if rest:
        (x1, y1), *rest = rest
        slope = (y1 - y0) / (x1 - x0)
        found.append((("line", slope, y0 - slope * x0), lambda x: y0 + slope * (x - x0)))
        if y0 * y1 > 0 and x1 - x0 == 1 and y0 != y1:
            factor = y1 / y0
            start = y0 / factor**x0
            found.append((("exponential", start, factor), lambda x: start * factor**x))
    if rest:
        x2, y2 = rest[0]
        if a := ((y2 - y1) / (x2 - x1) - slope) / (x2 - x0):
            b = slope - a * (x0 + x1)
            c = y0 - a * x0**2 - b * x0
            found.append((("parabola", a, b, c), lambda x: a * x**2 + b * x + c))
    return [(named, at) for named, at in found if all(at(x) == y for x, y in points)]


def table_rows(html):
    return [tuple(map(number, row)) for row in re.findall(r"<tr><td>(.*?)</td><td>(.*?)</td></tr>", html)]


def scale(html, axis, attribute):
    """What one unit of the drawing is worth. All the numbers on the axis must agree on it."""
    labels = re.findall(rf'<text class="{axis} [^>]*\b{attribute}="([-\d.]+)"[^>]*>(.*?)</text>', html)
    (worth,) = {number(text) / Fraction(place) for place, text in labels}
    return worth


def outline(html, kind):
    branches = re.search(rf'<path class="{kind}" d="M(.*?)"', html)[1].split("M")
    numbers = ([*map(Fraction, re.findall(r"-?[\d.]+", branch.removesuffix("h0")))] for branch in branches)
    return [[*zip(each[::2], each[1::2], strict=True)] for each in numbers]


def marked_points(html):
    """Those that are on crossings are read off the axes. Any others are written under the grid."""
    if caption := re.search(r'<span class="caption".*?>(.*)</span>', html):
        return [tuple(map(number, each)) for each in re.findall(r"\((\S+), (\S+?)\)", caption[1])]
    dots = [dot for (dot,) in outline(html, "dots")]
    _, top, _, high = map(int, re.search(r'viewBox="(.*?)"', html)[1].split())
    assert all(x % 20 == y % 20 == 0 and abs(x) <= 80 and top < y < top + high for x, y in dots)
    return [(x * scale(html, "across", "x"), y * scale(html, "up", "y")) for x, y in dots]


def follows(html, at):
    """Whether the stroke keeps to the function. Its ends are cut off. Steep parts are measured sideways."""
    across, up = float(scale(html, "across", "x")), float(scale(html, "up", "y"))

    def is_near(x, y):
        heights = [float(at((float(x) + side * ON_THE_STROKE) * across)) / up for side in (-1, 0, 1)]
        return min(heights) - ON_THE_STROKE <= y <= max(heights) + ON_THE_STROKE

    return all(is_near(*place) for branch in outline(html, "plot") for place in branch[1:-1] or branch)


@cache
def functions_in(card):
    """All that the face could be showing."""
    html = drawn(card)
    if "<table" in html:
        return [named for named, _ in fitting(table_rows(html))]
    return [named for named, at in fitting(sorted(marked_points(html))) if follows(html, at)]


def crosses_the_y_axis(html):
    return any(one[0] * other[0] <= 0 for branch in outline(html, "plot") for one, other in pairwise(branch))
