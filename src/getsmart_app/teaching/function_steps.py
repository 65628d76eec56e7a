"""The working for a function card, from its face to ax + b."""

import htpy as h
from markupsafe import Markup

from getsmart_app.faces.graphs import drawing, figure, label, position
from getsmart_app.widgets.maths import block, inline, sentence
from getsmart_app.widgets.remembering import remembered
from getsmart_core.algebra.exact.grids import grid_of, table_of
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.notation.tree import Tree
from getsmart_core.algebra.tutoring.solving import from_formula, from_graph, from_table, solved_for_y
from getsmart_core.algebra.tutoring.working import Step
from getsmart_core.cards.card import Card, Show
from getsmart_text import Texts
from getsmart_text.fitting import fit

LINE_EMS = 13

Row = tuple[Tree, Markup]


@remembered
def function_steps(texts: Texts, card: Card, simplification: tuple[Step, ...]) -> h.Node:
    """`simplification` is `deck.steps(card)`. It fills the width that it is given."""
    assert card.function
    rows = working(texts, card, simplification)
    tall = sum(fit(sides, LINE_EMS).height for sides, _ in rows)
    on_graph = card.show is Show.GRAPH
    return h.div(class_={"function-steps": True, "on-graph": on_graph})[
        drawing(texts, card.function, _triangle(texts, card.function)) if on_graph else None,
        h.ol(
            style=f"--rows:{len(rows)};--all-tall:{tall:.2f}", aria_label=texts("answer.worked"), tabindex=0
        )[(h.li[block(texts, sides, LINE_EMS), h.small[words]] for sides, words in rows)],
    ]


def working(texts: Texts, card: Card, simplification: tuple[Step, ...]) -> list[Row]:
    """Each line, with what was done to reach it."""
    statement, line = card.statement, card.function
    assert statement
    assert line
    if card.show is Show.GRAPH:
        lines = from_graph(line, grid_of(line).points)
    elif card.show is Show.TABLE:
        lines = from_table(line, table_of(line, card.level))
    elif not statement.solved:
        lines = solved_for_y(statement.sides)
    else:
        lines = from_formula(statement, simplification)
    return [(step.tree, _note(texts, step)) for step in lines]


def _note(texts: Texts, step: Step) -> Markup:
    note = sentence(texts, step.note.key, by=inline(texts, step.by) if step.by else "")
    conditions = ", ".join(f"{left} ≠ {right}" for left, right in step.conditions)
    return (
        sentence(texts, "function.step.condition", note=note, conditions=conditions) if conditions else note
    )


def _triangle(texts: Texts, line: Linear) -> h.Node:
    """The intercept marked, and the way from one point to the next: across, and then up or down."""
    grid = grid_of(line)
    first, second = sorted(grid.points)
    (left, start), (right, end) = position(grid, first), position(grid, second)
    dot = h.circle(".intercept", cx=0, cy=f"{position(grid, grid.points[0])[1]:g}", r=4)
    if not line.a:
        return dot
    run, rise = second[0] - first[0], second[1] - first[1]
    # The run's label goes outside the triangle.
    return [
        h.path(".triangle", d=f"M{left:g} {start:g}H{right:g}V{end:g}"),
        dot,
        label("leg", (left + right) / 2 + 3, start + (14 if rise > 0 else -5), figure(texts, run)),
        label("leg rise", right + 4, (start + end) / 2 + 5, ("+" if rise > 0 else "") + figure(texts, rise)),
    ]
