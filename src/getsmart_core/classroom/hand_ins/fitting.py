"""Leaving out a hand-in's rarest details until its QR code is coarse enough. No first try is ever cut."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection

from getsmart_core.classroom.hand_ins.data import HandIn, Part, Work, total
from getsmart_core.classroom.hand_ins.format_2 import TOPICS, write
from getsmart_core.progress.summary import Count

# With its checksum and its two ends, this is the 758 capitals and digits of QR version 15 at level L.
MOST_BYTES = 461
_FEWEST, _MOST = 3, 52


def fitted(hand_in: HandIn) -> HandIn:
    """First the details go, down to three of a sort, then a teacher's own topics, and then those three."""
    if len(write(hand_in)) <= MOST_BYTES:
        return hand_in
    short = _largest(lambda kept: _with_details(hand_in, kept), range(_FEWEST, _MOST + 1))
    shorter = _largest(lambda kept: _with_own_topics(short, kept), range(len(_own_topics(short)) + 1))
    return shorter if _fits(shorter) else _largest(lambda kept: _with_details(shorter, kept), range(_FEWEST))


def _fits(hand_in: HandIn) -> bool:
    return len(write(hand_in)) <= MOST_BYTES


def _largest(cut_to: Callable[[int], HandIn], sizes: range) -> HandIn:
    """Or the smallest, if none fits."""
    fitting = bisect_left(sizes, True, key=lambda size: not _fits(cut_to(size)))
    return cut_to(sizes[max(fitting - 1, 0)])


def _with_details(hand_in: HandIn, kept: int) -> HandIn:
    """So many missed cards and pairs of each activity, twice as many slips, and each pupil's commonest."""
    slips = {slip for slip, _ in Counter(hand_in.slips).most_common(2 * kept)}
    slips.update(filter(None, (pupil.slip for pupil in hand_in.pupils)))
    pupils = tuple(
        pupil._replace(slips={slip: times for slip, times in pupil.slips.items() if slip in slips})
        for pupil in hand_in.pupils
    )
    return hand_in._replace(
        pupils=pupils,
        parts=tuple(_commonest(part, kept) for part in hand_in.parts),
        slips={slip: times for slip, times in hand_in.slips.items() if slip in slips},
    )


def _commonest(part: Part, kept: int) -> Part:
    missed = dict(Counter(part.missed).most_common(kept))
    throws = {card: throw for card, throw in part.throws.items() if card in missed}
    return Part(part.deck, missed, throws, dict(Counter(part.confused).most_common(kept)))


def _own_topics(hand_in: HandIn) -> list[str]:
    """The most asked first."""
    asked: Counter[str] = Counter()
    for work in (work for pupil in hand_in.pupils for work in pupil.work):
        for (topic, _), count in work.first_tries.items():
            asked[topic] += count.asked
    return [topic for topic, _ in asked.most_common() if topic not in TOPICS]


def _with_own_topics(hand_in: HandIn, kept: int) -> HandIn:
    unnamed = _own_topics(hand_in)[kept:]
    pupils = (
        pupil._replace(work=tuple(_pooled(work, unnamed) for work in pupil.work)) for pupil in hand_in.pupils
    )
    return hand_in._replace(pupils=tuple(pupils))


def _pooled(work: Work, unnamed: Collection[str]) -> Work:
    tries: dict[tuple[str, int], Count] = {}
    for (topic, level), count in work.first_tries.items():
        under = "" if topic in unnamed else topic, level
        tries[under] = total([tries.get(under, Count()), count])
    return work._replace(first_tries=tries)
