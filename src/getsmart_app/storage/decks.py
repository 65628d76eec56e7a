"""The decks on this device: the built-in ones, and those that a teacher has kept."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from getsmart_app.device import PREFIX, Device
from getsmart_app.library import Library
from getsmart_core.cards.card import Deck
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.decks.stored import deck_hash, from_json
from getsmart_core.faults import BadInput, refusal
from getsmart_core.play.record import expect, read_data
from getsmart_text import Texts

DECK = f"{PREFIX}deck:"
COMPILED = f"{PREFIX}compiled:"
FORMAT = 1
MOST_PASSING = 8
LENT = "lent-"
_KEPT_NAME = re.compile("[0-9a-f]{10}")


class NotCompiled(Exception):
    """A deck that SymPy must look at before it can be played."""

    def __init__(self, text: str) -> None:
        self.text = text


class OwnDeck(NamedTuple):
    title: str
    text: str
    written: str = ""
    """The rows as the teacher wrote them, where `text` has gained suits and ranks."""
    earlier: tuple[str, ...] = ()
    """The names that it had as a draft, and before it was mended."""


class SavedDecks:
    """The name of a teacher's deck follows from its text, so that none can replace another."""

    def __init__(self, device: Device, library: Library) -> None:
        self._device, self._library = device, library
        self._lent: dict[str, OwnDeck] = {}
        self._compiled: dict[str, Deck] = {}

    def own(self) -> dict[str, OwnDeck]:
        return dict(sorted(self._readable(), key=lambda entry: entry[1].title.casefold()))

    def _readable(self) -> Iterator[tuple[str, OwnDeck]]:
        for key in self._device.stored_keys():
            with suppress(BadInput):
                if key.startswith(DECK):
                    yield key.removeprefix(DECK), read_own_deck(self._device.read(key) or "")

    def keep(self, deck: OwnDeck, *, instead_of: str = "") -> bool:
        """Whatever has named the deck or draft that it replaces now leads to this one."""
        name, replaced = kept_name(deck.text), self.own().get(instead_of)
        earlier = {*(replaced.earlier if replaced else ()), instead_of} - {name, ""}
        entry = {"format": FORMAT, **deck._asdict(), "earlier": sorted(earlier)}
        if not self._device.write(DECK + name, json.dumps(entry, ensure_ascii=False)):
            return False
        if replaced and instead_of != name:
            self.forget(instead_of)
        return True

    def present_name(self, name: str) -> str:
        """Of a deck that may have been mended since this name was noted."""
        own = {} if name in BUILT_IN else self.own()
        heirs = (heir for heir, deck in own.items() if name in deck.earlier)
        return name if name in own else next(heirs, name)

    def forget(self, name: str) -> None:
        self._device.write(COMPILED + deck_hash(self.text_of(name)), None)
        self._device.write(DECK + name, None)

    def title(self, texts: Texts, name: str) -> str:
        if name in BUILT_IN:
            return texts(f"deck.{name}.long")
        own = self._lent.get(name) or self.own().get(self.present_name(name))
        return (own and own.title) or texts("deck.own")

    def name_of(self, text: str) -> str:
        """Of the deck that had these cards, as it is now. One that is not among the saved decks is lent."""
        name = self.present_name(kept_name(text))
        return self._library.name_of(text) or (name if name in self.own() else self.lend(text))

    def lend(self, text: str, title: str = "") -> str:
        """A name for exactly these cards, such as a lesson's, which lasts until a reload."""
        name = LENT + kept_name(text)
        self._lent[name] = OwnDeck(title, text)
        return name

    def text_of(self, name: str) -> str:
        if name in BUILT_IN:
            return self._library.deck_named(name).text
        if name in self._lent:
            return self._lent[name].text
        if own := self.own().get(self.present_name(name)):
            return own.text
        if _KEPT_NAME.fullmatch(name.removeprefix(LENT)):
            raise refusal("deck-gone")
        raise refusal("unknown-deck", deck=name, choices=", ".join(BUILT_IN))

    def named(self, name: str) -> Deck:
        return self.compiled(self.text_of(name))

    def compiled(self, text: str) -> Deck:
        if name := self._library.name_of(text):
            return self._library.deck_named(name)
        if text not in self._compiled:
            try:
                self._compiled[text] = from_json(self._device.read(COMPILED + deck_hash(text)) or "")
            except (ValueError, LookupError, TypeError):
                # It is only a cache, so one that is damaged is as good as none.
                raise NotCompiled(text) from None
        return self._compiled[text]

    def add_compiled(self, stored: str) -> Deck:
        deck = from_json(stored)
        self._compiled[deck.text] = deck
        # Each lesson may bring a new deck, and a year of them would crowd out the matches.
        cached = {key for key in self._device.stored_keys() if key.startswith(COMPILED)}
        passing = cached - {COMPILED + deck_hash(own.text) for own in self.own().values()}
        for key in passing if len(passing) >= MOST_PASSING else ():
            self._device.write(key, None)
        self._device.write(COMPILED + deck_hash(deck.text), stored)
        return deck


def kept_name(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]


def read_own_deck(entry: str) -> OwnDeck:
    data = {"written": "", "earlier": []} | read_data(entry)
    title, text, written = (expect(str, data.get(part), part) for part in ("title", "text", "written"))
    earlier = tuple(expect(str, name, "earlier") for name in expect(list, data["earlier"], "earlier"))
    return OwnDeck(title, text, written, earlier)
