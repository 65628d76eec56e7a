"""The one drawing of any working: each line, with what was done to reach it."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from getsmart_app.faces.graphs import graph
from getsmart_app.teaching.number_line import jump_on_line
from getsmart_app.widgets.maths import block, inline, relation, sentence
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.notation.parser import read_tree
from getsmart_core.algebra.notation.tree import Tree, is_statement
from getsmart_core.algebra.tutoring.working import Figure, Jump, Layout, Note, Pattern, Reading, Step, Working
from getsmart_core.later import later
from getsmart_text import Texts
from getsmart_text.mathml import fit
from getsmart_text.speech import spoken

with later():
    from getsmart_app.teaching.figures import read_off, with_pattern
    from getsmart_core.algebra.tutoring.balancing import notes
    from getsmart_text.prose import quoted

LINE_EMS = {Layout.VALUE: 15, Layout.SIMPLIFYING: 14.5, Layout.EQUATIONS: 13, Layout.BALANCING: 15}
# The height of a figure under the lines, as the style sheet sets it.
_FIGURE_EMS = 2.6


class Row(NamedTuple):
    tree: Tree
    note: h.Node = None
    shown: bool = True
    look: str = ""


def steps(texts: Texts, working: Working) -> h.Element:
    layout, ems = working.layout, LINE_EMS[working.layout]
    if layout is Layout.BALANCING:
        return _board(texts, working)
    figure = _figure(texts, working.figure)
    under = figure and h.li(".figure")[figure]
    cut = len(working.steps) - working.after_figure
    if layout is Layout.SIMPLIFYING:
        lines = [
            h.li[line(texts, "=" if index else "", step.tree, ems), h.small[note_of(texts, step, layout)]]
            for index, step in enumerate(working.steps)
        ]
        return h.ol(".working", aria_label=texts("simplify.title"))[lines[:cut], under, lines[cut:]]
    # These two are sized to fill a side's panel.
    sign = h.math[h.mo["="]] if layout is Layout.VALUE else None
    rows = [
        h.li[sign, block(texts, step.tree, ems), h.small[note_of(texts, step, layout)]]
        for step in working.steps
    ]
    tall = sum(fit(step.tree, ems).height for step in working.steps)
    if layout is Layout.VALUE:
        sized = _sized(texts, len(rows), tall + (_FIGURE_EMS if figure else 0))
        return h.ol(".steps", sized)[rows[:cut], under, rows[cut:]]
    return h.div(class_={"function-steps": True, "on-graph": bool(figure)})[
        figure, h.ol(_sized(texts, len(rows), tall))[rows]
    ]


def row_by_row(texts: Texts, rows: Sequence[Row], ems: float, *, numbered: bool = False) -> h.Element:
    """For a class: rows to come hold their place, and the type is as large as all the rows allow."""
    fits = [fit(row.tree, ems) for row in rows]
    tall, widest = sum(max(each.height, 1.2) for each in fits), max(each.width for each in fits)
    lines = [
        h.li(
            class_=[row.look, {"to-come": not row.shown}],
            style=f"flex-grow:{max(size.height, 1.2) + 0.6:.2f}",
        )[
            numbered and h.b(".number")[at + 1],
            row.shown
            and [
                h.math(class_={"first": not at or is_statement(rows[at - 1].tree)})[h.mo["="]]
                if not is_statement(row.tree)
                else None,
                block(texts, row.tree, ems),
                row.note and h.small[row.note],
            ],
        ]
        for at, (row, size) in enumerate(zip(rows, fits, strict=True))
    ]
    noted = any(row.note for row in rows)
    style = f"--rows:{len(rows)};--all-tall:{tall:.2f};--widest:{widest:.2f}"
    return h.div(".lined")[h.ol(class_={"noted": noted}, style=style, aria_live="polite")[lines]]


def _board(texts: Texts, working: Working) -> h.Element:
    """What is done next stands beside each line, and the check under the solution."""
    ems, lines = LINE_EMS[Layout.BALANCING], working.steps
    rows = [
        h.li(class_={"solved": not after})[
            block(texts, step.tree, ems),
            _margin(texts, after)
            if after
            else len(lines) == 1 and step.note is not Note.CARD and _remark(texts, step),
        ]
        for step, after in zip_longest(lines, lines[1:])
    ]
    # A side that is just a number needs no row.
    check = [step for step in working.check if is_statement(step.tree)]
    rows += [h.li(".check")[block(texts, step.tree, ems), _remark(texts, step)] for step in check]
    tall = sum(fit(step.tree, ems).height for step in (*lines, *check))
    return h.ol(".steps.balancing", _sized(texts, len(rows), tall))[rows]


def _margin(texts: Texts, step: Step) -> h.Node:
    """`| − 5` says it all, unless the sign is turned or a condition comes with it."""
    sign, _, by = notes.on_both_sides(step).partition(" ")
    if not (sign and step.by):
        return _remark(texts, step)
    beside = step.conditions_text
    return [
        h.span(".margin", aria_hidden="true")[h.math[h.mo(lspace=0)[sign]], inline(texts, read_tree(by))],
        h.span(".unseen")[texts(step.note.key, by=spoken(texts, step.by)), " ", beside],
        h.small(class_={"turned-sign": step.note in notes.TURNING}, aria_hidden="true")[
            texts("solve.turn") if step.note in notes.TURNING else beside
        ],
    ]


def _remark(texts: Texts, step: Step) -> h.Element:
    return h.small[note_of(texts, step, Layout.BALANCING)]


def _sized(texts: Texts, rows: int, tall: float) -> dict[str, str]:
    return {
        "style": f"--rows:{rows};--all-tall:{tall:.2f}",
        "aria-label": texts("answer.worked"),
        "tabindex": "0",
    }


def _figure(texts: Texts, figure: Figure | None) -> h.Node:
    return jump_on_line(texts, figure) if isinstance(figure, Jump) else beside_working(texts, figure)


def beside_working(texts: Texts, figure: Figure | None) -> h.Node:
    """A function's graph or table, with the working drawn in."""
    match figure:
        case Linear():
            return graph(texts, figure, worked=True)
        case Reading():
            return read_off(texts, figure)
        case Pattern():
            return with_pattern(texts, figure)
    return None


def line(texts: Texts, sign: str, tree: Tree, ems: float) -> h.Element:
    return h.div(".line")[h.math[h.mo(lspace=0, rspace=0)[sign]] if sign else None, block(texts, tree, ems)]


def note_of(texts: Texts, step: Step, layout: Layout) -> h.Node:
    words = quoted(texts, step.cited) if step.cited else ""
    note = sentence(texts, step.note.key, by=inline(texts, step.by) if step.by else "", words=words)
    if not step.conditions:
        return note
    if layout is not Layout.SIMPLIFYING:
        return sentence(texts, "function.step.condition", note=note, conditions=step.conditions_text)
    each = (relation(texts, read_tree(left), "≠", read_tree(right)) for left, right in step.conditions)
    return [
        note,
        h.span(".condition")[sentence(texts, "simplify.condition", conditions=Markup(", ").join(each))],
    ]
