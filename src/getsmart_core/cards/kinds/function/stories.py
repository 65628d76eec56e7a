"""How a line is found from a story. The line is known, so its numbers tell which words give what."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from getsmart_core.algebra.exact.equations import equation
from getsmart_core.algebra.exact.functions import called
from getsmart_core.algebra.exact.grids import Spot
from getsmart_core.algebra.exact.lines import Linear, amount
from getsmart_core.algebra.notation.tree import Letter
from getsmart_core.algebra.tutoring.solving import Action, intercept_from, slope_between
from getsmart_core.algebra.tutoring.working import Cited, Done, Step

_NUMBER = re.compile(r"(?<![^\W\d])([0-9]+(?: [0-9]{3}\b)*)(?:[,.]([0-9]+))?")


class Telling(Done):
    """In reading a story. The first four quote it."""

    RISE = "rise"
    FALL = "fall"
    START = "start"
    POINT = "point"
    RATE = "rate"
    NO_START = "no-start"

    @property
    def key(self) -> str:
        return f"story-step.{self}"


class _Given(NamedTuple):
    """What a story says outright, and the other points of the line that it names."""

    rate: bool
    start: bool
    points: list[Spot]


def numbers_in(text: str) -> list[Fraction]:
    """Without their signs, which a story says in words."""
    return [Fraction(f"{whole.replace(' ', '')}.{part or 0}") for whole, part in _NUMBER.findall(text)]


def _given(prose: str, line: Linear) -> _Given:
    left, said = numbers_in(prose), []
    for size in (abs(line.a), abs(line.b)):
        said.append(size in left)
        if said[-1]:
            left.remove(size)
    points = {(x, y) for x, y in permutations(left, 2) if x and line.at(x) == y}
    return _Given(said[0], said[1], sorted(points))


def left_to_find(prose: str, line: Linear) -> str:
    """For a hint: whether the rate or the start value must be worked out from a point."""
    rate, start, points = _given(prose, line)
    if points and not rate:
        return "text.rate"
    return "text.start" if points and line.b and not start else "text"


def from_story(prose: str, line: Linear) -> list[Step]:
    return [*_found(prose, line), Step(equation(called(), line.tree), Action.FUNCTION)]


def _found(prose: str, line: Linear) -> Iterator[Step]:
    rate, start, points = _given(prose, line)
    a, b = equation(Letter("a"), amount(line.a)), equation(Letter("b"), amount(line.b))
    known = start or not line.b
    if known:
        yield Step(b, Telling.START, cited=Cited(prose, abs(line.b))) if start else Step(b, Telling.NO_START)
    spots = [(Fraction(0), line.b), *points] if known else points
    if rate:
        yield Step(a, Telling.FALL if line.a < 0 else Telling.RISE, cited=Cited(prose, abs(line.a)))
    else:
        yield slope_between(line, *spots[:2]) if spots[1:] else Step(a, Telling.RATE)
    if not known and points:
        put_in, alone = intercept_from(line, points[0])
        yield from (replace(put_in, note=Telling.POINT, cited=Cited(prose, points[0][1])), alone)
    elif not known:
        yield Step(b, Action.AT_ZERO)
