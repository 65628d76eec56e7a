"""All that a game's table is drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from getsmart_core.games.game import Standing
from getsmart_core.games.moves import Move
from getsmart_core.record import Player
from getsmart_text import Texts
from getsmart_text.wording import names

V = TypeVar("V")


@dataclass(frozen=True)
class Scene(Generic[V]):
    """A view and the unrecorded state of the interface; never the game's state."""

    texts: Texts
    game: str
    players: tuple[Player, ...]
    view: V
    moves: tuple[tuple[Move, ...], ...]
    """For each seat."""
    standings: tuple[Standing, ...]
    seconds: int
    """What the clock shows: the time left, or with no agreed time, the time played."""
    time_up: bool
    over: bool
    facing: bool
    drafts: Mapping[int, str]
    typist: int

    def names(self, *seats: int) -> str:
        return names(self.texts, self.players, seats)
