"""An enlarged card, over the place where it was tapped."""

import htpy as h

from getsmart_app.actions.table import Enlarge, Half, Shrink
from getsmart_app.faces.cards import card
from getsmart_app.teaching.comparing import show_steps
from getsmart_app.widgets.controls import speaker
from getsmart_core.cards.card import Card
from getsmart_text import Texts
from getsmart_text.speech import card_name


def lens(texts: Texts, shown: Card, up: Enlarge, *, may_ask: bool) -> h.Element:
    """`may_ask` is for a player with support, who gets the card's working without missing first."""
    classes = {"lens": True, "framed": True, "turned": up.half is Half.FAR}
    label = texts("enlarged", card=card_name(texts, shown))
    return h.aside(class_=classes, style=f"--x:{up.x}px;--y:{up.y}px", aria_label=label)[
        h.button(
            f"#lens-{up.half}-{shown.code}",
            data_do=Shrink(up.half),
            data_key="Escape",
            data_focus=True,
            title=texts("close"),
        )[card(texts, shown)],
        speaker(texts, ".lens"),
        may_ask and show_steps(texts, [shown], half=up.half, label="show-me"),
    ]
