"""The teacher's classes."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from getsmart_app.storage.formats import Data, Format, read_row
from getsmart_app.storage.listing import name_order
from getsmart_app.storage.results import RESULTS, ResultsLabel, SavedResults
from getsmart_app.storage.store import Store
from getsmart_app.storage.tournaments import TOURNAMENTS, tournaments_of
from getsmart_core.classroom.classes import LONGEST_CLASS, MOST_PUPILS, Member, SchoolClass
from getsmart_core.classroom.term.gists import without
from getsmart_core.classroom.term.pasted_names import tidy_name
from getsmart_core.classroom.term.roll import Signed, spelling
from getsmart_core.faults import refusal
from getsmart_core.play.record import expect


class ClassFormat(Format[SchoolClass, SchoolClass]):
    kind = "class"

    def read(self, name: str, data: Data) -> SchoolClass:
        answers = expect(dict, data.get("answers"), "answers")
        return SchoolClass(
            name,
            expect(str, data.get("name"), "name"),
            tuple(read_row(Member, row, "pupils") for row in expect(list, data.get("pupils"), "pupils")),
            {asked: expect(str, member, "answers") for asked, member in answers.items()},
            expect(int, data.get("changed"), "changed"),
        )

    def write(self, value: SchoolClass) -> Data:
        pupils = [member._asdict() for member in value.pupils]
        return {"name": value.name, "pupils": pupils, "answers": {**value.answers}, "changed": value.changed}

    def merge(self, ours: SchoolClass, theirs: SchoolClass) -> SchoolClass:
        """The pupils and the answers of both. Where they differ, the one that was changed last decides."""
        older, newer = sorted((theirs, ours), key=lambda each: each.changed)
        lacking = (each for each in older.pupils if not newer.member(each.id))
        both = replace(newer, answers={**older.answers, **newer.answers})
        return both.with_pupils([*newer.pupils, *lacking][:MOST_PUPILS])


CLASSES = ClassFormat()
# In a choice or an address, in place of a class's id.
NO_CLASS = "none"


class SavedClasses:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, SchoolClass]:
        """By id, in the order of their names. Results whose class is not stored make one with no list."""
        classes = self._store.listing(RESULTS).derived(_implied) | {**self._store.listing(CLASSES).labels}
        return dict(sorted(classes.items(), key=lambda entry: name_order(entry[1].name)))

    def names(self) -> dict[str, str]:
        return {class_id: each.name for class_id, each in self.all().items()}

    def load(self, class_id: str) -> SchoolClass:
        if (found := self.all().get(class_id)) is None:
            raise refusal(
                "class.gone" if self._store.text(CLASSES, class_id) is None else "results.unreadable"
            )
        return found

    def keep(self, school_class: SchoolClass) -> None:
        self._store.set_aside(CLASSES, school_class.id)
        self._store.save(CLASSES, school_class.id, school_class)

    def free_name(self, typed: str, own_id: str = "") -> str:
        """Tidied. Two classes of one name could not be told apart."""
        if not (name := tidy_name(typed)[:LONGEST_CLASS]):
            raise refusal("class.no-name")
        if self.namesake(name, own_id):
            raise refusal("class.name-taken", name=name)
        return name

    def namesake(self, name: str, own_id: str | None = None) -> SchoolClass | None:
        others = (each for each in self.all().values() if each.id != own_id)
        return next((each for each in others if spelling(each.name) == spelling(name)), None)

    def forget(self, school_class: SchoolClass) -> None:
        """With all its results and tournaments."""
        results = SavedResults(self._store)
        for results_id in [*results.of_class(school_class.id)]:
            results.forget(results_id)
        results.forget_unreadable(school_class.id)
        for name in tournaments_of(self._store, school_class.id):
            self._store.erase(TOURNAMENTS, name)
        self._store.erase(CLASSES, school_class.id)

    def forget_pupil(self, school_class: SchoolClass, member: Member, signed: Collection[Signed]) -> None:
        """From the list, their teams, and each hand-in that they have `signed`. Others keep theirs."""
        results, tables = SavedResults(self._store), {each.table for each in signed}
        for key in [key for key, label in results.labels.items() if tables.intersection(label.tables)]:
            day = results.load(key)
            for table in tables.intersection(day.hand_ins):
                hand_in = day.hand_ins[table]
                gone = [each for each in hand_in.pupils if Signed(table, each.seat, each.label) in signed]
                if rest := without(hand_in, gone):
                    day.hand_ins[table] = rest
                else:
                    del day.hand_ins[table]
            results.keep_less(day)
        for name, tournament in tournaments_of(self._store, school_class.id).items():
            self._store.save(TOURNAMENTS, name, tournament.with_member(member.id, None))
        self.keep(school_class.with_pupils(each for each in school_class.pupils if each.id != member.id))
        self._store.delete_copies(CLASSES, school_class.id)


def _implied(labels: Mapping[str, ResultsLabel]) -> dict[str, SchoolClass]:
    """9b was the class 9B, and is called as it was last spelled."""
    names = {label.class_id: label.name for label in reversed([*labels.values()])}
    return {class_id: SchoolClass(class_id, name) for class_id, name in names.items()}
