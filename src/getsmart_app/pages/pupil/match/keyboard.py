"""The keys of one game, and the switch for those that are a single character."""

import htpy as h

from getsmart_app.actions.anywhere import Shortcuts
from getsmart_app.widgets.controls import one_of
from getsmart_text import Texts

EVERYWHERE = ("move", "press", "enlarge", "escape")
BY_GAME = {
    "war": ("answer", "side"),
    "five-card-war": ("mark", "answer", "side"),
    "function-war": ("answer", "fields", "side"),
    "crazy-eights": ("call", "knock", "hide"),
    "lightning": ("take", "seat", "put-back"),
}


def keyboard(texts: Texts, game: str, shortcuts_on: bool) -> h.Node:
    label, choices = (
        texts("keyboard.shortcuts"),
        {choice: texts(f"choice.{choice}") for choice in ("on", "off")},
    )
    return [
        h.dl(".keys")[
            [
                [h.dt[texts(f"keyboard.{use}.keys")], h.dd[texts(f"keyboard.{use}")]]
                for use in (*BY_GAME.get(game, ()), *EVERYWHERE)
            ]
        ],
        h.div(".row")[
            h.b[label],
            one_of(label, Shortcuts, choices, "on" if shortcuts_on else "off"),
            h.small[texts("keyboard.shortcuts-explained")],
        ],
    ]
