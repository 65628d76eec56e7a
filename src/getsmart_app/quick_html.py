"""Makes htpy quick enough that a screen can build all its HTML anew at every tap.

This alone reaches into htpy. tests/app/test_short_cuts.py fails on any other version than the one it knows.
"""

from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup, escape

_plain_call = h.BaseElement.__call__


@lru_cache(maxsize=512)
def _shelf(element: h.BaseElement, attributes: str) -> list[h.BaseElement]:
    return []


def _with_attributes(element: h.BaseElement, /, *args: Any, **kwargs: Any) -> h.BaseElement:
    """An element never changes, so one serves all who ask for the same attributes."""
    # Lists and dictionaries of classes have no hash, and their repr tells text from markup.
    kept = _shelf(element, repr((args, kwargs)))
    if not kept:
        kept.append(_plain_call(element, *args, **kwargs))
    return kept[0]


def _with_children(element: h.Element, children: h.Node) -> h.Element:
    """They are written at once. htpy would hand each tag up through two generators for every level."""
    # Markup's own constructor is a call in Python, for every element.
    return type(element)(element._name, element._attrs, str.__new__(Markup, _written(children)))


def _as_markup(node: h.Node) -> Markup:
    return str.__new__(Markup, _written(node))


def _written(node: Any) -> Any:
    kind = type(node)
    if kind is h.Element:
        return f"<{node._name}{node._attrs}>{_written(node._children)}</{node._name}>"
    if kind is Markup:
        return node
    if kind is tuple or kind is list:
        return "".join(map(_written, node))
    if kind is str:
        return escape(node)
    if kind is int:
        return str(node)
    if kind is h.Fragment:
        return _written(node._node)
    return "" if node is None or kind is bool else "".join(h.fragment[node].iter_chunks())


SHORT_CUTS = [
    (h.BaseElement, "__call__", _with_attributes),
    (h.Element, "__getitem__", _with_children),
    *((kind, name, _as_markup) for kind in (h.Element, h.Fragment) for name in ("__str__", "__html__")),
]


def take_short_cuts() -> None:
    for owner, name, quicker in SHORT_CUTS:
        setattr(owner, name, quicker)
