"""What the teacher's device keeps: hand-ins by class and date, and the decks that they were played with."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum

from getsmart_app.device import PREFIX, Device
from getsmart_app.storage.decks import SavedDecks
from getsmart_core.cards.card import Deck
from getsmart_core.classroom.hand_ins import HandIn, fingerprint, hand_ins_in, write_hand_in
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import BadInput, refusal
from getsmart_core.play.record import expect, read_data

RESULTS = f"{PREFIX}results:"
HANDED_OUT = f"{PREFIX}handed-out:"
FORMAT = 1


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
            if earlier and earlier.made >= hand_in.made:
                taken[Taken.KNOWN] += 1
            else:
                taken[Taken.REPLACED if earlier else Taken.NEW] += 1
                self.hand_ins[hand_in.table] = hand_in
        return taken


class SavedResults:
    def __init__(self, device: Device, saved_decks: SavedDecks) -> None:
        self._device, self._decks = device, saved_decks

    def newest_first(self) -> list[ClassResults]:
        by_name = sorted(self._readable(), key=lambda results: results.name.casefold())
        return sorted(by_name, key=lambda results: results.day, reverse=True)

    def _readable(self) -> Iterator[ClassResults]:
        for key in self._device.stored_keys():
            with suppress(BadInput):
                if key.startswith(RESULTS):
                    yield self.load(key.removeprefix(RESULTS))

    def has(self, results_id: str) -> bool:
        return self._device.read(RESULTS + results_id) is not None

    def load(self, results_id: str) -> ClassResults:
        if not self.has(results_id):
            raise refusal("results.gone")
        try:
            data = read_data(self._device.read(RESULTS + results_id) or "")
            name, day, text = (expect(str, data.get(part), part) for part in ("class", "day", "hand_ins"))
        except BadInput:
            raise refusal("results.unreadable") from None
        results = ClassResults(name, day)
        for hand_in in hand_ins_in(text):
            # To skip one would be to drop it at the next save.
            if not isinstance(hand_in, HandIn):
                raise refusal("results.unreadable")
            results.take([hand_in])
        return results

    def keep(self, results: ClassResults) -> None:
        text = " ".join(map(write_hand_in, results.hand_ins.values()))
        self._write(RESULTS + results.id, {"class": results.name, "day": results.day, "hand_ins": text})

    def forget(self, results_id: str) -> None:
        self._device.write(RESULTS + results_id, None)

    def keep_deck(self, text: str) -> None:
        """Results outlive the deck, which may be edited or deleted, or differ in the next release."""
        self._write(HANDED_OUT + fingerprint(text), {"text": text})

    def _write(self, key: str, entry: dict[str, str]) -> None:
        if not self._device.write(key, json.dumps({"format": FORMAT, **entry}, ensure_ascii=False)):
            raise refusal("results.not-kept")

    def decks(self, fingerprints: Iterable[str]) -> dict[str, Deck]:
        """Those that this device has. Raises NotCompiled."""
        known = [*map(self._decks.text_of, BUILT_IN), *(own.text for own in self._decks.own().values())]
        texts, wanted = {fingerprint(text): text for text in known}, set(fingerprints)
        for name in wanted - texts.keys():
            with suppress(BadInput):
                entry = read_data(self._device.read(HANDED_OUT + name) or "")
                texts[name] = expect(str, entry.get("text"), "text")
        return {name: self._decks.compiled(texts[name]) for name in wanted & texts.keys()}
