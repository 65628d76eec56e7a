"""An enlarged card, over the place where it was tapped."""

import htpy as h

from app.parts.cards import card
from getsmart_core.decks.cards import Card
from getsmart_text import Texts


def lens(texts: Texts, shown: Card, x: int, y: int, *, far: bool) -> h.Element:
    return h.button(
        class_={"lens": True, "framed": True, "turned": far},
        style=f"--x:{x}px;--y:{y}px",
        data_do=f"shrink {'far' if far else 'near'}",
        title=texts("close"),
    )[card(texts, shown)]
