"""What a card shows between its corners."""

import htpy as h
from markupsafe import Markup, escape

from getsmart_app.faces.graphs import graph
from getsmart_app.faces.value_tables import value_table
from getsmart_app.widgets.maths import block, inline
from getsmart_core.cards.card import Card, Show
from getsmart_core.cards.face import Formula, Graph, ValueTable
from getsmart_text import Texts

# The width of the smallest card that is read, in em of the smallest type: 110 px at 18 px.
FACE_EMS = 6.1


def face(texts: Texts, shown: Card) -> h.Node:
    """It takes its size from `--card`, and is no higher than `--face-height` where that is set."""
    match shown.face:
        case Formula(tree):
            return h.span(".face-formula")[block(texts, tree, FACE_EMS)]
        case Graph(line):
            return graph(texts, line)
        case ValueTable(line, level):
            return value_table(texts, line, level)


def in_a_line(texts: Texts, shown: Card) -> Markup:
    """A face as part of a sentence."""
    if shown.show is Show.FORMULA:
        return inline(texts, shown.tree)
    return escape(texts(f"function.on.{shown.show}", card=f"{shown.rank}{shown.suit.symbol}"))
