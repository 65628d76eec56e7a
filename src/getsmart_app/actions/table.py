"""The actions at any game's table. A game's own are `Mark`s, beside its screen."""

from enum import StrEnum
from typing import NamedTuple

from getsmart_app.actions import Action
from getsmart_core.cards.card import Operation
from getsmart_core.play.moves import Move


class MakeMove(Action, verb="move"):
    """A stale or illegal one changes nothing."""

    seat: int
    move: Move


class Way(StrEnum):
    """How a pupil has chosen to answer."""

    UNCHOSEN = ""
    AT_ONCE = "at-once"
    OPENED = "opened"
    """In lines, where nothing has been typed yet."""
    LINES = "lines"
    TOLD = "told"
    """In lines, and told what to do next."""

    @property
    def in_lines(self) -> bool:
        return self not in (Way.UNCHOSEN, Way.AT_ONCE)


class Draft(NamedTuple):
    """The move that a seat is putting together: a number, one in each of several boxes, a line or a card."""

    parts: tuple[str, ...] = ("",)
    active: int = 0
    """The part that has the caret; in a line, the caret's place."""
    selected: bool = False
    """Whether the next key replaces that part."""
    way: Way = Way.UNCHOSEN
    held: str = ""
    """That part as it was typed, if a digit would show that it is no number: 5- is −5 until it is 5-3."""

    @property
    def text(self) -> str:
        return ";".join(self.parts)

    def __str__(self) -> str:
        caret = f"@{self.active}" if self.active else ""
        return self.text + caret + "*" * self.selected + (f"~{self.way}" if self.way else "")

    @staticmethod
    def read(spelled: str) -> "Draft":
        spelled, _, way = spelled.partition("~")
        text, _, active = spelled.removesuffix("*").partition("@")
        return Draft(tuple(text.split(";")), int(active or 0), spelled.endswith("*"), Way(way))


NOTHING_YET = Draft()


class Type(Action):
    seat: int
    key: str = ""
    start: Draft = NOTHING_YET
    """What stands in the field if nothing has been typed."""


class TypeLine(Action):
    """As `Type`, in a line of working."""

    seat: int
    key: str = ""
    start: Draft = NOTHING_YET


class SetDraft(Action, verb="draft"):
    seat: int
    draft: Draft


class Typist(Action):
    """Gives a seat the real keyboard."""

    seat: int
    draft: Draft | None = None


class Keyed(Action):
    """A real keyboard is in use."""


class Mark(Action):
    """Something that a table keeps though no record needs it, such as the page of a hand.

    The latest of each class stands, or of each class and `place` where it has that field.
    """

    place = 0


class Half(StrEnum):
    """Of the table. The far one is turned toward those who face the others."""

    NEAR = "near"
    FAR = "far"

    @staticmethod
    def of(seat: int, *, facing: bool) -> "Half":
        return Half.FAR if facing and seat % 2 == 1 else Half.NEAR


class Enlarge(Action):
    """A card, and where on the screen it was tapped."""

    half: Half
    code: str
    x: int
    y: int


class Shrink(Action):
    half: Half


class TakeOver(Action):
    """Ends a hand-over, and starts the clocks."""


class Hurry(Action):
    """The computer player that everyone waits for moves at once."""


class HideHand(Action):
    pass


class Sheet(StrEnum):
    PAUSE = "pause"
    RULES = "rules"
    RULES_FROM_TABLE = "rules table"
    KEYBOARD = "keyboard"
    KEY = "key"
    STOP = "stop"


class Cover(Action):
    """With no sheet, it uncovers the table."""

    sheet: Sheet | None = None


class ShowWorking(Action):
    """Covers the table too. With an `operation`, two cards are combined and held against a third."""

    half: Half
    codes: tuple[str, ...]
    throw: tuple[int, ...]
    operation: Operation | None


class Finish(Action):
    """Goes to the result, ending the game as it stands if it is still on."""
