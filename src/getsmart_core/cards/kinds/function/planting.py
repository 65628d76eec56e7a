"""Plants one slip in the finding of a line, if a pupil who came to that line would be told of it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from getsmart_core.algebra.exact.equations import Equation, equation, form_of
from getsmart_core.algebra.exact.functions import called
from getsmart_core.algebra.exact.lines import Linear, amount, sum_of
from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import Letter, Quotient, Sum, Tree
from getsmart_core.algebra.tutoring.solving import Action, solved_for_y
from getsmart_core.algebra.tutoring.working import Step
from getsmart_core.cards.hints import Doubted, Planted
from getsmart_core.cards.kinds.function.slips import LINE_SLIPS, Shown, line_hint

_A, _B = Letter("a"), Letter("b")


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
    line, read = (
        shown.line,
        {step.tree.left: step.tree for step in steps[:-1] if isinstance(step.tree, Equation)},
    )
    if len(steps) != 3 or read.keys() != {_A, _B}:
        return []
    if wrong.a == line.a:
        # Such a graph begins at the y-axis, and need not show where the line meets the other.
        if shown.measured and wrong.b:
            return []
        read[_B] = equation(_B, amount(wrong.b))
    elif wrong.b == line.b:
        slopes = [each for each in _slopes(read[_A].operands[1]) if constant(each) == wrong.a]
        if not slopes:
            return []
        read[_A] = equation(_A, *{one_line(each): each for each in (slopes[0], amount(wrong.a))}.values())
    return [*read.values(), equation(called(), wrong.tree)]


def _slopes(right: Tree) -> Iterator[Tree]:
    """Wrong ones with the right one's own numbers: subtracted the wrong way round, upside down, undivided."""
    if not isinstance(right, Quotient):
        yield _opposite(right)
        return
    rise, run = right.numerator, right.denominator
    yield Quotient(_opposite(rise), run)
    if constant(rise):
        yield Quotient(run, rise)
    yield rise


def _opposite(change: Tree) -> Tree:
    if isinstance(change, Sum):
        return Sum(change.operands[::-1], change.signs)
    return amount(-(constant(change) or Fraction(0)))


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
