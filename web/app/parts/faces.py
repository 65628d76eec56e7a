"""What a card shows between its corners."""

import htpy as h

from app.parts.maths import block, inline
from getsmart_core.decks.cards import Card
from getsmart_text import Texts

# The width of the smallest card that is read, in em of the smallest type: 110 px at 18 px.
FACE_EMS = 6.1


def face(texts: Texts, shown: Card) -> h.Node:
    return block(texts, shown.expression.tree, FACE_EMS)


def in_a_line(texts: Texts, shown: Card) -> h.Node:
    """A face as part of a sentence."""
    return inline(texts, shown.expression.tree)
