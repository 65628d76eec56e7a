"""What a pupil knows of a deck, from their own matches, and so where their practice starts (P5)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from getsmart_core.cards.card import Deck
from getsmart_core.play.moves import Answer
from getsmart_core.play.record import FIRST_STEPS, Start
from getsmart_core.progress.summary import Count, Summary, first_tries

# A level is managed with two right in three, of at least this many tries.
FEWEST_TRIES = 3
# Older tries at a level are left out once there are this many newer ones.
ENOUGH_TRIES = 6
MOST_MISSED = 6


class MatchTries(NamedTuple):
    """One pupil's part in one match."""

    date: int
    levels: Mapping[tuple[str, int], Count]
    """First tries by topic and level, as in a `Summary`."""

    @staticmethod
    def of(date: int, deck: Deck, answers: Iterable[Answer], seat: int) -> "MatchTries":
        return MatchTries(date, first_tries(deck, answers, seat))


class Known(NamedTuple):
    level: int | None
    """The highest that was managed when last tried, or FIRST_STEPS. None with too little to go by."""
    topics: Mapping[str, Count]
    last_met: Mapping[str, int]
    """The date for each topic."""
    too_hard: tuple[int, ...]
    """The levels that went badly when last tried."""


def known_from(history: Iterable[MatchTries]) -> Known:
    levels: dict[int, Count] = {}
    topics: dict[str, Count] = {}
    last_met: dict[str, int] = {}
    for date, counts in sorted(history, key=lambda each: -each.date):
        enough = {level for level, count in levels.items() if count.asked >= ENOUGH_TRIES}
        for (topic, level), count in counts.items():
            topics[topic] = _sum(topics.get(topic), count)
            last_met.setdefault(topic, date)
            if level not in enough:
                levels[level] = _sum(levels.get(level), count)
    tried = {level: count for level, count in sorted(levels.items()) if count.asked >= FEWEST_TRIES}
    too_hard = tuple(level for level, (right, asked) in tried.items() if 3 * right < 2 * asked)
    return Known(_managed([*tried], too_hard), topics, last_met, too_hard)


def _sum(before: Count | None, more: Count) -> Count:
    return Count(before.right + more.right, before.asked + more.asked) if before else more


def _managed(tried: Sequence[int], too_hard: Sequence[int]) -> int | None:
    """A level that went badly also closes those above it, whose tries may be older or luckier."""
    if not too_hard:
        return max(tried, default=None)
    return max((level for level in tried if level < too_hard[0]), default=max(FIRST_STEPS, too_hard[0] - 1))


def start_from(known: Known, missed: Sequence[tuple[str, tuple[int, ...]]] = ()) -> Start:
    longest_ago = sorted(known.topics, key=lambda topic: (known.last_met[topic], topic))
    topics = tuple((topic, *known.topics[topic]) for topic in longest_ago)
    return Start(known.level, topics, tuple(missed), known.too_hard)


def most_missed(summary: Summary) -> list[tuple[str, tuple[int, ...]]]:
    """P6: the cards that "Øv på disse" begins with, each with the numbers that it was missed on."""
    return [(card.code, summary.throws.get(card, ())) for card, _ in summary.missed.most_common(MOST_MISSED)]
