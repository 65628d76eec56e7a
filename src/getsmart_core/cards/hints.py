"""The shapes that a hint can have: the maths first, then a few words, and never the result."""

from dataclasses import dataclass

from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.values import Point
from getsmart_core.algebra.notation.tree import DieValue, Letter, Tree, number
from getsmart_core.algebra.tutoring.diagnosis import diagnose_match
from getsmart_core.algebra.tutoring.slips import Misreading

Relation = tuple[Tree, str, Tree]


@dataclass(frozen=True)
class Named:
    """A slip, and what it was about. Its text is `hint.<slip>`, unless `words` names another."""

    slip: str
    about: Misreading | tuple[Relation, ...]
    words: str = ""


@dataclass(frozen=True)
class Doubted:
    """What the pupil gave, with a question mark. Of the texts in `words`, the first that exists is used."""

    slip: str | None
    given: tuple[Tree, ...]
    words: tuple[str, ...]


@dataclass(frozen=True)
class PutIn:
    """The numbers put in, for where no one slip explains an answer."""

    tree: Tree
    slip: None = None


Hint = Named | Doubted | PutIn


def on_dice(point: Point, *expressions: Expression) -> tuple[Relation, ...]:
    """x = 3 and y = −2, each number with its die."""
    dice = {name: die for each in expressions for name, die in each.letters.items()}
    return tuple((Letter(name), "=", DieValue(dice[name], number(value))) for name, value in point.items())


def false_match(first: Expression, second: Expression) -> Named | None:
    """Where one slip turns either expression into the other."""
    diagnosis = diagnose_match(first, second)
    if diagnosis is None:
        return None
    if diagnosis.misreading:
        return Named(diagnosis.slip, diagnosis.misreading)
    one, other = map(Letter, sorted({*first.letters, *second.letters}))
    return Named(diagnosis.slip, ((one, "≠", other),), "swapped-letters")
