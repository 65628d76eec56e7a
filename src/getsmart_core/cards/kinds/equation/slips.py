"""The slip behind a wrong solution: one made in a line of the card's working, with sound steps after it."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.forms import in_form
from getsmart_core.algebra.exact.solutions import Solutions, coefficients, solutions
from getsmart_core.algebra.exact.surds import TooIntricate
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.relations import EQUALS, Relation, relation
from getsmart_core.algebra.notation.tree import (
    PLUS,
    TIMES,
    Brackets,
    Letter,
    Product,
    Quotient,
    Sum,
    Tree,
    has_letters,
    letters_in,
    number,
    walk,
)
from getsmart_core.algebra.tutoring.balancing.notes import TURNING
from getsmart_core.algebra.tutoring.balancing.sides import terms_in
from getsmart_core.algebra.tutoring.diagnosis import diagnose_step, diagnose_value
from getsmart_core.algebra.tutoring.lines import LineCheck
from getsmart_core.algebra.tutoring.lines.faults import slip_in_solutions
from getsmart_core.algebra.tutoring.slips import Misreading, equations, signs
from getsmart_core.algebra.tutoring.slips.order import BRACKET_FIRST_TERM
from getsmart_core.algebra.tutoring.solving import Action
from getsmart_core.algebra.tutoring.working import Step
from getsmart_core.cards.hints import Doubted, Hint, Named
from getsmart_core.cards.kinds.equation.exercise import Exercise

_X = Letter("x")
# These fit wherever two solutions look alike, so any other slip says more.
_FAINT = equations.SIGN_LOST, equations.TURNED_FOR_NOTHING
_WITH_SIGNS = signs.ACROSS_ZERO.id, signs.TURNED_ROUND.id
Slipped = Iterator[tuple[str, Relation]]


class _Found(NamedTuple):
    slip: str
    misreading: Misreading | None = None


def solution_hint(exercise: Exercise, value: Fraction) -> Hint:
    given = relation(Letter(letters_in(exercise.line)[0]), EQUALS, in_form(value, exercise.form))
    return _hint(_behind(exercise, Exercise(given)), given) or Doubted(None, (given,), ("hint.put-back",))


def line_hint(exercise: Exercise, given: Tree, check: LineCheck) -> Hint:
    """After a wrong line that was given as the answer. `check` is of it as the card's next line."""
    found = _behind(exercise, Exercise(given)) or (
        _Found(check.slip, check.misreading) if check.slip else None
    )
    if hint := _hint(found, given):
        return hint
    if exercise.drawn:
        return Doubted(None, (given,), ("hint.first.read-off",))
    if exercise.solutions.roots is None and exercise.solutions.ends:
        return Doubted(None, (given,), ("hint.try-both-sides",))
    return Doubted(None, (given,), ("hint.put-back" if has_letters(given) else "hint.try-in-lines",))


def match_hint(first: Exercise, second: Exercise) -> Hint | None:
    """Where a slip in solving either gives the solutions of the other."""
    found = filter(None, (_behind(first, second), _behind(second, first)))
    return _hint(min(found, key=lambda each: each.slip in _FAINT, default=None))


def _hint(found: _Found | None, *given: Tree) -> Hint | None:
    if not found:
        return None
    if found.misreading:
        return Named(found.slip, found.misreading)
    words = "hint.signs-on-the-way" if found.slip == equations.SIGN_LOST else f"hint.{found.slip}"
    return Doubted(found.slip, given, (words,))


def _behind(exercise: Exercise, taken: Exercise) -> _Found | None:
    with suppress(TooIntricate):
        if slip := slip_in_solutions(exercise.solutions, taken.solutions, to_turn=_has_to_turn(exercise)):
            return _Found(slip)
        if exercise.drawn:
            return None
        slip = _outcomes(exercise).get(taken.solutions)
        if slip and slip not in _FAINT:
            return _Found(slip)
        found = _in_a_bracket(exercise.line, taken.solutions) or _in_the_numbers(exercise, taken)
        return found or (_Found(slip) if slip else None)
    return None


def _has_to_turn(exercise: Exercise) -> bool | None:
    """None of a drawing, and where the solutions have several ends, since no one sign decides those."""
    if exercise.drawn or exercise.solutions.roots is not None or len(exercise.solutions.ends) != 1:
        return None
    return any(step.note in TURNING for step in exercise.working.steps)


@lru_cache(maxsize=64)
def _outcomes(exercise: Exercise) -> dict[Solutions, str]:
    """Where two slips lead to the same solutions, the commoner one is listed first and has them."""
    found: dict[Solutions, str] = {}
    steps = exercise.working.steps
    for slip, line in (*_in_collecting(steps), *_in_clearing(steps), *_in_dividing(steps)):
        if solutions(line).ends:
            found.setdefault(solutions(line), slip)
    return found


def _linear(step: Step) -> tuple[Fraction, Fraction, Fraction, Fraction] | None:
    """Of ax + b against cx + d, with no brackets left."""
    if not isinstance(step.tree, Relation) or any(
        isinstance(node, Brackets) and has_letters(node) for node in walk(step.tree)
    ):
        return None
    left, right = map(coefficients, step.tree.operands)
    if left is None or right is None or left[2:] or right[2:]:
        return None
    (b, a, *_), (d, c, *_) = ([*side, Fraction(0)] for side in (left, right))
    return a, b, c, d


def _line(a: Fraction, step: Step, b: Fraction) -> Relation:
    """ax against b, with the sign that the step has."""
    assert isinstance(step.tree, Relation)
    return relation(Product((Brackets(number(a)), _X), (TIMES,)), step.tree.sign, number(b))


def _in_collecting(steps: tuple[Step, ...]) -> Slipped:
    for step, after in pairwise(steps):
        if after.note in (Action.ADD, Action.SUBTRACT) and (sizes := _linear(step)):
            a, b, c, d = sizes
            for letters, numbers in ((a - c, d + b), (a + c, d - b), (a + c, d + b)):
                yield equations.MOVED_WITH_SIGN, _line(letters, step, numbers)
            yield equations.ONE_SIDE, _line(a - c, step, d)
            return


def _in_clearing(steps: tuple[Step, ...]) -> Slipped:
    """Only the fractions are multiplied."""
    first, by = steps[0].tree, steps[1].by if steps[1:] and steps[1].note is Action.MULTIPLY else None
    if not (isinstance(first, Relation) and by and len([*terms_in(first.left), *terms_in(first.right)]) > 2):
        return

    def cleared(side: Tree) -> Tree:
        terms = [
            Product((Brackets(by), Brackets(term)), (TIMES,))
            if any(isinstance(node, Quotient) for node in walk(term))
            else term
            for term in terms_in(side)
        ]
        return Sum((*terms, number(0)), (PLUS,) * len(terms))

    yield equations.ONE_TERM, relation(cleared(first.left), first.sign, cleared(first.right))


def _in_dividing(steps: tuple[Step, ...]) -> Slipped:
    """From the first line that is ax against b."""
    for step in steps:
        match _linear(step):
            case (a, 0, 0, b) if a and b:
                size = Fraction(1 if a > 0 else -1)
                yield equations.SIGN_LOST, _line(a, step, -b)
                if abs(a) != 1:
                    shown = 1 / a if a.numerator == 1 else a
                    yield equations.OPPOSITE_OPERATION, _line(1 / a, step, b)
                    yield equations.OPPOSITE_OPERATION, _line(size, step, size * (b - shown))
                    yield equations.UPSIDE_DOWN, _line(size, step, size * a / b)
                    yield equations.ONE_SIDE, _line(size, step, size * b)
                return


def _in_a_bracket(line: Tree, got: Solutions) -> _Found | None:
    if not isinstance(line, Relation):
        return None
    for at, side in enumerate(line.operands):

        def leads_there(taken: Tree, at: int = at) -> bool:
            return solutions(line.with_parts([line.left, taken] if at else [taken, line.right])) == got

        if found := diagnose_step(side, None, leads_there, [BRACKET_FIRST_TERM]):
            return _Found(found.slip, found.misreading)
    return None


def _in_the_numbers(exercise: Exercise, taken: Exercise) -> _Found | None:
    """A slip with the signs in working out the 4 − 10 of 2x = 4 − 10."""
    if (root := taken.root) is None:
        return None
    for step in exercise.working.steps:
        match step.tree, _linear(step):
            case Relation((_, Sum() as right)), (a, 0, 0, b) if not has_letters(right) and a * root != b:
                found = diagnose_value(Expression("", right), 0, 0, a * root, one_line(number(a * root)))
                if found and found.slip in _WITH_SIGNS:
                    return _Found(found.slip, found.misreading)
    return None
