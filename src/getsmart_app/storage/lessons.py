"""The lessons that a teacher has handed out from this device."""

from collections.abc import Mapping
from typing import NamedTuple

from getsmart_app.storage.formats import Data, Format, read_row
from getsmart_app.storage.store import Store
from getsmart_core.classroom.lessons import Lesson


class KeptLesson(NamedTuple):
    code: str
    deck: str
    """A teacher's deck, packed as in the link."""
    class_id: str
    day: str
    """When it was first shown."""
    shown: int
    """When it was last shown, in milliseconds since 1970."""

    @property
    def lesson(self) -> Lesson:
        return Lesson.at({"code": self.code, "deck": self.deck, "class": self.class_id})


class LessonLabel(NamedTuple):
    class_id: str
    day: str
    shown: int


class LessonFormat(Format[KeptLesson, LessonLabel]):
    """Under its code."""

    kind = "lesson"
    label_row = LessonLabel
    room = 10_000

    def read(self, name: str, data: Data) -> KeptLesson:
        kept = read_row(KeptLesson, {**data, "code": name}, "lesson")
        return kept._replace(code=kept.lesson.code)

    def write(self, value: KeptLesson) -> Data:
        return {key: part for key, part in value._asdict().items() if key != "code"}

    def merge(self, ours: KeptLesson, theirs: KeptLesson) -> KeptLesson:
        return ours._replace(day=min(ours.day, theirs.day), shown=max(ours.shown, theirs.shown))

    def label(self, value: KeptLesson) -> LessonLabel:
        return LessonLabel(value.class_id, value.day, value.shown)

    def recency(self, label: LessonLabel) -> int:
        return label.shown


LESSONS = LessonFormat()


class SavedLessons:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def labels(self) -> Mapping[str, LessonLabel]:
        """By code, the one that was last shown first."""
        return self._store.listing(LESSONS).labels

    def find(self, code: str) -> KeptLesson | None:
        return self._store.readable(LESSONS, code)

    def show(self, lesson: Lesson, day: str, now: int) -> KeptLesson:
        """A lesson keeps the class and the day that it first had."""
        first = self.find(lesson.code) or KeptLesson(lesson.code, lesson.packed, lesson.tag, day, now)
        self._store.set_aside(LESSONS, lesson.code)
        self._store.save(LESSONS, lesson.code, kept := first._replace(shown=now))
        return kept

    def forget(self, code: str) -> None:
        self._store.erase(LESSONS, code)
