"""Which class and day a hand-in belongs to. Its own lesson says, wherever it is taken in."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.lessons import SavedLessons
from getsmart_app.storage.results import ClassResults, SavedResults, Taken
from getsmart_app.storage.store import Store
from getsmart_core.classroom.classes import NOBODY, SchoolClass
from getsmart_core.classroom.hand_ins import HandIn, hand_ins_in
from getsmart_core.classroom.hand_ins.data import choices_in
from getsmart_core.classroom.term.roll import Roll, spelling
from getsmart_core.faults import Fault, refusal

LONGEST_PASTE = 2_000_000


class Filing(NamedTuple):
    hand_in: HandIn
    taken: Taken
    results: ClassResults


def read_pasted(text: str) -> tuple[list[HandIn], list[Fault]]:
    """The hand-ins that are whole, and for each cause a count of those that are not."""
    if len(text) > LONGEST_PASTE:
        raise refusal("results.too-long")
    found = [*hand_ins_in(text)]
    causes = Counter(each.cause for each in found if isinstance(each, Fault))
    faults = [Fault(cause, {"count": count}) for cause, count in causes.items()]
    return [each for each in found if isinstance(each, HandIn)], faults


def file_all(store: Store, hand_ins: Iterable[HandIn], at_hand: SchoolClass) -> list[Filing]:
    """`at_hand` is the class whose page is open. A table that is filed already stays where it is."""
    saved, classes = SavedResults(store), SavedClasses(store).all()
    opened: dict[tuple[str, str], ClassResults] = {}
    homes: dict[int, ClassResults] = {}
    filings, hand_ins = [], [*hand_ins]
    sorter = _Sorter(store, classes, at_hand, hand_ins)
    for hand_in in hand_ins:
        if hand_in.table not in homes:
            if places := saved.places_of(hand_in.table):
                homes[hand_in.table] = opened.setdefault((places[0].id, ""), places[0])
            else:
                own = sorter.class_of(hand_in)
                if (own.id, hand_in.day) not in opened:
                    day = saved.on_day(own.id, own.name, hand_in.day)
                    opened[own.id, hand_in.day] = opened.setdefault((day.id, ""), day)
                homes[hand_in.table] = opened[own.id, hand_in.day]
        filings.append(Filing(hand_in, homes[hand_in.table].take(hand_in), homes[hand_in.table]))
    due = (
        each.results for each in filings if each.taken is not Taken.KNOWN or saved.is_unsaved(each.results.id)
    )
    for results in {each.id: each for each in due}.values():
        saved.keep(results)
    for hand_in, taken, results in filings:
        if hand_in.joined and taken is not Taken.KNOWN and not saved.is_unsaved(results.id):
            saved.remove(hand_in.joined, but_in=results.id)
    return filings


class _Sorter:
    """A lesson may have been handed out to the wrong class or to none, or shown to a second. Names tell."""

    def __init__(
        self, store: Store, classes: Mapping[str, SchoolClass], at_hand: SchoolClass, batch: Sequence[HandIn]
    ) -> None:
        self._classes, self._at_hand = classes, at_hand
        self._lessons, self._filed = SavedLessons(store).labels, SavedResults(store).of_class(at_hand.id)
        self._rolls = {each.id: Roll(each) for each in (*classes.values(), at_hand)}
        self._told_here = {each.code for each in batch if self._lead(each) > 0}

    def class_of(self, hand_in: HandIn) -> SchoolClass:
        at_hand, own = self._at_hand, self._own(hand_in)
        if own is None:
            return self._by_names_alone(hand_in) or at_hand
        lead = self._lead(hand_in)
        return at_hand if lead > 0 or (lead == 0 and self._is_here(hand_in)) else own

    def _own(self, hand_in: HandIn) -> SchoolClass | None:
        # A code that was typed in carries no class.
        kept = self._lessons.get(hand_in.code)
        return self._classes.get(hand_in.tag or (kept.class_id if kept else ""))

    def _lead(self, hand_in: HandIn) -> int:
        """How many more of its names the class at hand has than the lesson's own."""
        own = self._own(hand_in) or self._at_hand
        return self._known(self._at_hand, hand_in) - self._known(own, hand_in)

    def _is_here(self, hand_in: HandIn) -> bool:
        """Whether others from its lesson are, so that one move puts the whole lesson right."""
        homework = choices_in(hand_in.code).homework
        days = (label for label in self._filed.values() if homework or label.day == hand_in.day)
        return hand_in.code in self._told_here or any(
            gist.code == hand_in.code for label in days for gist in label.gists
        )

    def _by_names_alone(self, hand_in: HandIn) -> SchoolClass | None:
        """One first name is too little to go by."""
        at_hand, names = self._at_hand, _names(hand_in)
        named = any(each.name for each in at_hand.pupils)
        if not named or self._known(at_hand, hand_in) or len(" ".join(names).split()) < 2:
            return None
        fitting = [each for each in self._classes.values() if self._known(each, hand_in) == len(names)]
        return fitting[0] if len(fitting) == 1 else None

    def _known(self, school_class: SchoolClass, hand_in: HandIn) -> int:
        roll = self._rolls[school_class.id]
        return sum(
            bool(roll.candidates(name)) or roll.find(name) not in (None, NOBODY) for name in _names(hand_in)
        )


def _names(hand_in: HandIn) -> list[str]:
    return [each.label for each in hand_in.pupils if not spelling(each.label).isdecimal() and each.label]
