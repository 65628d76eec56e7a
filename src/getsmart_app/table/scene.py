"""All that a game's table is drawn from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, cast

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.table import Half, MakeMove, Mark
from getsmart_app.faces.samples import Sample
from getsmart_app.storage.matches import SavedMatches
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.table.tabletop import Tabletop
from getsmart_core.algebra.tutoring.working import Step
from getsmart_core.cards.card import Card
from getsmart_core.play.game import Standing
from getsmart_core.play.match import Match
from getsmart_core.play.moves import Move
from getsmart_core.play.record import Player, Record
from getsmart_text import Texts
from getsmart_text.wording import names

V = TypeVar("V")
M = TypeVar("M", bound=Mark)


@dataclass(frozen=True)
class Scene(Generic[V]):
    """A view and the unrecorded state of the interface; never the game's state."""

    texts: Texts
    game: str
    settings: Mapping[str, str]
    kind: type[Card]
    worded: bool
    """Whether the deck has texts, which need broader cards."""
    built_in: str | None
    """The deck's name, by which the style sheet gives it a back of its own."""
    players: tuple[Player, ...]
    view: V
    viewer: int | None
    """The seat whose hand the view shows: the only person at the table, or the one who took the tablet."""
    handing_over: int | None
    """The person who must take the tablet (the action `TakeOver`) before play goes on."""
    may_hide: bool
    """Whether someone has taken it, and can cover their hand again (the action `HideHand`)."""
    allows: Callable[[int, Move], bool]
    """Whether a person may make this move now."""
    steps: Callable[[Card], tuple[Step, ...]]
    """A card's simplification, for a worked solution."""
    standings: tuple[Standing, ...]
    clock: int
    """The playing time, in milliseconds."""
    agreed: int | None
    time_up: bool
    over: bool
    facing: bool
    """Whether the odd seats sit on the far side, and need it turned toward them."""
    first_game: bool
    """Whether no match of this game has been finished on the device, so that it should explain itself."""
    tabletop: Tabletop

    def abreast(self, usual: int) -> int:
        """How many cards a row has room for. The style sheet makes them `--broad` to match."""
        return usual - self.worded

    def names(self, *seats: int) -> str:
        return names(self.texts, self.players, seats)

    def marked(self, kind: type[M], place: int = 0) -> M | None:
        return cast("M | None", self.tabletop.marks.get((kind, place)))

    def is_person(self, seat: int) -> bool:
        return not self.players[seat].computer

    def half(self, seat: int) -> Half:
        return Half.of(seat, facing=self.facing)

    def action(self, seat: int, move: Move) -> Action | None:
        """For a button, which is disabled where the move is not open."""
        return MakeMove(seat, move) if self.allows(seat, move) else None

    def seconds_until(self, deadline: int) -> int:
        return max(0, -((self.clock - deadline) // 1000))

    @property
    def seconds(self) -> int:
        """What the clock shows: the time left, or with no agreed time, the time played."""
        return self.clock // 1000 if self.agreed is None else self.seconds_until(self.agreed)


class GameScreens(NamedTuple):
    draw: Callable[[Scene[Any]], h.Node]
    picture: Callable[[Texts, Sample], h.Node]
    """A few cards that say what the game is, for the menu. It takes them from the chosen deck's sample.

    Its style sheet places them, under `.of-GAME`.
    """
    facing: bool = False
    """Whether the table can be turned toward players on both sides."""
    review: str = ""
    """If a finished table is worth a look even when the game was ended early: the key of the button to it."""
    keys: tuple[str, ...] = ()
    """What its own keys are for. The pause lists the texts `keyboard.USE.keys` and `keyboard.USE`."""
    typist: Callable[[Match, Tabletop], int] = lambda match, tabletop: tabletop.typist
    """Who has the keyboard after a move."""
    in_passing: tuple[str, ...] = ()
    """The verbs of moves that are made in passing, and leave what their player has half typed."""
    history: Callable[[Texts, SavedMatch, SavedMatches], h.Node] | None = None
    """More for the result screen, from this match and the others on the device."""
    to_beat: Callable[[Texts, Record, SavedMatches], h.Node] | None = None
    """Likewise for the set-up and the pause, where the match is still to be played."""
