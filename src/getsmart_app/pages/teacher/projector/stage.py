"""What the projector's screens share: the whole screen, with a rail along the top."""

import htpy as h

from getsmart_app.actions.anywhere import Go
from getsmart_app.widgets.controls import icon_button
from getsmart_app.widgets.page import heading
from getsmart_text import Texts


def stage(texts: Texts, name: str, title: str, above: str, rail: h.Node, *content: h.Node) -> h.Element:
    """The arrow leads to the address `above`."""
    back = icon_button(texts("back"), Go(above), "back")
    return h.main(f"#{name}.projected")[h.header[back, heading(title), rail], content]
