"""Something of each game, imported when first asked for, so that a deal waits for its own game only."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


class OnDemand(Mapping[str, T]):
    """The game `five-card-war` has its module where `five_card_war` stands for the braces in `modules`."""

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
