"""Each game's module of screens, by the game's id."""

from typing import Any, Protocol

import htpy as h

from app.parts.scene import Scene
from app.screens import war
from getsmart_text import Texts


class GameScreens(Protocol):
    def draw(self, scene: Scene[Any]) -> h.Node: ...

    def picture(self, texts: Texts) -> h.Node:
        """A few cards that say what the game is, for the menu."""


TABLES: dict[str, GameScreens] = {"war": war}


def picture(texts: Texts, game: str) -> h.Element:
    return h.div(f".picture.of-{game}", aria_hidden="true")[h.div[TABLES[game].picture(texts)]]


def rules(texts: Texts, game: str) -> h.Element:
    """A game's rules, one to a line of its text, and an example."""
    return h.div(".rules")[
        h.ol[[h.li[rule] for rule in texts(f"rules.{game}").splitlines()]],
        h.p(".example")[texts(f"example.{game}")],
    ]
