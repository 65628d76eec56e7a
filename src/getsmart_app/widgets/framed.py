"""The warning that a learning platform's frame may keep nothing, with the way out of it."""

import htpy as h

from getsmart_app.actions.anywhere import StayInFrame
from getsmart_app.widgets.controls import icon_button
from getsmart_text import Texts

# A tab has storage of its own, so only an address that names nothing stored is of use there.
PORTABLE = ("#play?", "#lesson?")


def own_tab(site: str, opened_at: str) -> str:
    return site + (opened_at if opened_at.lower().startswith(PORTABLE) else "")


def frame_warning(texts: Texts, address: str) -> h.Element:
    """The site's address is spelled out too, since a sandboxed frame may be allowed to open no tab."""
    return h.aside("#framed.notice", role="alert")[
        h.div[
            h.p[texts("framed.warning")],
            h.a(".button.primary", href=address, target="_blank", rel="noopener")[texts("boot.own-tab")],
            h.small[texts("framed.address", address=address.partition("#")[0])],
        ],
        icon_button(texts("close"), StayInFrame(), "close", "light"),
    ]
