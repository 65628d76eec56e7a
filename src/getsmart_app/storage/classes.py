"""The teacher's classes."""

from dataclasses import replace

from getsmart_app.storage.formats import Data, Format, read_row
from getsmart_app.storage.listing import name_order
from getsmart_app.storage.store import Store
from getsmart_core.classroom.classes import MOST_PUPILS, Member, SchoolClass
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


class SavedClasses:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, SchoolClass]:
        """By id, in the order of their names."""
        classes = self._store.listing(CLASSES).labels
        return dict(sorted(classes.items(), key=lambda entry: name_order(entry[1].name)))

    def load(self, class_id: str) -> SchoolClass:
        if (found := self.all().get(class_id)) is None:
            raise refusal(
                "results.gone" if self._store.text(CLASSES, class_id) is None else "results.unreadable"
            )
        return found

    def keep(self, school_class: SchoolClass) -> None:
        self._store.set_aside(CLASSES, school_class.id)
        self._store.save(CLASSES, school_class.id, school_class)
