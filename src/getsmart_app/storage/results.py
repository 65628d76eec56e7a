"""The hand-ins on the teacher's device, by class and day. A class's pages read only the labels."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from getsmart_app.storage.formats import ASIDE, Data, Format
from getsmart_app.storage.packing import pack, unpack
from getsmart_app.storage.store import Store
from getsmart_core.classroom.hand_ins import HandIn, fingerprint, hand_ins_in, write_hand_in
from getsmart_core.classroom.term.gists import Gist, Share, gists
from getsmart_core.faults import BadInput, Fault, refusal
from getsmart_core.play.record import expect


class Taken(StrEnum):
    NEW = "new"
    REPLACED = "replaced"
    KNOWN = "known"
    """The same hand-in, or one from its table that holds more, was there already."""


def class_named(name: str) -> str:
    """The id of a class whose results were stored when a class was only a name."""
    return fingerprint(f"class {name.casefold()}")


@dataclass
class ClassResults:
    name: str
    """The class's. It stands in where the class itself is not stored."""
    day: str
    """As 2027-01-31."""
    hand_ins: dict[int, HandIn] = field(default_factory=dict)
    """By table, in the order that the tables first came."""
    class_id: str = ""
    id: str = ""
    moved: dict[int, int] = field(default_factory=dict)
    """When a table was moved here, so that an older backup does not move it back."""

    def __post_init__(self) -> None:
        self.class_id = self.class_id or class_named(self.name)
        self.id = self.id or fingerprint(f"{self.day} {self.class_id}")

    def take(self, hand_in: HandIn) -> Taken:
        earlier = [each for each in self.hand_ins.values() if hand_in.overlaps(each)]
        if not all(map(hand_in.supersedes, earlier)):
            return Taken.KNOWN
        for table in {each.table for each in earlier} - {hand_in.table}:
            del self.hand_ins[table]
        self.hand_ins[hand_in.table] = hand_in
        return Taken.REPLACED if earlier else Taken.NEW

    def claim_to(self, table: int) -> tuple[bool, int, tuple[int, ...]]:
        """Strongest where it has become part of another, then where it was moved last, then by its work."""
        own = self.hand_ins.get(table)
        return own is None, self.moved.get(table, 0), own.weight if own else ()


class ResultsLabel(NamedTuple):
    name: str
    day: str
    class_id: str
    tables: Sequence[int]
    """With those that have become part of them."""
    packed_gists: str
    packed_shares: str
    """Apart, since only a pupil's page and the spreadsheet need them."""

    @property
    def gists(self) -> Sequence[Gist]:
        return _gists(self.packed_gists)

    @property
    def shares(self) -> Sequence[Sequence[Share]]:
        """For each gist."""
        shares: list[list[Share]] = json.loads(unpack(self.packed_shares))
        return shares


@lru_cache(maxsize=256)
def _gists(packed: str) -> Sequence[Gist]:
    return [Gist(*row) for row in json.loads(unpack(packed))]


@lru_cache(maxsize=64)
def _hand_ins(text: str) -> Sequence[HandIn | Fault]:
    """Each hand-in that is taken in has the whole day's read again."""
    return [*hand_ins_in(text)]


def _with_class_id(data: Data) -> Data:
    return data | {"class_id": class_named(expect(str, data.get("class"), "class")), "moved": []}


class ResultsFormat(Format[ClassResults, ResultsLabel]):
    kind = "results"
    label_row = ResultsLabel
    migrations = (_with_class_id,)
    # The label of what is not archived is made anew at each visit, from every hand-in.
    room = 0

    def read(self, name: str, data: Data) -> ClassResults:
        parts = ("class", "day", "class_id", "hand_ins")
        called, day, class_id, text = (expect(str, data.get(part), part) for part in parts)
        moved = [expect(int, number, "moved") for number in expect(list, data.get("moved"), "moved")]
        results = ClassResults(
            called, day, {}, class_id, name, dict(zip(moved[::2], moved[1::2], strict=False))
        )
        for hand_in in chain.from_iterable(map(_hand_ins, text.split(" "))):
            # To skip one would be to drop it at the next save.
            if not isinstance(hand_in, HandIn):
                raise BadInput(hand_in)
            results.hand_ins[hand_in.table] = hand_in
        return results

    def write(self, value: ClassResults) -> Data:
        return {
            "class": value.name,
            "class_id": value.class_id,
            "day": value.day,
            "hand_ins": " ".join(map(write_hand_in, value.hand_ins.values())),
            "moved": [number for each in value.moved.items() if each[0] in value.hand_ins for number in each],
        }

    def merge(self, ours: ClassResults, theirs: ClassResults) -> ClassResults:
        """Every table of both, each with its fuller hand-in."""
        moved = dict(sorted((*ours.moved.items(), *theirs.moved.items())))
        both = replace(ours, hand_ins={**ours.hand_ins}, moved=moved)
        for hand_in in theirs.hand_ins.values():
            both.take(hand_in)
        return both

    def label(self, value: ClassResults) -> ResultsLabel:
        found = [*gists(value.hand_ins.values())]
        packed = (pack(json.dumps([each[part] for each in found], separators=(",", ":"))) for part in (0, 1))
        tables = dict.fromkeys(table for each in value.hand_ins.values() for table in each.tables)
        return ResultsLabel(value.name, value.day, value.class_id, [*tables], *packed)

    def recency(self, label: ResultsLabel) -> str:
        return label.day


RESULTS = ResultsFormat()


def by_class(labels: Mapping[str, ResultsLabel]) -> dict[str, dict[str, ResultsLabel]]:
    """Each class's, the oldest first."""
    classes: dict[str, dict[str, ResultsLabel]] = {}
    for results_id, label in reversed([*labels.items()]):
        classes.setdefault(label.class_id, {})[results_id] = label
    return classes


def _doubled(labels: Mapping[str, ResultsLabel]) -> set[int]:
    """A restore can put a table in two places, and so could the releases that filed by hand."""
    tables = [*chain.from_iterable(label.tables for label in labels.values())]
    return set() if len({*tables}) == len(tables) else {each for each, n in Counter(tables).items() if n > 1}


class SavedResults:
    def __init__(self, store: Store) -> None:
        self._store, self._listing = store, store.listing(RESULTS)

    @property
    def labels(self) -> Mapping[str, ResultsLabel]:
        """By id, the newest first."""
        return self._listing.labels

    @property
    def unreadable(self) -> int:
        return self._listing.unreadable

    def of_class(self, class_id: str) -> Mapping[str, ResultsLabel]:
        """By id, the oldest first."""
        return self._listing.derived(by_class).get(class_id, {})

    def counted(self, class_id: str) -> Mapping[str, ResultsLabel]:
        """The same, without the tables that count in another place."""
        labels = {**self.of_class(class_id)}
        if doubled := self._listing.derived(_doubled):
            for results_id in [key for key, label in labels.items() if doubled.intersection(label.tables)]:
                results = self.load(results_id)
                for table in self.counted_elsewhere(results):
                    del results.hand_ins[table]
                labels[results_id] = RESULTS.label(results)
        return labels

    def counted_elsewhere(self, results: ClassResults) -> list[int]:
        doubled = self._listing.derived(_doubled).intersection(results.hand_ins)
        return [table for table in doubled if self.places_of(table)[0].id != results.id]

    def places_of(self, table: int) -> list[ClassResults]:
        """First the one where it counts."""
        places = (self.load(key) for key, label in self.labels.items() if table in label.tables)
        ranked = sorted(places, key=lambda each: (each.day, each.id))
        return sorted(ranked, key=lambda each: each.claim_to(table), reverse=True)

    def is_unsaved(self, results_id: str) -> bool:
        return self._store.is_unsaved(RESULTS, results_id)

    def load(self, results_id: str) -> ClassResults:
        results = self._store.readable(RESULTS, results_id)
        if results is None:
            raise refusal(
                "results.gone" if self._store.text(RESULTS, results_id) is None else "results.unreadable"
            )
        return results

    def on_day(self, class_id: str, name: str, day: str) -> ClassResults:
        """Empty if there are none yet. An entry that cannot be read keeps its id."""
        if there := [key for key, label in self.of_class(class_id).items() if label.day == day]:
            return self.load(min(there))
        new = ClassResults(name, day, class_id=class_id)
        while self._store.text(RESULTS, new.id) is not None:
            new.id = fingerprint(new.id)
        return new

    def keep(self, results: ClassResults) -> None:
        self._store.save(RESULTS, results.id, results)

    def keep_less(self, results: ClassResults) -> None:
        """After something has been taken out of them, which must not live on in a copy."""
        if results.hand_ins:
            self.keep(results)
            self._store.delete_copies(RESULTS, results.id)
        else:
            self.forget(results.id)

    def forget(self, results_id: str) -> None:
        self._store.erase(RESULTS, results_id)

    def move(self, tables: Collection[int], target: ClassResults, now: int) -> None:
        """They are kept in the new place before they leave the old."""
        for table in tables:
            for place in (each for each in self.places_of(table) if table in each.hand_ins):
                target.take(place.hand_ins[table])
                target.moved[table] = now
        self.keep(target)
        if not self.is_unsaved(target.id):
            self.remove(tables, but_in=target.id)

    def remove(self, gone: Iterable[int], but_in: str = "") -> None:
        """These tables, from every place that has them."""
        tables = {*gone}
        for key in [key for key, label in self.labels.items() if tables.intersection(label.tables)]:
            if key != but_in:
                results = self.load(key)
                results.hand_ins = {key: each for key, each in results.hand_ins.items() if key not in tables}
                self.keep_less(results)

    def forget_unreadable(self, class_id: str) -> None:
        """A class's entries that cannot be read, and the copies of such, which may hold its names."""
        for key in self._store.names(RESULTS):
            if key not in self.labels and _is_of(class_id, self._store.text(RESULTS, key)):
                self.forget(key)
        for copy in self._store.copies(RESULTS):
            if _is_of(class_id, self._store.text(ASIDE, copy)):
                self._store.delete(ASIDE, copy)


def _is_of(class_id: str, text: str | None) -> bool:
    """For what may be broken JSON, of any format."""
    parts = dict(re.findall(r'"(class|class_id)": ?"([^"]*)"', text or ""))
    return class_id == (parts.get("class_id") or class_named(parts.get("class", "")))
