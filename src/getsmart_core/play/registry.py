"""The games, by the ids that links and records use, in the order of the menu."""

from typing import Any

from getsmart_core.faults import refusal
from getsmart_core.play.game import Game
from getsmart_core.play.on_demand import OnDemand

AnyGame = Game[Any, Any]

# A lesson code holds a game's place here, so a new one goes at the end.
GAMES: OnDemand[AnyGame] = OnDemand(
    "getsmart_core.games.{}.rules",
    ("sort", "war", "five-card-war", "crazy-eights", "memory", "lightning", "function-war"),
    lambda module: module.GAME,
)


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise refusal("unknown-game", game=game_id, choices=", ".join(GAMES))
    return GAMES[game_id]
