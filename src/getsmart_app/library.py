"""The catalogues and the decks that the build compiled."""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from getsmart_core.cards.card import Deck
from getsmart_core.decks.stored import deck_hash, from_json
from getsmart_text import Texts

# The modules of each stage of the start, each after those that it imports.
IMPORTS = "imports.json"


class Listed(NamedTuple):
    """What is known of a built-in deck without reading it."""

    digest: str
    games: Sequence[str]
    """Those that it can carry."""
    kind: str
    stamp: str
    """As in the outline of a saved match."""


class Library:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        self.listed = {name: Listed(*entry) for name, entry in json.loads(read("decks.json")).items()}
        self._decks: dict[str, Deck] = {}

    def modules(self) -> list[str]:
        """All that a pupil's taps may need. Raises FileNotFoundError until the second download has come."""
        return [name for stage in json.loads(self._read(IMPORTS)).values() for name in stage]

    def texts(self, language: str) -> Texts:
        return Texts(language, self._read(f"texts/{language}.mo"))

    def deck_named(self, name: str) -> Deck:
        """Raises FileNotFoundError for one of the second download, until that has come."""
        if name not in self._decks:
            self._decks[name] = from_json(self._read(f"decks/{name}.json").decode())
        return self._decks[name]

    def name_of(self, text: str) -> str | None:
        """The name of the built-in deck with this text, if there is one."""
        return {each.digest: name for name, each in self.listed.items()}.get(deck_hash(text))
