"""The menu as the app draws it, for web/boot/menu.js to show while Python starts.

There is a drawing for each language, each built-in deck, and each layout that saved matches and decks give.
"""

import json
import re
from functools import cache
from itertools import product
from types import SimpleNamespace
from typing import cast

import htpy as h

from builder.site.app_data import app_data
from builder.site.cache import Files
from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Language
from getsmart_app.actions.pages import Choose
from getsmart_app.device import PREFIX, Device
from getsmart_app.haste import SEEING_MS
from getsmart_app.library import Library
from getsmart_app.pages.deck_chooser import ANY_DECK, OWN_DECKS
from getsmart_app.pages.pupil.home import MENU_DECK, Home, resume
from getsmart_app.shell import App
from getsmart_app.storage.decks import DECKS, OwnDeck
from getsmart_app.storage.matches import MATCHES
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_text import LANGUAGES

# Of each list, a device has the first layout for which some stored key starts so, and has that in its text.
SIGNS = (
    (("unfinished", MATCHES.prefix, '"ending":null'), ("played", MATCHES.prefix, "")),
    (("own-decks", DECKS.prefix, ""),),
)
PLAIN = "plain"
CHOICES: dict[str, dict[str, Action]] = {
    "language": {language: Language(language) for language in LANGUAGES},
    "deck": {deck: Choose("deck", deck) for deck in (ANY_DECK, *BUILT_IN)},
}


def _device_with(deck: str) -> Device:
    """As much of one as the menu reads."""
    archive = SimpleNamespace(opened=True, revision=0, stamp=lambda _: "")
    device = SimpleNamespace(touch=True, frame_address=None, revision=0, archive=archive)
    device.read, device.stored_sizes = {PREFIX + MENU_DECK: deck}.get, lambda _: {}
    return cast(Device, device)


def drawings() -> dict[str, str]:
    library, drawn = Library(app_data().__getitem__), {}
    vars(library)["texts"] = cache(library.texts)
    layouts = ([PLAIN, *(name for name, *_ in signs)] for signs in SIGNS)
    for language, deck, matches, decks in product(*CHOICES.values(), *layouts):
        app = App(_device_with(deck), library, language)
        if decks != PLAIN:
            # Only their tab is drawn.
            vars(app.decks)["own"] = lambda: {OWN_DECKS: OwnDeck("", "")}
        home = Home(app)
        going_on = resume(home.texts, None) if matches == "unfinished" else None
        html = h.fragment[home.draw_with(going_on, played=matches != PLAIN)]
        drawn[f"{language} {deck} {matches} {decks}"] = str(html)
    return drawn


def menus() -> Files:
    """The drawings are much alike, so each is a list of numbered pieces."""
    pieces: dict[str, int] = {}
    numbered = {
        name: [pieces.setdefault(piece, len(pieces)) for piece in re.split("(?<=</button>)|(?=<h3)", html)]
        for name, html in drawings().items()
    }
    data = {
        "pieces": [*pieces],
        "drawings": numbered,
        "choices": {str(action): {key: each} for key in CHOICES for each, action in CHOICES[key].items()},
        "keys": {"language": PREFIX + "language", "deck": PREFIX + MENU_DECK},
        "anyDeck": ANY_DECK,
        "layout": {"signs": SIGNS, "plain": PLAIN},
        "seeingMs": SEEING_MS,
    }
    return {"menus.bin": json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()}
