"""An enlarged card, over the place where it was tapped."""

import htpy as h

from app.parts.cards import card
from app.parts.comparing import show_steps
from getsmart_core.decks.cards import Card
from getsmart_text import Texts


def lens(texts: Texts, shown: Card, x: int, y: int, *, far: bool, may_ask: bool) -> h.Element:
    """`may_ask` is for a player with support, who gets the card's working without missing first."""
    close = f"shrink {'far' if far else 'near'}"
    return h.aside(class_={"lens": True, "framed": True, "turned": far}, style=f"--x:{x}px;--y:{y}px")[
        h.button(data_do=close, data_key="Escape", title=texts("close"))[card(texts, shown)],
        may_ask and show_steps(texts, [shown], far=far, label="show-me"),
    ]
