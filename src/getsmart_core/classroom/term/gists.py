"""What a term's pages need of a lesson's hand-ins, as plain data that is far quicker to read than they."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from getsmart_core.classroom.choices import OWN
from getsmart_core.classroom.hand_ins import UNSORTED, HandIn, Pupil
from getsmart_core.progress.weeks import Tries

Signature = tuple[int, int, str, int, int]
"""One pupil in one hand-in: the table, the seat and the label, then right at the first try, and asked."""
Share = tuple[Sequence[Tries], Mapping[str, int]]
"""That pupil's first tries and slips."""


class Gist(NamedTuple):
    """Of one lesson on one day."""

    code: str
    tables: int
    decks: Sequence[str]
    """Their fingerprints."""
    on_paper: Sequence[int]
    """The tables at which some of the maths went unchecked."""
    key_opened: Sequence[int]
    pupils: Sequence[Signature]
    tries: Sequence[Tries]
    slips: Mapping[str, int]


def gists(hand_ins: Iterable[HandIn]) -> Iterator[tuple[Gist, list[Share]]]:
    """For each lesson, with a share for each of its `pupils`."""
    by_code: dict[str, list[HandIn]] = {}
    for hand_in in hand_ins:
        by_code.setdefault(hand_in.code, []).append(hand_in)
    for code, tables in by_code.items():
        named, paper = [activity.deck for activity in tables[0].activities], tables[0].on_paper
        seated = [(each, pupil) for each in tables for pupil in each.pupils]
        shares = [_share(each, pupil, named) for each, pupil in seated]
        slips: Counter[str] = Counter()
        for each in tables:
            slips.update(each.slips)
        gist = Gist(
            code,
            len(tables),
            decks=sorted({part.deck for each in tables for part in each.parts}),
            on_paper=[each.table for each in tables if went_unchecked(each, paper)],
            key_opened=[each.table for each in tables if each.key_opened],
            pupils=[(each.table, pupil.seat, pupil.label, *pupil.first_try) for each, pupil in seated],
            tries=added(tries for own, _ in shares for tries in own),
            slips=slips,
        )
        yield gist, shares


def went_unchecked(hand_in: HandIn, on_paper: Sequence[bool]) -> bool:
    return any(paper and part.deck for paper, part in zip(on_paper, hand_in.parts, strict=True))


def _share(hand_in: HandIn, pupil: Pupil, named: Sequence[str]) -> Share:
    """A built-in deck goes by its name, which outlasts a correction, and a teacher's by its fingerprint."""
    decks = [part.deck if name == OWN else name for name, part in zip(named, hand_in.parts, strict=True)]
    tries = added(
        (deck, topic, level, right, asked)
        for deck, work in zip(decks, pupil.work, strict=True)
        for (topic, level), (right, asked) in work.first_tries.items()
    )
    # Format 1 names a pupil's commonest slip without counting it, and that is no ground for a trend.
    uncounted = len(hand_in.pupils) > 1 and any(UNSORTED in work.first_tries for work in pupil.work)
    return tries, {} if uncounted else {**pupil.slips}


def added(tries: Iterable[Tries]) -> list[Tries]:
    """One for each deck, topic and level."""
    sums: dict[tuple[str, str, int], tuple[int, int]] = {}
    for deck, topic, level, right, asked in tries:
        before = sums.get((deck, topic, level), (0, 0))
        sums[deck, topic, level] = before[0] + right, before[1] + asked
    return [(*under, *count) for under, count in sorted(sums.items()) if count[1]]


def without(hand_in: HandIn, gone: Sequence[Pupil]) -> HandIn | None:
    """What the others at the table handed in, if there were any."""
    others = tuple(pupil for pupil in hand_in.pupils if pupil not in gone)
    theirs = Counter(slip for pupil in gone for slip in Counter(pupil.slips).elements())
    slips = Counter(hand_in.slips) - theirs
    for pupil in others:
        # A slip that two made together was counted once.
        slips |= Counter(pupil.slips)
    return hand_in._replace(pupils=others, slips={**slips}) if others else None
