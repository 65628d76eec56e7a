"""A function as a table of four values."""

import htpy as h

from getsmart_app.faces.graphs import X, Y, figure
from getsmart_app.widgets.remembering import remembered
from getsmart_core.algebra.exact.grids import table_of
from getsmart_core.algebra.exact.lines import Linear
from getsmart_text import Texts


@remembered
def value_table(texts: Texts, line: Linear, level: int) -> h.Node:
    """The style sheet sizes it from its width in em: `--wide` when upright, and `--long` when lying down."""
    rows = [[figure(texts, number) for number in spot] for spot in table_of(line, level)]
    wide = sum(max(map(_ems, column)) + 1 for column in zip(*rows, strict=True))
    long = sum(max(map(_ems, row)) + 0.4 for row in rows) + 1
    return h.div(".value-table", style=f"--wide:{wide:.1f};--long:{long:.1f}")[
        h.table(aria_label=texts("function.table"))[
            h.tbody[h.tr[h.th[X], h.th[Y]], (h.tr[h.td[x], h.td[y]] for x, y in rows)]
        ]
    ]


def _ems(text: str) -> float:
    return 0.5 * len(text) + 0.25 * text.count("−")
