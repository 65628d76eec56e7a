"""What every game offers: pure functions over a frozen state."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from getsmart_core.cards.card import Card
from getsmart_core.faults import Fault
from getsmart_core.play.moves import Moment, Move
from getsmart_core.play.settings import Setting, pointless, worth_naming
from getsmart_core.play.table import Table


@dataclass(frozen=True, kw_only=True)
class State:
    """`ending` is None while the game goes on, and then names the text `ending.<ending>`."""

    table: Table
    time_up: bool = False
    ending: str | None = None


class Standing(NamedTuple):
    """A player or a team. Place 1 wins, and equal scores share a place."""

    seats: tuple[int, ...]
    score: int
    place: int


def highest_first(scores: Mapping[tuple[int, ...], int]) -> tuple[Standing, ...]:
    return tuple(
        Standing(seats, score, 1 + sum(other > score for other in scores.values()))
        for seats, score in scores.items()
    )


S = TypeVar("S", bound=State)
V = TypeVar("V")
T = TypeVar("T")


class Game(ABC, Generic[S, V]):
    id: ClassVar[str]
    players: ClassVar[range]
    settings: ClassVar[tuple[Setting[Any], ...]]
    """Among them `check`, `level` and `time`, which matches and lessons count on."""
    endings: ClassVar[tuple[str, ...]]
    """The ways in which it ends by its own rules."""
    usual_deck: ClassVar[str] = "grey"
    """Which other decks it takes follows from `obstacle`."""
    usual_players: ClassVar[int] = 2
    computers: ClassVar[bool] = True
    """Whether a seat can be a computer player."""
    remembers: ClassVar[bool] = False
    """P5: whether it is dealt with a `Start`, from what its one player has done before."""
    judges_pairs: ClassVar[bool] = False
    """Whether every pair gets a verdict, so that a summary counts the equal and the unequal apart."""

    def can_end(self, ending: str) -> bool:
        """A3: any game can also be stopped, or run out of time."""
        return ending in ("stopped", "time", *self.endings)

    @abstractmethod
    def counts(self, players: int) -> str:
        """What a score counts; it names the text `score.<counts>`."""

    def counts_at_end(self, settings: Mapping[str, str], players: int) -> str:
        return self.counts(players)

    def unused(self, settings: Mapping[str, str], players: int) -> Collection[str]:
        """The keys of the settings that make no difference beside these choices."""
        return ()

    def in_use(self, settings: Mapping[str, str], players: int, kind: type[Card]) -> list[Setting[Any]]:
        """The settings that do make a difference, with cards of this kind."""
        unused = {*self.unused(settings, players), *pointless(kind)}
        return [setting for setting in self.settings if setting.key not in unused]

    def told_settings(self, table: Table) -> dict[str, str]:
        named = worth_naming(self.settings, table.settings)
        return {key: choice for key, choice in named.items() if key not in pointless(table.deck.kind)}

    @abstractmethod
    def obstacle(self, table: Table) -> Fault | None:
        """Why this deck cannot carry the game with these settings, if it cannot."""

    @abstractmethod
    def deal(self, table: Table, now: Moment) -> S: ...

    @abstractmethod
    def moves(self, state: S, seat: int) -> Iterable[Move]:
        """All that is open to one seat in a game that has not ended. Several seats may have moves at once."""

    @abstractmethod
    def apply(self, state: S, seat: int, move: Move, now: Moment) -> S:
        """The state after one of the seat's `moves`. Its events, and any try at the maths, go into `now`."""

    @abstractmethod
    def at_time(self, state: S, now: Moment) -> S:
        """A3: the agreed time has just run out, and `state.time_up` is set."""

    def deadline(self, state: S) -> int | None:
        """The playing time at which something happens by itself, such as an hourglass running out."""
        return None

    def time_out(self, state: S, now: Moment) -> S:
        """The state once its `deadline` has come."""
        return state

    def secret_turn(self, state: S) -> int | None:
        """Where hands are hidden, the seat in turn: the one that a shared screen must be handed to."""
        return None

    def teams(self, players: int) -> tuple[tuple[int, ...], ...]:
        """The seats that share a score."""
        return tuple((seat,) for seat in range(players))

    @abstractmethod
    def view(self, state: S, seats: Collection[int]) -> V:
        """What these seats may see; with no seats, the public table."""

    @abstractmethod
    def standings(self, state: S) -> tuple[Standing, ...]:
        """The score as it stands, in the order of `teams`."""


def winners(standings: Sequence[Standing]) -> list[Standing]:
    """A3: equal scores share the win, unless everyone ends level with nothing to show."""
    first = [standing for standing in standings if standing.place == 1]
    return [] if 1 < len(first) == len(standings) and first[0].score <= 0 else first


def with_one(parts: tuple[T, ...], index: int, part: T) -> tuple[T, ...]:
    """The same parts, but for the one at `index`."""
    return (*parts[:index], part, *parts[index + 1 :])
