"""The scratch pad: a sheet over one corner of the table. ink.js does the writing."""

from collections.abc import Iterable
from typing import NamedTuple

import htpy as h

from getsmart_app.widgets.controls import icon_button
from getsmart_app.widgets.icons import icon
from getsmart_text import Texts

CORNERS = ("bottom-right", "bottom-left", "top-left", "top-right")


class Pad(NamedTuple):
    """Ink belongs to a `sheet`, and comes back whenever that one is opened."""

    sheet: str
    corner: str = CORNERS[0]
    facing: str = "near"

    @staticmethod
    def read(text: str) -> "Pad":
        return Pad(*text.split())


SHARED = Pad("all")


def _opening(owners: str, pad: Pad) -> str:
    return " ".join(("pad", owners, *pad))


def pencil(texts: Texts, seats: Iterable[int], pad: Pad) -> h.Node:
    """Opens a pad for these seats; with none, for whoever sits at the table."""
    return icon_button(texts("pad"), _opening("".join(map(str, seats)), pad), "pencil", "pencil")


def scratch_pad(texts: Texts, owners: str, pad: Pad, occasion: str) -> h.Element:
    moved = pad._replace(corner=CORNERS[(CORNERS.index(pad.corner) + 1) % len(CORNERS)])
    classes = ["pad", pad.corner, pad.facing == "far" and "turned"]
    return h.aside(f"#pad-{owners}", class_=classes, aria_label=texts("pad"), tabindex=-1, data_focus=True)[
        h.div(f"#ink-{occasion}-{pad.sheet}.ink", data_live=True),
        h.div(".tools")[
            icon_button(texts("close"), f"no-pad {owners}", "close", "light", "Escape"),
            icon_button(texts("pad.move"), _opening(owners, moved), "swap", "light"),
            h.button(".button.square.light", data_wipe=True, aria_label=texts("pad.wipe"))[icon("erase")],
        ],
    ]
