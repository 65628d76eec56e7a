"""From a table's matches to what it hands in. Computer players are left out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from getsmart_core.cards.card import Deck
from getsmart_core.classroom.hand_ins import HandIn, Part, Pupil, Work, fingerprint
from getsmart_core.classroom.hand_ins.data import total
from getsmart_core.classroom.hand_ins.fitting import fitted
from getsmart_core.play.game import Standing
from getsmart_core.play.moves import Answer
from getsmart_core.progress.summary import Count, Summary, summarise


class Played(NamedTuple):
    """One match of a lesson."""

    activity: int
    deck: Deck
    pupils: Mapping[int, int]
    """By seat, which of the table's pupils sat there."""
    answers: Sequence[Answer]
    standings: Sequence[Standing]
    whole: bool
    """Whether it was played to its end."""


def report(blank: HandIn, matches: Sequence[Played]) -> HandIn:
    """Fills a hand-in that says only who, when and what lesson. The matches come oldest first."""
    activities = range(len(blank.activities))
    pupils = []
    for place, pupil in enumerate(blank.pupils):
        own = [
            (match, seat, summarise(match.deck, match.answers, seat))
            for match in matches
            for seat in match.pupils
            if match.pupils[seat] == place
        ]
        work = tuple(_work([each for each in own if each[0].activity == at]) for at in activities)
        pupils.append(pupil._replace(work=work, slips=_slips([summary for *_, summary in own])))
    shared = [(match, summarise(match.deck, _as_one(match), 0)) for match in matches]
    parts = tuple(_part([each for each in shared if each[0].activity == at]) for at in activities)
    slips = _slips([summary for _, summary in shared])
    return fitted(blank._replace(pupils=tuple(pupils), parts=parts, slips=slips))


def sitting(label: str, seat: int, *, support: bool) -> Pupil:
    """A pupil of a blank hand-in."""
    return Pupil(label, seat, support, ())


def _as_one(match: Played) -> list[Answer]:
    """The table's answers, as if from seat 0. A heap is answered by all who sort, and is one answer."""
    first = min(match.pupils, default=0)
    return [
        answer._replace(seat=0)
        for answer in match.answers
        if answer.seat in match.pupils and (answer.question != "heap" or answer.seat == first)
    ]


def _slips(summaries: Sequence[Summary]) -> dict[str, int]:
    return dict(Counter(slip for summary in summaries for slip in summary.slips.elements()))


def _work(own: Sequence[tuple[Played, int, Summary]]) -> Work:
    if not own:
        return Work()
    tries: dict[tuple[str, int], Count] = {}
    for *_, summary in own:
        for under, count in summary.levels.items():
            tries[under] = total([tries.get(under, Count()), count])
    match, seat, _ = next((each for each in own if each[0].whole), own[-1])
    standing = next(standing for standing in match.standings if seat in standing.seats)
    solutions = sum(summary.solutions for *_, summary in own)
    return Work(len(own), tries, solutions, standing.place, standing.score)


def _part(matches: Sequence[tuple[Played, Summary]]) -> Part:
    if not matches:
        return Part()
    deck = matches[-1][0].deck.text
    missed: Counter[str] = Counter()
    confused: Counter[tuple[str, str]] = Counter()
    throws: dict[str, tuple[int, ...]] = {}
    # A release that changes a built-in deck gives its cards other meanings.
    for summary in (summary for match, summary in matches if match.deck.text == deck):
        missed.update(card.code for card in summary.missed.elements())
        confused.update((first.code, second.code) for first, second in summary.confused.elements())
        throws |= {card.code: throw for card, throw in summary.throws.items()}
    return Part(fingerprint(deck), dict(missed), throws, dict(confused))
