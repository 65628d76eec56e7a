"""Where a low score is good, the result must say that a game was cut short, and what that cost."""

import htpy as h

from getsmart_app.widgets.icons import icon


def unfinished(explanation: str) -> h.Element:
    return h.p(".unfinished")[icon("info"), h.span[explanation]]
