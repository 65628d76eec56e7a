"""Spares htpy work that every redraw would repeat. Building HTML is most of what Python does for a tap.

It reaches into htpy, whose version is pinned. A test holds each game's table to what plain htpy draws.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from htpy import _elements, _render_sync
from markupsafe import Markup


def _once_for_each(with_attributes: Callable[..., Any]) -> Callable[..., Any]:
    """An element never changes, so one serves all who ask for the same attributes."""

    @lru_cache(maxsize=512)
    def shelf(element: object, attributes: str) -> list[Any]:
        return []

    def call(element: object, /, *args: object, **kwargs: object) -> Any:
        # Lists and dictionaries of classes have no hash, and their repr tells text from markup.
        kept = shelf(element, repr((args, kwargs)))
        if not kept:
            kept.append(with_attributes(element, *args, **kwargs))
        return kept[0]

    return call


SHORT_CUTS: list[tuple[object, str, object]] = [
    (_elements.BaseElement, "__call__", _once_for_each(_elements.BaseElement.__call__)),
    # A child of the wrong kind is still refused when it is drawn.
    (_elements, "_validate_children", lambda children: None),
    # Asking whether something follows a protocol is slow, and we have no other kind of markup.
    (_render_sync, "HasHtml", Markup),
]


def take_short_cuts() -> None:
    for owner, name, quicker in SHORT_CUTS:
        setattr(owner, name, quicker)
