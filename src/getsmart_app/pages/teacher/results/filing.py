"""Which class and day a hand-in belongs to. Its own lesson says, wherever it is taken in."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.lessons import SavedLessons
from getsmart_app.storage.results import ClassResults, SavedResults, Taken
from getsmart_app.storage.store import Store
from getsmart_core.classroom.classes import NOBODY, SchoolClass
from getsmart_core.classroom.hand_ins import HandIn
from getsmart_core.classroom.term.roll import Roll, spelling


class Filing(NamedTuple):
    hand_in: HandIn
    taken: Taken
    results: ClassResults


def file_all(store: Store, hand_ins: Iterable[HandIn], at_hand: SchoolClass) -> list[Filing]:
    """`at_hand` is the class whose page is open. A table that is filed already stays where it is."""
    saved, classes = SavedResults(store), SavedClasses(store).all()
    opened: dict[tuple[str, str], ClassResults] = {}
    homes: dict[int, ClassResults] = {}
    filings = []
    for hand_in in hand_ins:
        if hand_in.table not in homes:
            if places := saved.places_of(hand_in.table):
                homes[hand_in.table] = opened.setdefault((places[0].id, ""), places[0])
            else:
                own = _class_of(store, hand_in, classes, at_hand)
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
    return filings


def _class_of(
    store: Store, hand_in: HandIn, classes: Mapping[str, SchoolClass], at_hand: SchoolClass
) -> SchoolClass:
    """A lesson that was shown to a second class without being handed out anew is told by its names."""
    # A code that was typed in carries no class.
    kept = SavedLessons(store).labels.get(hand_in.code)
    own = classes.get(hand_in.tag or (kept.class_id if kept else ""), at_hand)
    names = [pupil.label for pupil in hand_in.pupils if not spelling(pupil.label).isdecimal()]
    return at_hand if own is not at_hand and _known(at_hand, names) and not _known(own, names) else own


def _known(school_class: SchoolClass, names: Iterable[str]) -> bool:
    roll = Roll(school_class)
    return any(roll.candidates(name) or roll.find(name) not in (None, NOBODY) for name in names)
