"""What a slip is: one lesson, and the ways of going wrong that call for it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from getsmart_core.algebra.notation.tree import MINUS, Signed, Sum, Tree
from getsmart_core.algebra.tutoring.misreading import Misreading as Misreading
from getsmart_core.algebra.tutoring.misreading import Rank as Rank
from getsmart_core.algebra.tutoring.numbering import numbered


class NotYetGiven(Exception):
    """A way wants to see the answer, so it cannot be tried before there is one."""


# Known by identity, since the two x² of x² + x² are different places.
@dataclass(frozen=True, eq=False)
class Place:
    """A part of the tree, whether a minus stands straight before it, and the terms before that."""

    part: Tree
    subtracted: bool = False
    earlier: Tree | None = None
    alone: bool = False
    """Whether it is all that the pupil was asked to work out."""
    answer: Tree | type[NotYetGiven] | None = None

    @property
    def given(self) -> Tree | None:
        """What a place that is `alone` was said to equal, as that was written."""
        if isinstance(self.answer, type):
            raise self.answer
        return self.answer


Misreadings = Iterator[Misreading]
Misread = Callable[[Place], Misreadings]


class Way(NamedTuple):
    misread: Misread
    rank: Rank
    loose: bool = False
    """Whether it reaches so many small numbers, on a card of several operations, that a fit says little."""


@dataclass(frozen=True)
class Slip:
    """`example` is two expressions that the slip mixes up."""

    id: str
    example: tuple[str, str]
    ways: list[Way] = field(default_factory=list)


SLIPS: dict[str, Slip] = {}


def new_slip(number: int, name: str, right: str, wrong: str) -> Slip:
    return SLIPS.setdefault(name, Slip(numbered(number, name), (right, wrong)))


def at_place(slip: Slip, rank: Rank = Rank.USUAL) -> Callable[[Misread], None]:
    """Makes a function one of the slip's ways."""
    return lambda misread: slip.ways.append(Way(misread, rank, loose=rank is Rank.LAST))


def places(place: Place) -> Iterator[Place]:
    """This place and those within it."""
    tree = place.part
    if tree.parts or place.subtracted or place.alone:
        yield place
    for index, part in enumerate(tree.parts):
        if isinstance(tree, Sum) and index and tree.signs[index - 1] == MINUS:
            earlier = Sum(tree.operands[:index], tree.signs[: index - 1]) if index > 1 else tree.operands[0]
            yield from places(Place(part, True, earlier))
        else:
            yield from places(Place(part, isinstance(tree, Signed) and tree.sign == MINUS))
