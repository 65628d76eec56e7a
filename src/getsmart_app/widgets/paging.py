"""A long list, a page at a time. The address says which, so the browser's Back leads to the same one."""

from collections.abc import Collection
from itertools import islice
from typing import TypeVar

import htpy as h

from getsmart_app.links import Address
from getsmart_app.widgets.controls import button, going
from getsmart_text import Texts

T = TypeVar("T")
PAGE_LENGTH = 10


def paged(texts: Texts, address: Address, items: Collection[T]) -> tuple[list[T], h.Node]:
    """This page's items, and the way to the others."""
    last, asked = max(1, -(-len(items) // PAGE_LENGTH)), address.keys.get("part", "")
    number = min(max(int(asked[:9]), 1), last) if asked.isdecimal() else 1

    def turning(label: str, to: int) -> h.Node:
        there = to != number and 1 <= to <= last
        return button(
            label, going(address.page, **{**address.keys, "part": str(to)}) if there else None, "light"
        )

    return [*islice(items, (number - 1) * PAGE_LENGTH, number * PAGE_LENGTH)], last > 1 and h.div(".paging")[
        turning(texts("paging.first"), 1),
        turning(texts("paging.previous"), number - 1),
        h.p[texts("paging.place", number=number, last=last)],
        turning(texts("paging.next"), number + 1),
        turning(texts("paging.last"), last),
    ]
