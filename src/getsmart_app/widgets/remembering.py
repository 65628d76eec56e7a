"""Keeps a part's HTML. The shared widgets use it, and a screen need not: see docs/performance.md."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import ParamSpec, cast

import htpy as h
from markupsafe import Markup

P = ParamSpec("P")
_wanted_soon: deque[Callable[[], Markup]] = deque(maxlen=64)


def remembered(part: Callable[P, h.Node], most: int = 128) -> Callable[P, Markup]:
    """For a part that depends on its hashable arguments alone."""

    # Typed, since markup equals the text that spells it, and only one of the two may go unescaped.
    @lru_cache(maxsize=most, typed=True)
    def drawn(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return Markup(h.fragment[part(*args, **kwargs)])

    return cast(Callable[P, Markup], drawn)


def remembered_briefly(part: Callable[P, h.Node]) -> Callable[P, Markup]:
    """For a part of one question, which is large and seldom comes again."""
    return remembered(part, 16)


def ahead(part: Callable[P, Markup], *args: P.args, **kwargs: P.kwargs) -> None:
    """Has a remembered part drawn between taps, since a coming tap may need it."""
    _wanted_soon.append(partial(part, *args, **kwargs))


def draw_ahead() -> Iterator[object]:
    """A part at a time."""
    while _wanted_soon:
        yield _wanted_soon.pop()()
