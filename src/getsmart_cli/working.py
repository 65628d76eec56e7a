"""`getsmart work`: prints the worked lines, each with what was done."""

from collections.abc import Iterator
from itertools import zip_longest

from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import Tree, is_statement
from getsmart_core.algebra.tutoring.balancing.notes import on_both_sides
from getsmart_core.algebra.tutoring.worked import working_of
from getsmart_core.algebra.tutoring.working import Layout, Step, Working
from getsmart_core.decks.reading.worksheets import bare_exercise
from getsmart_text import Texts
from getsmart_text.wording import line_of_maths


def board(texts: Texts, working: Working) -> Iterator[str]:
    """In an equation, what is done next stands beside a line. Elsewhere it is what was done to reach it."""
    steps = working.steps
    if working.layout is Layout.BALANCING:
        rows = [
            (_maths(texts, step.tree), _margin(texts, after), _note(texts, after) if after else "")
            for step, after in zip_longest(steps, steps[1:])
        ]
    else:
        rows = [(f"  {_maths(texts, steps[0].tree)}", "", "")]
        rows += [(f"= {_maths(texts, step.tree)}", "", _note(texts, step)) for step in steps[1:]]
    yield from _in_columns(rows)
    # A side that is a number already has nothing to work out.
    if check := [step for step in working.check if is_statement(step.tree)]:
        yield ""
        yield from _in_columns([(_maths(texts, step.tree), "", _note(texts, step)) for step in check])


def _in_columns(rows: list[tuple[str, str, str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "   ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width).rstrip()


def _maths(texts: Texts, tree: Tree) -> str:
    return line_of_maths(texts, one_line(tree, texts.decimal_sign))


def _margin(texts: Texts, step: Step | None) -> str:
    done = on_both_sides(step, texts.decimal_sign) if step else ""
    return done and f"| {line_of_maths(texts, done)}"


def _note(texts: Texts, step: Step) -> str:
    note = texts(step.note.key, by=_maths(texts, step.by) if step.by else "")
    conditions = step.conditions_text
    return texts("function.step.condition", note=note, conditions=conditions) if conditions else note


def print_working(texts: Texts, text: str) -> None:
    print("\n".join(board(texts, working_of(bare_exercise(text)))))
