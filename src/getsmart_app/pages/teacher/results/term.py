"""One class with all that it has handed in, and whose each part is."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from getsmart_app.links import link
from getsmart_app.pages.progress.days import day_number, week_of
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.decks import DECKS
from getsmart_app.storage.results import ResultsLabel, SavedResults
from getsmart_app.storage.store import Store
from getsmart_core.classroom.classes import NOBODY
from getsmart_core.classroom.hand_ins.data import choices_in
from getsmart_core.classroom.term.gists import Gist, Share
from getsmart_core.classroom.term.roll import Roll, Signed, spelling
from getsmart_core.progress.summary import Count
from getsmart_core.progress.weeks import Progress, Work

DAYS_FOR_A_LESSON, DAYS_FOR_HOMEWORK = 7, 28


@dataclass(eq=False)
class Filed:
    """One lesson's hand-ins on one day."""

    results_id: str
    label: ResultsLabel
    place: int
    gist: Gist
    run: "Run"

    @property
    def whose(self) -> Sequence[str | None]:
        """For each of the gist's pupils: a member's id, `NOBODY`, or None while the teacher has not said."""
        return self.run.whose[self.results_id]

    @property
    def day(self) -> str:
        return self.label.day

    @cached_property
    def signed(self) -> list[Signed]:
        return [Signed(table, seat, label) for table, seat, label, _, _ in self.gist.pupils]

    @cached_property
    def shares(self) -> Sequence[Share]:
        return self.label.shares[self.place]


@dataclass(eq=False)
class Run:
    """One lesson's days that lie close together, since homework and the absent do it on other days."""

    roll: Roll
    days: list[Filed] = field(default_factory=list)

    @cached_property
    def whose(self) -> Mapping[str, Sequence[str | None]]:
        found = iter(self.roll.find_all([each for filed in self.days for each in filed.gist.pupils]))
        return {filed.results_id: [*islice(found, len(filed.gist.pupils))] for filed in self.days}

    @property
    def code(self) -> str:
        return self.days[0].gist.code

    def reaches(self, day: str) -> bool:
        later = day_number(day) - day_number(self.days[0].day)
        return later < DAYS_FOR_A_LESSON or (later < DAYS_FOR_HOMEWORK and choices_in(self.code).homework)

    @property
    def present(self) -> set[str]:
        return {id for filed in self.days for id in filed.whose if id and id != NOBODY}

    @property
    def tables(self) -> int:
        return sum(filed.gist.tables for filed in self.days)

    def address(self, **keys: str) -> str:
        whole = {"days": "all"} if len(self.days) > 1 else {}
        return link("results", id=self.days[0].results_id, code=self.code.lower(), **whole, **keys)


class Doubtful(NamedTuple):
    """A name that the teacher is asked about."""

    asked: str
    """What the answer is remembered by."""
    signed: Signed
    filed: Filed

    @property
    def once(self) -> bool:
        return self.asked == self.signed.once


class Term:
    def __init__(self, store: Store, class_id: str) -> None:
        self.school_class = SavedClasses(store).load(class_id)
        self.roll, self.called = Roll(self.school_class), self.school_class.called()
        own = store.listing(DECKS).labels
        self._heirs = {was: name for name, deck in own.items() for was in deck.earlier if was not in own}
        self.filed: list[Filed] = []
        """The oldest first."""
        self.runs: list[Run] = []
        latest: dict[str, Run] = {}
        for results_id, label in SavedResults(store).counted(class_id).items():
            for place, gist in enumerate(label.gists):
                run = latest.get(gist.code)
                if not run or not run.reaches(label.day):
                    run = latest[gist.code] = Run(self.roll)
                    self.runs.append(run)
                self.filed.append(Filed(results_id, label, place, gist, run))
                run.days.append(self.filed[-1])

    def run_of(self, results_id: str, code: str) -> Run | None:
        days = (each for each in self.filed if each.results_id == results_id and each.gist.code == code)
        return next((each.run for each in days), None)

    @cached_property
    def labels(self) -> list[str]:
        """Every name and number that has been handed in under."""
        return [*dict.fromkeys(label for filed in self.filed for _, _, label, _, _ in filed.gist.pupils)]

    @cached_property
    def doubtful(self) -> list[Doubtful]:
        """The latest first. A class with no list has nobody to choose among, and is not asked."""
        found: dict[str, Doubtful] = {}
        roll = self.roll
        unsure = {each for each in self.labels if not roll.find(each) or roll.is_shared(each)}
        for run in reversed(self.runs if unsure and self.school_class.pupils else ()):
            if any(each[2] in unsure for filed in run.days for each in filed.gist.pupils):
                twice = self.roll.used_twice([each for filed in run.days for each in filed.gist.pupils])
                for filed in run.days:
                    for signed in (
                        each for each, id in zip(filed.signed, filed.whose, strict=True) if not id
                    ):
                        asked = signed.once if spelling(signed.label) in twice else spelling(signed.label)
                        found.setdefault(asked, Doubtful(asked, signed, filed))
        return [*found.values()]

    @cached_property
    def progress(self) -> Progress:
        return Progress(map(self.work_in, self.filed))

    def work_in(self, filed: Filed, at: int | None = None) -> Work:
        """The class's, or that of one of the gist's pupils. A deck that has been mended is still one deck."""
        tries, slips = (filed.gist.tries, filed.gist.slips) if at is None else filed.shares[at]
        if heirs := self._heirs:
            tries = [
                (heirs.get(deck, deck), topic, level, right, asked)
                for deck, topic, level, right, asked in tries
            ]
        return Work(week_of(filed.day), tries, slips)

    def places_of(self, member_id: str) -> Iterator[tuple[Filed, int]]:
        """Each place among a gist's pupils that is this member's."""
        return ((filed, at) for filed in self.filed for at, id in enumerate(filed.whose) if id == member_id)

    def progress_of(self, member_id: str) -> Progress:
        return Progress(self.work_in(*place) for place in self.places_of(member_id))

    @cached_property
    def totals(self) -> Mapping[str, tuple[int, Count]]:
        """By member: in how many lessons they handed in, and their first tries."""
        sums = {member.id: [0, 0, 0] for member in self.school_class.pupils}
        for run in self.runs:
            for id in run.present:
                sums[id][0] += 1
        for filed in self.filed:
            for whose, (*_, right, asked) in zip(filed.whose, filed.gist.pupils, strict=True):
                if own := sums.get(whose or NOBODY):
                    own[1:] = own[1] + right, own[2] + asked
        return {id: (lessons, Count(right, asked)) for id, (lessons, right, asked) in sums.items()}
