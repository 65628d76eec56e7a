"""What a class found hard in one lesson. It shows no name, so it is safe to project."""

import htpy as h

from getsmart_app.faces.cards import between, card
from getsmart_app.pages.progress.slips import shown_slip
from getsmart_app.teaching.working import working_on_throw
from getsmart_core.classroom.overview import Overview
from getsmart_text import Texts


def overview_screen(texts: Texts, found: Overview, *, on_paper: bool) -> h.Node:
    """What was done `on_paper` was not checked, so finding nothing wrong then says nothing."""
    texts = texts.about(found.reteach[0].deck.kind) if found.reteach else texts

    def how_often(tables: int, times: int) -> h.Element:
        words = texts("overview.how-often", count=times, tables=tables, all=found.tables)
        return h.span(".often")[h.small[words], h.i(style=f"--share:{100 * tables // found.tables}%")]

    cards = [
        h.li(".box")[
            h.header[card(texts, each.card), how_often(each.tables, each.times)],
            working_on_throw(texts, each.deck, each.card, each.throw),
        ]
        for each in found.reteach
    ]
    slips = [h.li[shown_slip(texts, slip), how_often(*counts)] for slip, *counts in found.slips]
    pairs = [
        h.li[
            h.div[card(texts, first), between(texts, type(first), equal=False), card(texts, second)],
            how_often(*counts),
        ]
        for (first, second), *counts in found.pairs
    ]
    figures = [texts("results.tables", count=found.tables), texts("overview.pupils", count=found.pupils)]
    if found.asked:
        figures.append(texts("overview.right", right=found.right, asked=found.asked))
    lead = h.div(".lead")[h.h2[texts("overview.reteach")], h.p[" · ".join(figures)]]
    if not (found.asked or cards or slips or pairs):
        return [lead, h.p(".box.nothing")[texts("overview.nothing-checked")]]
    none = "overview.no-checked-cards" if on_paper else "overview.no-cards"
    return [
        lead,
        h.ol(".reteach")[cards] if cards else h.p(".box.nothing")[texts(none)],
        h.div(".halves.lesser")[
            h.section(".box")[
                h.h2[texts("overview.slips")],
                h.ol(".common-slips")[slips] if slips else h.p[texts("overview.no-slips")],
            ],
            h.section(".box")[
                h.h2[texts("overview.pairs")],
                h.ol(".confused")[pairs] if pairs else h.p[texts("overview.no-pairs")],
            ],
        ],
    ]
