"""What a hint needs to know of a slip. It lies apart from the slips, which the first screen does without."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple, TypeVar

from getsmart_core.algebra.notation.tree import Tree

T = TypeVar("T")


class Misreading(NamedTuple):
    """What a place was `taken` as. The hint is `shown` = `meant`, or else `shown` ≠ `taken`."""

    taken: Tree
    shown: Tree
    meant: Tree | None = None
    local: Tree | None = None
    """What `shown` was taken as, where it is only a part of the place."""

    @property
    def lesson(self) -> tuple[Tree, str, Tree]:
        return (self.shown, "=", self.meant) if self.meant else (self.shown, "≠", self.local or self.taken)


class Rank(IntEnum):
    """Of the ways that give an answer, only those of the first rank among them count."""

    FIRST = 0
    """Closed: a new way here would take the name from answers that people have stored."""
    USUAL = 1
    LAST = 2
    """For a way that says little about what the pupil thought."""


def sole(found: Iterable[T]) -> T | None:
    """None where there are several, since a hint must not guess between them."""
    different = {*found}
    return different.pop() if len(different) == 1 else None
