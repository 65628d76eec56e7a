"""The heading that an equation or an inequality gets in a summary, and the first thing to do with it."""

from collections.abc import Callable

from getsmart_core.algebra.notation.relations import EQUALS, Relation
from getsmart_core.algebra.notation.tree import (
    DIVIDED,
    Absolute,
    Brackets,
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Sum,
    Tree,
    has_letters,
    walk,
)
from getsmart_core.algebra.tutoring.balancing.notes import Balancing
from getsmart_core.cards.kinds.equation.exercise import Exercise
from getsmart_core.cards.kinds.topics import divisors

Mark = Callable[[Exercise], bool]


def _has(mark: Callable[[Tree], bool]) -> Mark:
    return lambda exercise: any(map(mark, walk(exercise.line)))


def _is_of_higher_degree(node: Tree) -> bool:
    if isinstance(node, Product):
        return sum(has_letters(part) for sign, part in node.links if sign != DIVIDED) > 1
    return isinstance(node, Power | Root | Absolute) and has_letters(node)


def _on_both_sides(exercise: Exercise) -> bool:
    return isinstance(exercise.line, Relation) and all(map(has_letters, exercise.line.operands))


def _has_fractions(exercise: Exercise) -> bool:
    """x/3 = 4 is a single step."""
    match exercise.line:
        case Relation((Quotient(Letter(), Number()), other)) if not has_letters(other):
            return any(map(divisors, walk(other)))
    return any(map(divisors, walk(exercise.line)))


def _is_turned(exercise: Exercise) -> bool:
    if not isinstance(exercise.line, Relation) or exercise.line.sign == EQUALS:
        return False
    turning = Balancing.MULTIPLY_AND_TURN, Balancing.DIVIDE_AND_TURN
    return exercise.can_be_worked and any(step.note in turning for step in exercise.working.steps)


def _takes_two_steps(node: Tree) -> bool:
    """A sum in which the letter does not simply stand first or get added."""
    if not isinstance(node, Sum):
        return False
    lettered = [(sign, term) for sign, term in node.links if has_letters(term)]
    return any(sign == "−" or not isinstance(term, Letter) for sign, term in lettered) or len(lettered) > 1


# The hardest first: a card goes under the first topic that it has. The text of each is `topic.<id>`.
_MARKS: dict[str, Mark] = {
    "solution-sets": lambda exercise: exercise.drawn,
    "unknown-below": _has(lambda node: any(map(has_letters, divisors(node)))),
    "higher-degree": _has(_is_of_higher_degree),
    "clearing-fractions": _has_fractions,
    "opening-brackets": _has(lambda node: isinstance(node, Brackets) and isinstance(node.body, Sum)),
    "both-sides": _on_both_sides,
    "negative-factor": _is_turned,
    "two-steps": _has(_takes_two_steps),
    "one-step": lambda exercise: True,
}
SOLVING_TOPICS = tuple(_MARKS)
# The text of each is `hint.<id>`.
FIRST_MOVES = {
    "solution-sets": "first.read-off",
    "unknown-below": "first.denominator",
    "higher-degree": "first.degree",
    "clearing-fractions": "first.denominator",
    "opening-brackets": "first.brackets",
    "both-sides": "first.collect",
    "two-steps": "first.term",
}
ANY_FIRST_MOVE = "first.undo"


def solving_topic(exercise: Exercise) -> str:
    return next(topic for topic, marks in _MARKS.items() if marks(exercise))


def first_move(exercise: Exercise) -> str:
    return FIRST_MOVES.get(solving_topic(exercise), ANY_FIRST_MOVE)
