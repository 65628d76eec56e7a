"""What the teacher's device keeps: hand-ins by class and date, and the decks that they were played with."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from getsmart_app.storage.decks import SavedDecks
from getsmart_app.storage.formats import Data, Format
from getsmart_app.storage.listing import name_order
from getsmart_app.storage.store import Store
from getsmart_core.cards.card import Deck
from getsmart_core.classroom.hand_ins import HandIn, fingerprint, hand_ins_in, write_hand_in
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import BadInput, refusal
from getsmart_core.play.record import expect


class Taken(StrEnum):
    NEW = "new"
    REPLACED = "replaced"
    KNOWN = "known"
    """The same hand-in, or a later one from its table, was there already."""


@dataclass
class ClassResults:
    name: str
    day: str
    """As 2027-01-31."""
    hand_ins: dict[int, HandIn] = field(default_factory=dict)
    """By table, in the order that the tables first came."""

    @property
    def id(self) -> str:
        return fingerprint(f"{self.day} {self.name.casefold()}")

    def take(self, hand_ins: Iterable[HandIn]) -> Counter[Taken]:
        taken: Counter[Taken] = Counter()
        for hand_in in hand_ins:
            earlier = self.hand_ins.get(hand_in.table)
            if earlier and not hand_in.supersedes(earlier):
                taken[Taken.KNOWN] += 1
            else:
                taken[Taken.REPLACED if earlier else Taken.NEW] += 1
                self.hand_ins[hand_in.table] = hand_in
        return taken


class ResultsLabel(NamedTuple):
    name: str
    day: str
    tables: int


class ResultsFormat(Format[ClassResults, ResultsLabel]):
    kind = "results"
    label_row = ResultsLabel
    room = 100_000

    def read(self, name: str, data: Data) -> ClassResults:
        called, day, text = (expect(str, data.get(part), part) for part in ("class", "day", "hand_ins"))
        results = ClassResults(called, day)
        for hand_in in hand_ins_in(text):
            # To skip one would be to drop it at the next save.
            if not isinstance(hand_in, HandIn):
                raise BadInput(hand_in)
            results.take([hand_in])
        return results

    def write(self, value: ClassResults) -> Data:
        text = " ".join(map(write_hand_in, value.hand_ins.values()))
        return {"class": value.name, "day": value.day, "hand_ins": text}

    def merge(self, ours: ClassResults, theirs: ClassResults) -> ClassResults:
        """Every table of both, each with its later hand-in."""
        both = ClassResults(ours.name, ours.day, dict(ours.hand_ins))
        both.take(theirs.hand_ins.values())
        return both

    def label(self, value: ClassResults) -> ResultsLabel:
        return ResultsLabel(value.name, value.day, len(value.hand_ins))

    def recency(self, label: ResultsLabel) -> str:
        return label.day


class HandedOutFormat(Format[str, str]):
    """A deck's text, under its fingerprint."""

    kind = "handed-out"
    room = 50_000

    def read(self, name: str, data: Data) -> str:
        return expect(str, data.get("text"), "text")

    def write(self, value: str) -> Data:
        return {"text": value}


RESULTS = ResultsFormat()
HANDED_OUT = HandedOutFormat()


class SavedResults:
    def __init__(self, store: Store, saved_decks: SavedDecks) -> None:
        self._store, self._decks = store, saved_decks
        self._in_order: tuple[object, Mapping[str, ResultsLabel]] = (None, {})

    def newest_first(self) -> Mapping[str, ResultsLabel]:
        """By id."""
        if self._in_order[0] is not (labels := self._store.listing(RESULTS).labels):
            by_name = sorted(labels.items(), key=lambda entry: name_order(entry[1].name))
            self._in_order = labels, dict(sorted(by_name, key=lambda entry: entry[1].day, reverse=True))
        return self._in_order[1]

    def has(self, results_id: str) -> bool:
        return self._store.text(RESULTS, results_id) is not None

    def is_unsaved(self, results_id: str) -> bool:
        return self._store.is_unsaved(RESULTS, results_id)

    def load(self, results_id: str) -> ClassResults:
        results = self._store.readable(RESULTS, results_id)
        if results is None:
            raise refusal("results.unreadable" if self.has(results_id) else "results.gone")
        return results

    def keep(self, results: ClassResults) -> None:
        self._store.save(RESULTS, results.id, results)

    def forget(self, results_id: str) -> None:
        self._store.erase(RESULTS, results_id)

    def keep_deck(self, text: str) -> None:
        """Results outlive the deck, which may be edited or deleted, or differ in the next release."""
        if self._store.readable(HANDED_OUT, fingerprint(text)) != text:
            self._store.save(HANDED_OUT, fingerprint(text), text)

    def decks(self, fingerprints: Iterable[str]) -> dict[str, Deck]:
        """Those that this device has. Raises NotCompiled."""
        wanted = set(fingerprints)
        texts = {name: text for name in wanted if (text := self._store.readable(HANDED_OUT, name))}
        own = (deck.text for deck in self._decks.own().values())
        for text in chain(map(self._decks.text_of, BUILT_IN), own):
            if wanted <= texts.keys():
                break
            texts[fingerprint(text)] = text
        return {name: self._decks.compiled(texts[name]) for name in wanted & texts.keys()}
