"""Plants one slip in the finding of a line, if a pupil who came to that line would be told of it."""

from collections.abc import Iterator, Sequence

from getsmart_core.algebra.exact.equations import Equation, equation, form_of
from getsmart_core.algebra.exact.functions import called
from getsmart_core.algebra.exact.grids import grid_of, table_of
from getsmart_core.algebra.exact.lines import Linear, amount, sum_of
from getsmart_core.algebra.notation.tree import Letter, Tree
from getsmart_core.algebra.tutoring.solving import Action, from_graph, from_table, solved_for_y
from getsmart_core.algebra.tutoring.working import Done, Step
from getsmart_core.cards.hints import Doubted, Planted
from getsmart_core.cards.kinds.function.slips import LINE_SLIPS, Shown, line_hint


def planted_in_line(shown: Shown, steps: Sequence[Step]) -> Iterator[Planted]:
    for slip, leads_to in LINE_SLIPS.items():
        for wrong in leads_to(shown, shown.line):
            told = line_hint(shown, wrong)
            if isinstance(told, Doubted) and told.slip == slip:
                lines = (_solving if shown.way == "equation" else _reading)(shown, steps, wrong)
                if lines:
                    at = next(at for at, step in enumerate(steps) if step.tree != lines[at])
                    yield Planted(tuple(lines), at, slip, told)


def _reading(shown: Shown, steps: Sequence[Step], wrong: Linear) -> list[Tree]:
    """Where a and b are read one by one. If both are wrong, they were read well and then swapped."""
    line, notes = shown.line, [step.note for step in steps]
    if notes not in (
        [Action.CROSSING, Action.TRIANGLE, Action.FUNCTION],
        [Action.SLOPE, Action.AT_ZERO, Action.FUNCTION],
    ):
        return []
    changed: dict[Done, Tree] = {Action.FUNCTION: equation(called(), wrong.tree)}
    if wrong.a == line.a:
        changed |= dict.fromkeys((Action.CROSSING, Action.AT_ZERO), equation(Letter("b"), amount(wrong.b)))
    elif wrong.b == line.b:
        on_graph, table = Action.TRIANGLE in notes, table_of(line, shown.level)
        (x, y), (next_x, next_y) = (
            grid_of(line).points if on_graph else [each for each in table if each[0] >= 0][:2]
        )
        spots = [(x, next_y), (next_x, y)] if wrong.a == -line.a else [(y, x), (next_y, next_x)]
        slope = from_graph(wrong, spots)[1] if on_graph else from_table(wrong, spots)[0]
        changed[slope.note] = slope.tree
    return [changed.get(step.note, step.tree) for step in steps]


def _solving(shown: Shown, steps: Sequence[Step], wrong: Linear) -> list[Tree]:
    """The last division is left out, or the x-term is moved with its sign."""
    lines = [step.tree for step in steps]
    for at, after in enumerate(lines[1:], 1):
        before = lines[at - 1]
        assert isinstance(before, Equation)
        assert isinstance(after, Equation)
        was, right = form_of(before.right), form_of(after.right)
        if was is None or right is None:
            continue
        if steps[at].note is Action.DIVIDE and wrong == Linear(was.x, was.number):
            return [*lines[:at], equation(called(), before.right)]
        moved = steps[at].note in (Action.ADD, Action.SUBTRACT) and right.x and not (was.x or right.y)
        if moved and wrong == Linear(-shown.line.a, shown.line.b):
            slipped = equation(after.left, sum_of([(-right.x, "x"), (right.number, "")]))
            return [*lines[:at], *(step.tree for step in solved_for_y(slipped))]
    return []
