"""A class and its list of pupils. It stays on the teacher's device."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from getsmart_core.faults import refusal

LONGEST_CLASS, LONGEST_NAME, MOST_PUPILS = 30, 60, 200
NOBODY = "-"
"""Stands for a member's id where a name belongs to no one on the list."""


class Member(NamedTuple):
    id: str
    """It outlasts a change of name or number."""
    number: int
    """What the pupil types where a lesson asks for numbers."""
    name: str = ""
    """Empty in a list of numbers alone."""


@dataclass(frozen=True)
class SchoolClass:
    id: str
    """It outlasts a change of name."""
    name: str
    pupils: tuple[Member, ...] = ()
    """In the order of their numbers."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """Whom the teacher has said that a name stands for: a member's id, or `NOBODY`."""
    changed: int = 0
    """Milliseconds since 1970."""

    def member(self, member_id: str) -> Member | None:
        return next((each for each in self.pupils if each.id == member_id), None)

    def called(self) -> dict[str, str]:
        """By id, what tells each pupil from the others: the name, with the number where two share it."""
        uses = Counter(each.name.casefold() for each in self.pupils)
        return {
            id: f"{name} ({number})" if name and uses[name.casefold()] > 1 else name or str(number)
            for id, number, name in self.pupils
        }

    def with_pupils(self, pupils: Iterable[Member]) -> "SchoolClass":
        """One whose number is 0, or taken by an earlier one, gets a number after the highest."""
        pupils = [*pupils]
        if len(pupils) > MOST_PUPILS:
            raise refusal("class.too-many", limit=MOST_PUPILS)
        numbered: dict[int, Member] = {}
        highest = max((each.number for each in pupils), default=0)
        for each in pupils:
            if not each.number or each.number in numbered:
                # A number that has been answered for is in earlier hand-ins, and means someone else.
                highest = next(free for free in count(highest + 1) if str(free) not in self.answers)
                each = each._replace(number=highest)
            numbered[each.number] = each
        ids = {NOBODY, *(each.id for each in pupils)}
        answers = {asked: id for asked, id in self.answers.items() if id in ids}
        return replace(self, pupils=tuple(numbered[number] for number in sorted(numbered)), answers=answers)


def a_year_up(name: str) -> str | None:
    """None where the name has no school year in it.

    >>> a_year_up("9B"), a_year_up("Matte 8. trinn 2026"), a_year_up("Gruppe blå")
    ('10B', 'Matte 9. trinn 2026', None)
    """
    year = re.search("(?<![0-9])(1[0-2]|[1-9])(?![0-9])", name)
    return year and f"{name[: year.start()]}{int(year[0]) + 1}{name[year.end() :]}"
