"""The data that the page reads beside its code: compiled catalogues and compiled decks."""

import json

from getsmart_core.decks.builtin import BUILT_IN, built_in_text
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.decks.stored import deck_hash, to_json
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import compile_catalogue


def app_data() -> dict[str, bytes]:
    """By the names that `getsmart_app.library` asks for."""
    decks = {name: built_in_text(name) for name in BUILT_IN}
    data = {f"texts/{language}.mo": compile_catalogue(language) for language in LANGUAGES}
    data |= {f"decks/{deck_hash(text)}.json": to_json(compile_deck(text)).encode() for text in decks.values()}
    return data | {"decks/names.json": json.dumps({name: deck_hash(decks[name]) for name in decks}).encode()}
