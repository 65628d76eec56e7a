"""The games, by the ids that links and records use."""

from typing import Any

from getsmart_core.faults import refusal
from getsmart_core.games.game import Game
from getsmart_core.games.war import War

AnyGame = Game[Any, Any]

GAMES: dict[str, AnyGame] = {game.id: game for game in (War(),)}


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise refusal("unknown-game", game=game_id, choices=", ".join(GAMES))
    return GAMES[game_id]
