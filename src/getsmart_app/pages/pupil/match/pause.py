"""A4: the pause covers the cards. The rules, the answer key and the way out open from it."""

from typing import Any

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Download
from getsmart_app.actions.table import Cover, Finish, Half, Sheet, ShowWorking
from getsmart_app.games.registry import can_face
from getsmart_app.games.rules import rules
from getsmart_app.pages.pupil.match.live_match import LiveMatch
from getsmart_app.pages.pupil.match.sheets import answer_key, keyboard, workings
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.table.felt import clock
from getsmart_app.table.scene import Scene
from getsmart_app.widgets.controls import (
    button,
    going,
    hand_in,
    icon_button,
    language_choice,
    seating_choice,
    speaker,
)
from getsmart_app.widgets.page import dialog, heading, offline_mark
from getsmart_app.widgets.people import score_list
from getsmart_text import Texts

READ_ALOUD = ("steps", "rules")


def draw(scene: Scene[Any], live: LiveMatch, to_beat: h.Node, *, shortcuts_on: bool) -> h.Element:
    texts, deck, with_key = scene.texts, live.match.table.deck, live.has_key
    sheet = live.sheet
    if isinstance(sheet, ShowWorking):
        page = opened(texts, "steps", texts("steps.title"), workings(texts, deck, sheet), back=None)
        return h.div(class_={"turned": sheet.half is Half.FAR})[page]
    if sheet in (Sheet.RULES, Sheet.RULES_FROM_TABLE):
        told = rules(texts, scene.game, scene.settings, len(scene.players))
        return opened(texts, "rules", texts("rules"), told, Sheet.PAUSE if sheet is Sheet.RULES else None)
    if sheet is Sheet.KEYBOARD:
        return opened(texts, "keyboard", texts("keyboard"), keyboard(texts, scene.game, shortcuts_on))
    if sheet is Sheet.KEY and with_key:
        return opened(texts, "key", texts("key.title"), answer_key(texts, deck))
    if sheet is Sheet.STOP:
        return stopping(texts, live.saved(), "stop", texts("stop.yes"), Cover(Sheet.PAUSE))
    return dialog(
        "pause",
        h.header[heading(texts("pause")), clock(scene.seconds, scene.time_up)],
        score_list(texts, live.match.record, scene.standings),
        to_beat,
        button(texts("resume"), Cover(), "primary", "play", key="Escape"),
        h.div(".pair")[
            button(texts("rules"), Cover(Sheet.RULES), "light", "book"),
            with_key and button(texts("key.title"), Cover(Sheet.KEY), "light", "key"),
            button(texts("stop"), Cover(Sheet.STOP), "light", "flag"),
            button(texts("to-menu"), going(), "light", "home"),
            hand_in(texts, live.link, live.id),
        ],
        h.div(".pair.choices")[
            can_face(scene.game, scene.players) and seating_choice(texts, scene.facing),
            language_choice(texts),
        ],
        h.footer[
            offline_mark(texts),
            button(texts("keyboard"), Cover(Sheet.KEYBOARD), "plain", "keyboard"),
            button(texts("download"), Download(), "plain", "download"),
        ],
    )


def stopping(texts: Texts, saved: SavedMatch, asked: str, yes: str, back: Action) -> h.Element:
    """The question before a match is ended as it stands. `asked` is the start of its texts' keys."""
    actions = [button(texts("stop.no"), back, "light", key="Escape"), button(yes, Finish(), "danger", "flag")]
    return dialog(
        "stop",
        heading(texts(f"{asked}.question")),
        h.p[texts(f"{asked}.explained")],
        # A lone score may change on stopping, since what is left undone then counts against it.
        len(saved.standings) > 1 and score_list(texts, saved.record, saved.standings),
        h.div(".pair")[actions],
    )


def opened(
    texts: Texts, name: str, title: str, content: h.Node, back: Sheet | None = Sheet.PAUSE
) -> h.Element:
    close = icon_button(texts("close"), Cover(back), "close", "light", key="Escape")
    return dialog(
        name, h.header[heading(title), name in READ_ALOUD and speaker(texts, ".dialog"), close], content
    )
