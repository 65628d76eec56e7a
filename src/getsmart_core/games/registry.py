"""The games, by the ids that links and records use, in the order of the menu."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from getsmart_core.faults import refusal
from getsmart_core.games.game import Game

AnyGame = Game[Any, Any]

_MODULES = ("sort", "war", "five_card_war", "crazy_eights", "memory", "lightning", "function_war")

GAMES: dict[str, AnyGame] = {
    name.replace("_", "-"): getattr(import_module(f"{__package__}.{name}"), name.title().replace("_", ""))()
    for name in _MODULES
    if find_spec(f"{__package__}.{name}")
}


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise refusal("unknown-game", game=game_id, choices=", ".join(GAMES))
    return GAMES[game_id]
