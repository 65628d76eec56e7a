"""What is drawn beside a function's working: a reading of its graph, or the pattern in its table.

And two unequal functions in one picture.
"""

from dataclasses import replace
from fractions import Fraction

import htpy as h

from getsmart_app.faces.curves import out_of_the_way, plotted, stroke
from getsmart_app.faces.graphs import X, Y, dots, label, on_grid, path, position
from getsmart_app.widgets.maths import formula, relation, sentence
from getsmart_core.algebra.exact.curves import decimal
from getsmart_core.algebra.notation.tree import PLUS, Tree
from getsmart_core.algebra.tutoring.working import Contrast, Pattern, Reading
from getsmart_text import Texts
from getsmart_text.speech import with_signs_spoken
from getsmart_text.wording import figure, listed

# In the drawing's units: a character, the room around a column's text, and a row.
_CHARACTER, _PADDING, _ROW = 10, 22, 30


def read_off(texts: Texts, reading: Reading) -> h.Node:
    """From the x axis to the curve, and from there to the y axis."""
    x, y = position(reading.plot.grid, reading.spot)
    guides = [path("from-x", f"M{x:g} 0V{y:g}"), path("to-y", f"M{x:g} {y:g}H0")]
    return plotted(texts, reading.plot, [guides, h.circle(".intercept", cx=f"{x:g}", cy=f"{y:g}", r=4)])


def with_pattern(texts: Texts, pattern: Pattern) -> h.Node:
    """Each change stands between the two numbers that it leads from and to."""
    xs, ys = (
        [figure(texts, each) if each is not None else "?" for each in column]
        for column in zip(*pattern.rows, strict=True)
    )
    changes = [[_change(texts, pattern.sign, each) for each in column] for column in pattern.changes]
    columns = [(X, xs), (Y, ys), *(("" if pattern.sign else X + " · " + Y, column) for column in changes)]
    left, parts = 0, list[h.Node]()
    for place, (heading, cells) in enumerate(columns):
        wide, depth = _CHARACTER * max(2 if place < 2 else 3, *map(len, cells)) + _PADDING, max(place - 1, 0)
        kind, top = f"change-{depth}" if depth else "", (1.7 + depth / 2 * bool(pattern.sign)) * _ROW
        parts += [label(kind, left + wide / 2, 0.7 * _ROW, heading)] if heading else []
        for row, cell in enumerate(cells):
            parts.append(label(kind, left + wide / 2, top + row * _ROW, cell))
            if depth and pattern.sign:
                parts.append(path(kind, f"M{left - 2} {top + (row - 0.54) * _ROW:g}q10 10 0 20m4-1-4 1v-4"))
        left += wide
        if place == 0:
            parts.append(path("rule", f"M{left} 2V{(len(xs) + 1) * _ROW}"))
        if place == 1:
            parts.append(path("rule", f"M2 {_ROW}H{left - 4}"))
    words = texts("curve.pattern" if pattern.sign else "curve.products", changes=listed(texts, changes[0]))
    return h.div(".pattern")[
        h.svg(
            viewBox=f"0 0 {left} {(len(xs) + 1) * _ROW + 2}",
            role="img",
            aria_label=with_signs_spoken(texts, words),
        )[parts]
    ]


def _change(texts: Texts, sign: str, number: Fraction) -> str:
    return ("" if sign == PLUS and number < 0 else sign) + figure(texts, number)


def in_contrast(texts: Texts, contrast: Contrast, formulas: tuple[Tree, Tree]) -> h.Element:
    """One is whole and one is dashed, so that they are told apart without colour."""
    grid, kinds = replace(contrast[0].grid, points=()), ("", "second")
    ((x, one),), ((_, other),) = (plot.grid.points for plot in contrast)
    strokes = [stroke(f"plot {kind}", plot) for kind, plot in zip(kinds, contrast, strict=True)]
    marks = [dots(f"dots {kind}", grid, plot.grid.points) for kind, plot in zip(kinds, contrast, strict=True)]
    picture = on_grid(texts, grid, texts("curve.both"), strokes, out_of_the_way(texts, grid, contrast), marks)
    return h.div(".contrast")[
        picture,
        h.ul[
            [
                h.li(class_=kind or None)[
                    formula(texts, tree, f"{name}(x)"), formula(texts, decimal(y), f"{name}({x})")
                ]
                for kind, name, tree, y in zip(kinds, "fg", formulas, (one, other), strict=True)
            ]
        ],
        h.p(".so")[sentence(texts, "unequal.so", values=relation(texts, decimal(one), "≠", decimal(other)))],
    ]
