"""First tries by topic and week, and how each slip is going: for a class, or for one pupil."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from getsmart_core.progress.summary import Count

FEWEST_TRIES = 5
"""Fewer say too little for a colour or a trend."""
RECENT_WEEKS = FEWEST_REPEATS = 3
Topic = tuple[str, str]
"""A deck, and a topic in it. The topic is empty where only the deck is known."""
Tries = tuple[str, str, int, int, int]
"""A deck, a topic and a level (0 if it is not known), then right at the first try, and asked."""


class Work(NamedTuple):
    week: str
    """Weeks sort as text."""
    tries: Sequence[Tries]
    slips: Mapping[str, int]


class Band(StrEnum):
    FEW = "few"
    WEAK = "weak"
    FAIR = "fair"
    SURE = "sure"


def band(count: Count) -> Band:
    if count.asked < FEWEST_TRIES:
        return Band.FEW
    if 2 * count.right < count.asked:
        return Band.WEAK
    return Band.FAIR if 4 * count.right < 3 * count.asked else Band.SURE


class Course(StrEnum):
    RECURRING = "recurring"
    FADING = "fading"
    STOPPED = "stopped"


class Rate(NamedTuple):
    times: int
    asked: int


class Trend(NamedTuple):
    slip: str
    course: Course
    before: Rate
    lately: Rate


class Progress:
    def __init__(self, works: Iterable[Work]) -> None:
        self.cells: dict[Topic, dict[str, list[int]]] = defaultdict(dict)
        """By topic and week: right, asked, and a bit for each level."""
        self.slips: dict[str, Counter[str]] = defaultdict(Counter)
        """By slip and week."""
        self._missed_with: dict[str, set[Topic]] = defaultdict(set)
        for week, tries, slips in works:
            missed = set()
            for deck, topic, level, right, asked in tries:
                if asked:
                    cell = self.cells[deck, topic].setdefault(week, [0, 0, 0])
                    cell[:] = cell[0] + right, cell[1] + asked, cell[2] | 1 << level
                if right < asked:
                    missed.add((deck, topic))
            for slip, times in slips.items():
                self.slips[slip][week] += times
                self._missed_with[slip] |= missed
        self.weeks = sorted({week for weeks in self.cells.values() for week in weeks})

    def count(self, topics: Iterable[Topic], weeks: Collection[str]) -> Count:
        right = asked = 0
        for topic in topics:
            by_week = self.cells[topic]
            for week in weeks:
                if cell := by_week.get(week):
                    right, asked = right + cell[0], asked + cell[1]
        return Count(right, asked)

    def levels(self, topic: Topic, weeks: Collection[str]) -> list[int]:
        bits = [cell[2] for week in weeks if (cell := self.cells[topic].get(week))]
        return [
            level
            for level in range(1, max(bits, default=0).bit_length())
            if any(b >> level & 1 for b in bits)
        ]

    def weakest(self, most: int) -> list[tuple[Topic, Count]]:
        """Each topic is judged by the last weeks that it was worked on, so what is mended drops out."""
        lately = (
            (topic, self.count([topic], sorted(weeks)[-RECENT_WEEKS:])) for topic, weeks in self.cells.items()
        )
        weak = [each for each in lately if band(each[1]) in (Band.WEAK, Band.FAIR)]
        return sorted(weak, key=lambda each: (each[1].right / each[1].asked, -each[1].asked, each[0]))[:most]

    def trends(self) -> list[Trend]:
        """The commonest first."""
        found = filter(None, map(self._trend, sorted(self.slips)))
        return sorted(found, key=lambda each: -each.before.times - each.lately.times)

    def repeated(self, trends: Iterable[Trend]) -> list[tuple[str, int, str]]:
        """Slips with too few weeks behind them for one of the `trends`: how often, and when last."""
        told = {each.slip for each in trends}
        found = [
            (slip, times.total(), max(times))
            for slip, times in sorted(self.slips.items())
            if slip not in told and times.total() >= FEWEST_REPEATS
        ]
        return sorted(found, key=lambda each: (each[2], each[1]), reverse=True)

    def _trend(self, slip: str) -> Trend | None:
        """Only weeks with its topics count, since a slip has not stopped while nothing invites it."""
        topics, times = self._missed_with[slip], self.slips[slip]
        first = min(times)
        weeks = sorted({*times, *(week for topic in topics for week in self.cells[topic] if week > first)})
        turn = len(weeks) - min(RECENT_WEEKS, len(weeks) // 2)
        before, lately = (
            Rate(sum(times[week] for week in part), self.count(topics, part).asked)
            for part in (weeks[:turn], weeks[turn:])
        )
        course = _course(before, lately)
        return Trend(slip, course, before, lately) if course else None


def _course(before: Rate, lately: Rate) -> Course | None:
    if min(before.asked, lately.asked) < FEWEST_TRIES:
        return None
    if not lately.times:
        # At the old rate it would have come at least once more.
        expected = before.times * lately.asked >= before.asked
        return Course.STOPPED if before.times > 1 and expected else None
    halved = 2 * lately.times * before.asked <= before.times * lately.asked
    return Course.FADING if halved and before.times > 2 else Course.RECURRING
