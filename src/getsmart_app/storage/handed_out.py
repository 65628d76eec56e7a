"""The decks that lessons were played with, since a deck may be edited or deleted, or differ in a release."""

from collections.abc import Iterable
from itertools import chain

from getsmart_app.storage.decks import SavedDecks
from getsmart_app.storage.formats import Data, Format
from getsmart_app.storage.store import Store
from getsmart_core.cards.card import Deck
from getsmart_core.classroom.hand_ins import fingerprint
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.play.record import expect


class HandedOutFormat(Format[str, str]):
    """A deck's text, under its fingerprint."""

    kind = "handed-out"
    room = 50_000

    def read(self, name: str, data: Data) -> str:
        return expect(str, data.get("text"), "text")

    def write(self, value: str) -> Data:
        return {"text": value}


HANDED_OUT = HandedOutFormat()


def keep_deck(store: Store, text: str) -> None:
    if store.readable(HANDED_OUT, fingerprint(text)) != text:
        store.save(HANDED_OUT, fingerprint(text), text)


def decks_played(store: Store, saved_decks: SavedDecks, fingerprints: Iterable[str]) -> dict[str, Deck]:
    """Those that this device has. Raises NotCompiled."""
    wanted = set(fingerprints)
    texts = {name: text for name in wanted if (text := store.readable(HANDED_OUT, name))}
    own = (deck.text for deck in saved_decks.own().values())
    for text in chain(map(saved_decks.text_of, BUILT_IN), own):
        if wanted <= texts.keys():
            break
        texts[fingerprint(text)] = text
    return {name: saved_decks.compiled(texts[name]) for name in wanted & texts.keys()}
