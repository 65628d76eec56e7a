"""Each game's screens, by the game's id."""

from collections.abc import Sequence

import htpy as h

from app.parts.scene import GameScreens
from getsmart_core.games.on_demand import OnDemand
from getsmart_core.games.registry import GAMES
from getsmart_core.record import Player
from getsmart_text import Texts

TABLES: OnDemand[GameScreens] = OnDemand("app.screens", list(GAMES), lambda module: module.SCREENS)


def can_face(game: str, players: Sequence[Player]) -> bool:
    """Only with people on both sides is there anyone to turn the far side toward."""
    sides = {seat % 2 for seat, player in enumerate(players) if not player.computer}
    return TABLES[game].facing and len(sides) == 2


def picture(texts: Texts, game: str) -> h.Element:
    return h.div(f".picture.of-{game}", aria_hidden="true")[h.div[TABLES[game].picture(texts)]]
