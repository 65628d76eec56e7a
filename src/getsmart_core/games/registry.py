"""The games, by the ids that links and records use, in the order of the menu."""

from typing import Any

from getsmart_core.faults import refusal
from getsmart_core.games.crazy_eights import CrazyEights
from getsmart_core.games.five_card_war import FiveCardWar
from getsmart_core.games.function_war import FunctionWar
from getsmart_core.games.game import Game
from getsmart_core.games.lightning import Lightning
from getsmart_core.games.memory import Memory
from getsmart_core.games.sort import Sort
from getsmart_core.games.war import War

AnyGame = Game[Any, Any]

_ALL: list[AnyGame] = [Sort(), War(), FiveCardWar(), CrazyEights(), Memory(), Lightning(), FunctionWar()]
GAMES = {game.id: game for game in _ALL}


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise refusal("unknown-game", game=game_id, choices=", ".join(GAMES))
    return GAMES[game_id]
