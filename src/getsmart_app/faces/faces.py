"""What a card shows between its corners."""

import htpy as h
from markupsafe import Markup, escape

from getsmart_app.faces.graphs import X, Y, graph
from getsmart_app.faces.pictures import point_on_line, shaded_parts
from getsmart_app.widgets.maths import block, inline
from getsmart_app.widgets.remembering import remembered
from getsmart_core.algebra.exact.grids import Plot, Spot
from getsmart_core.cards.card import Card, Show
from getsmart_core.cards.face import Formula, Graph, NumberLine, Picture, Prose, ValueTable
from getsmart_core.later import later
from getsmart_text import Texts
from getsmart_text.wording import figure

with later():
    from getsmart_app.faces.curves import plotted
    from getsmart_app.faces.prose import in_words
    from getsmart_text.prose import unit_words

# The width of the smallest card that is read, in em of the smallest type: 110 px at 18 px.
FACE_EMS = 6.1


@remembered
def face(texts: Texts, shown: Card) -> h.Node:
    """It takes its size from `--card`, and is no higher than `--face-height` where that is set."""
    match shown.face:
        case Formula(tree):
            return h.span(".face-formula")[block(texts, tree, FACE_EMS)]
        case Prose(text):
            return in_words(texts, text)
        case Graph(line):
            return graph(texts, line)
        case Plot() as plot:
            return plotted(texts, plot)
        case ValueTable(spots, units):
            return value_table(texts, spots, units)
        case Picture() as picture:
            return shaded_parts(texts, picture)
        case NumberLine() as number_line:
            return point_on_line(texts, number_line)


def in_a_line(texts: Texts, shown: Card) -> Markup:
    """A face as part of a sentence."""
    if shown.show is Show.FORMULA:
        return inline(texts, shown.tree)
    return escape(texts(f"face.on.{shown.show}", card=f"{shown.rank}{shown.suit.symbol}"))


def value_table(texts: Texts, spots: tuple[Spot, ...], units: tuple[str, ...] = ()) -> h.Node:
    """The style sheet sizes it from its width in em: `--wide` when upright, and `--long` when lying down."""
    rows = [[figure(texts, number) for number in spot] for spot in spots]
    units = tuple(unit_words(texts, unit) for unit in units)
    # A unit is set smaller, and closer to the rule.
    heads = [_ems(unit) - 0.6 for unit in units] or [0, 0]
    columns = zip(heads, zip(*rows, strict=True), strict=True)
    wide = sum(max(head, *map(_ems, column)) + 1 for head, column in columns)
    beside = max(
        (0.9 * _ems(unit) + 0.25 * (1 + unit.count("m") + unit.count("w")) for unit in units), default=0.9
    )
    long = sum(max(map(_ems, row)) + 0.3 for row in rows) + beside
    names = [h.th(".unit")[unit] for unit in units] or [h.th[X], h.th[Y]]
    return h.div(".value-table", style=f"--wide:{wide:.1f};--long:{long:.1f}")[
        h.table(aria_label=texts("function.table"))[
            h.tbody[h.tr[names], (h.tr[h.td[x], h.td[y]] for x, y in rows)]
        ]
    ]


def _ems(text: str) -> float:
    return 0.5 * len(text) + 0.25 * text.count("−")
