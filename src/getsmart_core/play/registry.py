"""The games, by the ids that links and records use."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

from getsmart_core.faults import refusal
from getsmart_core.play.game import Game

T = TypeVar("T")
AnyGame = Game[Any, Any]


class OnDemand(Mapping[str, T]):
    """Something of each game, imported when first asked for, so that a deal waits for its own game only.

    The game `five-card-war` has its module where `five_card_war` stands for the braces in `modules`.
    """

    def __init__(self, modules: str, games: Sequence[str], take: Callable[[ModuleType], T]) -> None:
        self._games = games
        self._load = cache(lambda game: take(import_module(modules.format(game.replace("-", "_")))))

    def __getitem__(self, game: str) -> T:
        if game not in self._games:
            raise KeyError(game)
        return self._load(game)

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)


# The game for one pupil, which the menu, a summary and a pupil's progress lead to.
PRACTICE = "practice"
# A lesson code holds a game's place here, so a new one goes at the end.
GAMES: OnDemand[AnyGame] = OnDemand(
    "getsmart_core.games.{}.rules",
    ("sort", "war", "five-card-war", "crazy-eights", "memory", "lightning", "function-war", PRACTICE),
    lambda module: module.GAME,
)


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise refusal("unknown-game", game=game_id, choices=", ".join(GAMES))
    return GAMES[game_id]
