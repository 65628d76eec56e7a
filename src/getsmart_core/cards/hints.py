"""The shapes that a hint can have: the maths first, then a few words, and never the result."""

from dataclasses import dataclass
from typing import NamedTuple

from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.answers import read_number
from getsmart_core.algebra.exact.finishing import read_value
from getsmart_core.algebra.exact.values import Point
from getsmart_core.algebra.notation.tree import DieValue, Letter, Tree, number
from getsmart_core.algebra.tutoring.misreading import Misreading, Rank
from getsmart_core.later import later

with later():
    from getsmart_core.algebra.tutoring.diagnosis import diagnose_match, diagnose_value
    from getsmart_core.algebra.tutoring.evaluating import put_in
    from getsmart_core.algebra.tutoring.nudging import first_lesson

Relation = tuple[Tree, str, Tree]


@dataclass(frozen=True)
class Named:
    """A slip, and what it was about. Its text is `hint.<slip>`, unless `words` names another."""

    slip: str
    about: Misreading | tuple[Relation, ...]
    words: str = ""
    rank: Rank = Rank.FIRST


@dataclass(frozen=True)
class Doubted:
    """What the pupil gave, with a question mark. Of the texts in `words`, the first that exists is used."""

    slip: str | None
    given: tuple[Tree, ...]
    words: tuple[str, ...]


@dataclass(frozen=True)
class PutIn:
    """How the working starts, such as with the numbers put in, for where no one slip explains an answer."""

    tree: Tree
    slip: None = None


@dataclass(frozen=True)
class Nudge:
    """The text `hint.<words>` alone, for where no slip is found and there are no numbers to put in."""

    words: str
    slip: None = None


Hint = Named | Doubted | PutIn | Nudge
# Any other would show the maths that a text keeps back.
FROM_TEXT = Nudge("to-start.text")


class Planted(NamedTuple):
    """A working with one slip in it, for a class to find."""

    lines: tuple[Tree, ...]
    at: int
    """The one line that does not follow from the line before."""
    slip: str
    told: Hint


def on_dice(point: Point, *expressions: Expression) -> tuple[Relation, ...]:
    """x = 3 and y = −2, each number with its die."""
    dice = {name: die for each in expressions for name, die in each.letters.items()}
    return tuple((Letter(name), "=", DieValue(dice[name], number(value))) for name, value in point.items())


def value_hint(expression: Expression, x: int, y: int, typed: str) -> Hint:
    """After a wrong value. With nothing typed, it helps a pupil to start."""
    answer = read_number(typed) if expression.letters else read_value(typed)
    if found := answer is not None and diagnose_value(expression, x, y, answer, typed):
        return Named(found.slip, found.misreading or on_dice(expression.point(x, y), expression))
    return PutIn(put_in(expression, x, y)) if expression.letters else Nudge(first_lesson(expression.tree))


def false_match(first: Expression, second: Expression) -> Named | None:
    """Where one slip turns either expression into the other."""
    diagnosis = diagnose_match(first, second)
    if diagnosis is None:
        return None
    if diagnosis.misreading:
        return Named(diagnosis.slip, diagnosis.misreading, rank=diagnosis.rank)
    one, other = map(Letter, sorted({*first.letters, *second.letters}))
    return Named(diagnosis.slip, ((one, "≠", other),), "swapped-letters")
