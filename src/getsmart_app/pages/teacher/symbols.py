"""An icon for each of the teacher's pages, on a grid of 24."""

import htpy as h

from getsmart_app.widgets.icons import ICONS

_SYMBOLS = {
    "decks": "M4 7h11v14H4zM8.5 7V3.5H20V17h-5",
    "editor": ICONS["pencil"],
    "maker": "M10 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM18.5 2.5v5M16 5h5",
    "printing": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "guide": ICONS["book"],
    "backup": ICONS["download"],
}


def symbol(name: str) -> h.Element:
    return h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=_SYMBOLS[name])]
