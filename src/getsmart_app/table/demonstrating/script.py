"""A demonstration is a script: a generator that works the table's own controls, and yields what to show."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from getsmart_app.actions import NAMED_IN
from getsmart_app.actions.table import MakeMove
from getsmart_core.cards.card import Card
from getsmart_core.play.match import Match
from getsmart_core.play.moves import Move
from getsmart_core.play.record import Player, Skill
from getsmart_text import Texts

TAP_MS = 950
LONGEST_WAIT = 400
ALONE, AGAINST_A_COMPUTER = (Player(""),), (Player(""), Player("", Skill.HARD))


class Beat(NamedTuple):
    """One moment. It points by selectors within the table, and has no words."""

    hand: str = ""
    rings: Mapping[str, h.Node] = {}
    """What is highlighted, each with a tag or with None."""
    thought: Markup = Markup()
    """What the player thinks, in a bubble."""
    arrows: Mapping[str, str] = {}
    """From the table to a part of the thought."""
    ms: int = 2600
    taps: bool = False


Script = Iterator[Beat]
NOTHING = Beat()


def on(card: Card, within: str = "") -> str:
    return f'{within} [data-card="{card.code}"]'.strip()


def ringing(*selectors: str) -> dict[str, h.Node]:
    return dict.fromkeys(selectors)


class Stage(ABC):
    """The table that a script plays on. It may look at the whole `match`, but moves only by tapping."""

    match: Match
    texts: Texts

    @property
    @abstractmethod
    def view(self) -> Any:
        """The first seat's."""

    @abstractmethod
    def action_of(self, name: str, words: str) -> str | None:
        """What the control with this attribute does, if the table has one."""

    @abstractmethod
    def act(self, spelled: str) -> None: ...

    @abstractmethod
    def wait(self) -> None:
        """A moment of playing time passes, which it otherwise does not."""

    def tap(self, name: str, words: str, showing: Beat = NOTHING) -> Script:
        """The control with this attribute, such as an `id` or a `data-key`."""
        action = self.action_of(name, words)
        assert action, f"the table has no control whose {name} is {words}"
        control = f'[{name}="{words}"]'
        yield showing._replace(hand=control, rings={control: None, **showing.rings}, taps=True, ms=TAP_MS)
        self.act(action)

    def move(self, move: Move, showing: Beat = NOTHING, seat: int = 0) -> Script:
        return self.tap(NAMED_IN, str(MakeMove(seat, move)), showing)

    def wait_until(self, done: Callable[[], object]) -> None:
        """Meanwhile the computer players move."""
        for _ in range(LONGEST_WAIT):
            if done():
                return
            self.wait()
        raise AssertionError("the computer player never did its part")


class Demonstration(NamedTuple):
    script: Callable[[Stage], Script]
    fits: Callable[[Match], bool]
    """Whether a deal shows the game well. Deals are tried until one does."""
    players: tuple[Player, ...] = AGAINST_A_COMPUTER
    settings: Mapping[str, str] = {}
    """Where they are not the game's defaults."""
    keeps: tuple[str, ...] = ()
    """The settings that follow the set-up, since they change what there is to learn."""
