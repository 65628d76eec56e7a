"""QR codes to show, and the camera that reads them."""

from itertools import groupby
from typing import Any

import htpy as h
import segno
from markupsafe import Markup

from getsmart_app.actions.pages import UseCamera
from getsmart_app.widgets.controls import button
from getsmart_text import Texts

# Much finer, and a module has fewer than five pixels on a projector 650 high.
FINEST_VERSION = 22
QUIET_ZONE = 4


def qr_path(*pieces: str) -> tuple[int, str] | None:
    """The code's width and its dark modules, or None where it would be too fine to scan.

    Each piece is packed by itself, and one of only capitals and digits takes two thirds of the room.
    """
    content: Any = [piece for piece in pieces if piece]
    try:
        code = segno.make_qr(content, error="l")
    except segno.DataOverflowError:
        return None
    if int(code.version) > FINEST_VERSION:
        return None
    strokes = []
    for y, row in enumerate(code.matrix, QUIET_ZONE):
        x = QUIET_ZONE
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                strokes.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return len(code.matrix) + 2 * QUIET_ZONE, "".join(strokes)


def qr_code(label: str, drawn: tuple[int, str]) -> Markup:
    width, path = drawn
    return Markup(h.svg(".qr", viewBox=f"0 0 {width} {width}", role="img", aria_label=label)[h.path(d=path)])


def camera(texts: Texts, state: str) -> h.Node:
    """`state` is the last `UseCamera`'s. While it is on the page and on, scan.js sends `Scanned`."""
    if state == "on":
        label = texts("camera.picture")
        return h.div(".camera")[
            h.div("#camera", data_live=True, data_scan=True, role="img", aria_label=label),
            button(texts("camera.off"), UseCamera("off"), "light", "close"),
        ]
    return h.div(".camera")[
        h.div(".shut")[button(texts("camera.on"), UseCamera("on"), "primary", "qr")],
        state != "off" and h.p(".fault", role="alert")[texts(f"camera.{state}")],
    ]
