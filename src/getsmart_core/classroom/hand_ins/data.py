"""What a hand-in holds: one table's work in one lesson."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from getsmart_core.classroom.choices import Activity
from getsmart_core.classroom.codes import read_code
from getsmart_core.play.settings import CHECK, Check
from getsmart_core.progress.summary import Count

LONGEST_LABEL = 30
CARDS = tuple(rank + suit for suit, rank in product("HDCS", ("A", *"23456789", "10", "J", "Q", "K")))
# The topic and level of first tries that came without them, as all do in format 1.
UNSORTED = ("", 0)
# All of a class's hand-ins have the same code, and reading it was half the work of reading one.
choices_in = lru_cache(maxsize=64)(read_code)


def total(counts: Iterable[Count]) -> Count:
    right = asked = 0
    for count in counts:
        right, asked = right + count.right, asked + count.asked
    return Count(right, asked)


class Work(NamedTuple):
    """One pupil's, in one activity."""

    matches: int = 0
    first_tries: Mapping[tuple[str, int], Count] = {}
    """By topic and level. A teacher's own topic that there was no room to name is ""."""
    solutions: int = 0
    place: int = 0
    """In the first match that was played to its end, or else in the last. 1 wins, and 0 is unknown."""
    score: int = 0
    """In that same match. Those of one team share it."""


class Pupil(NamedTuple):
    label: str
    """The name or number that the teacher asked for, if any."""
    seat: int
    support: bool
    work: tuple[Work, ...]
    """One for each of the lesson's activities."""
    slips: Mapping[str, int] = {}
    """Format 1 knew only the commonest of a pupil who was not alone, which then counts 1."""

    @property
    def first_try(self) -> Count:
        return total(count for work in self.work for count in work.first_tries.values())

    @property
    def right(self) -> int:
        return self.first_try.right

    @property
    def asked(self) -> int:
        return self.first_try.asked

    @property
    def matches(self) -> int:
        return sum(work.matches for work in self.work)

    @property
    def solutions(self) -> int:
        return sum(work.solutions for work in self.work)

    @property
    def slip(self) -> str | None:
        """The commonest."""
        return min(self.slips, key=lambda slip: (-self.slips[slip], slip), default=None)


class Part(NamedTuple):
    """What the table found hard in one activity. What a pair answered together counts once."""

    deck: str = ""
    """The deck's fingerprint, or "" if the activity was not played."""
    missed: Mapping[str, int] = {}
    """By card code."""
    throws: Mapping[str, tuple[int, ...]] = {}
    """The two `numbers` of the question on which a card was missed."""
    confused: Mapping[tuple[str, str], int] = {}


class HandIn(NamedTuple):
    table: int
    """Its identity. Every hand-in of a table has the same code and day, and only one of them counts."""
    made: int
    """Seconds since 1970."""
    day: str
    """When the work was done, as 2027-01-31. Of homework, when it was begun."""
    code: str
    pupils: tuple[Pupil, ...]
    parts: tuple[Part, ...]
    """One for each of the lesson's activities."""
    slips: Mapping[str, int] = {}
    """The table's, in which what a pair answered together counts once."""
    key_opened: bool = False
    """Whether someone at the table looked at the answer key."""
    tag: str = ""
    """The class's, if the lesson's link had one: up to 12 small letters and digits."""
    joined: tuple[int, ...] = ()
    """Tables that handed in by themselves, and were then found to be this one. It holds their work too."""

    @property
    def tables(self) -> tuple[int, ...]:
        return self.table, *self.joined

    @property
    def activities(self) -> tuple[Activity, ...]:
        """The game, the deck and the settings of each part."""
        return choices_in(self.code).activities

    @property
    def on_paper(self) -> tuple[bool, ...]:
        """For each part, whether its maths went unchecked, so that no misses does not mean all right."""
        return tuple(activity.settings.get(CHECK.key) == Check.PAPER for activity in self.activities)

    @property
    def weight(self) -> tuple[int, int, int]:
        pupils = self.pupils
        return sum(pupil.asked for pupil in pupils), sum(pupil.matches for pupil in pupils), self.made

    def overlaps(self, other: "HandIn") -> bool:
        return self.table in other.tables or other.table in self.joined

    def supersedes(self, other: "HandIn") -> bool:
        """The one that holds more counts, or else the later, in whichever order they come."""
        return self.overlaps(other) and self.weight > other.weight
