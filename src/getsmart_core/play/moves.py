"""Moves, and what comes of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from getsmart_core.cards.card import Card, Joker
from getsmart_core.cards.question import LONGEST_ANSWER, LONGEST_LINE, SOLVE

# Stands in a listed move where the player types something, so that the list gives no answer away.
PROMPT = "…"
# The verbs of a line of working: a player's own, and one that the app gave.
LINE, STEP = "line", "step"


class IllegalMove(Exception):
    """A move that is not open to the seat just now. Nothing has changed."""


class Move(NamedTuple):
    verb: str
    argument: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.argument}" if self.argument else self.verb

    @staticmethod
    def read(text: str) -> "Move":
        verb, _, argument = text.partition(" ")
        return Move(verb, argument)

    def among(self, moves: Iterable["Move"]) -> bool:
        longest = LONGEST_LINE if self.verb in (LINE, STEP, SOLVE) else LONGEST_ANSWER
        prompt = Move(self.verb, PROMPT) if len(self.argument) <= longest else None
        return any(move in (self, prompt) for move in moves)


Detail = int | str | Fraction


@dataclass(frozen=True)
class Event:
    """Something that happened at the table. `kind` names the text `event.<kind>`."""

    at: int
    kind: str
    seats: tuple[int, ...]
    cards: tuple[Card | Joker, ...]
    details: Mapping[str, Detail]
    secret: bool = False
    """Only its own seats see its cards."""

    def seen_by(self, seat: int) -> "Event":
        return replace(self, cards=()) if self.secret and seat not in self.seats else self


class Answer(NamedTuple):
    """One try at a piece of maths, for the player's accuracy. `cards` holds card codes."""

    seat: int
    question: str
    cards: tuple[str, ...]
    throw: tuple[int, ...]
    given: str
    right: bool
    first_try: bool
    lines: tuple[str, ...] = ()
    """Where lines were written: the moves of the right and the wrong ones so far, and this try's last."""

    @property
    def task(self) -> tuple[object, ...]:
        """Who was asked what."""
        return self.seat, self.question, self.cards, self.throw


@dataclass
class Moment:
    """The playing time of a move, in milliseconds, and all that the move brings about."""

    at: int
    events: list[Event] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    unfinished: list[Answer] = field(default_factory=list)
    """Lines that no try holds yet. They count for nothing, and are `right` while there is no miss."""

    def tell(
        self, kind: str, seats: Iterable[int] = (), cards: Iterable[Card | Joker] = (), **details: Detail
    ) -> None:
        self.events.append(Event(self.at, kind, tuple(seats), tuple(cards), details))

    def whisper(self, kind: str, seats: Iterable[int], cards: Iterable[Card], **details: Detail) -> None:
        """Everyone sees it happen, but only these seats see the cards."""
        self.events.append(Event(self.at, kind, tuple(seats), tuple(cards), details, secret=True))
