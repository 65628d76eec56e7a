"""The data that the page reads beside its code: compiled catalogues and compiled decks."""

import json
from functools import cache

from getsmart_app.library import Listed
from getsmart_app.storage.packing import stamp_of
from getsmart_core.cards.card import Deck
from getsmart_core.decks.builtin import BUILT_IN, built_in_text
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.decks.stored import deck_hash, to_json
from getsmart_core.play.match import carries
from getsmart_core.play.registry import GAMES
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import compile_catalogue


@cache
def app_data() -> dict[str, bytes]:
    """By the names that `getsmart_app.library` asks for."""
    decks = {name: compile_deck(built_in_text(name)) for name in BUILT_IN}
    index = {name: _listed(deck) for name, deck in decks.items()}
    data = {f"texts/{language}.mo": compile_catalogue(language) for language in LANGUAGES}
    data |= {f"decks/{name}.json": to_json(deck).encode() for name, deck in decks.items()}
    return data | {"decks.json": json.dumps(index).encode()}


def _listed(deck: Deck) -> Listed:
    games = [game.id for game in GAMES.values() if carries(deck, game)]
    return Listed(deck_hash(deck.text), games, deck.kind.kind, stamp_of(deck.text))


def comes_later(name: str) -> bool:
    """Of the decks, the first download has those that a game is dealt with when a link names none."""
    return name.startswith("decks/") and name not in {
        f"decks/{game.usual_deck}.json" for game in GAMES.values()
    }
