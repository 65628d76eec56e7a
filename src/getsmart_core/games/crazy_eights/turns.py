"""Crazy eights: a play, a turn, and the table as it is seen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import permutations
from typing import Any, NamedTuple

from getsmart_core.cards.card import Card, Operation, Rank, Suit
from getsmart_core.play.comparing import Comparison
from getsmart_core.play.moves import Move
from getsmart_core.play.questions import Attempt

DRAW, PASS, CALL, NEXT = Move("draw"), Move("pass"), Move("call"), Move("next")
MOST_DRAWS = 3


def clockwise(seat: int, players: int) -> list[int]:
    """The other seats, in the order that their turns come."""
    return [(seat + step) % players for step in range(1, players)]


def knock_on(seat: int) -> Move:
    """It names the seat, so that a slow knock never falls on the next player to forget."""
    return Move("knock", str(seat))


class Play(NamedTuple):
    """One card, an eight with the suit that it names, or two cards in the order of their operation."""

    cards: tuple[Card, ...]
    top: Card
    named: Suit | None = None
    operation: Operation | None = None

    @property
    def suit(self) -> Suit:
        """The suit that it leaves to be followed."""
        return self.named or self.top.suit

    @property
    def sign(self) -> str:
        return self.operation.symbol if self.operation else ""

    @property
    def move(self) -> Move:
        if self.operation:
            first, second = self.cards
            return Move("combine", f"{first.code} {self.operation} {second.code} {self.top.code}")
        return Move("play", f"{self.top.code} {self.named}" if self.named else self.top.code)

    @staticmethod
    def read(move: Move, hand: Sequence[Card]) -> "Play":
        held, words = {card.code: card for card in hand}, move.argument.split()
        if move.verb == "combine":
            first, operation, second, top = words
            return Play((held[first], held[second]), held[top], operation=Operation(operation))
        card = held[words[0]]
        return Play((card,), card, Suit(words[1]) if words[1:] else None)


def single_plays(card: Card) -> list[Play]:
    """V4: an eight is played with a suit."""
    suits: list[Suit | None] = [*Suit] if card.rank is Rank.EIGHT else [None]
    return [Play((card,), card, suit) for suit in suits]


def combining_moves(hand: Sequence[Card]) -> Iterator[Move]:
    """Spelled straight from the codes, since a hand of 20 has three thousand of them."""
    operations = [str(operation) for operation in Operation]
    for first, second in permutations([card.code for card in hand], 2):
        for operation in operations:
            yield Move("combine", f"{first} {operation} {second} {first}")
            yield Move("combine", f"{first} {operation} {second} {second}")


class Fit(StrEnum):
    """What a play rests on."""

    EIGHT = "eight"
    SUIT = "suit"
    EQUAL = "equal"
    COMBINATION = "combination"


class Close(StrEnum):
    """How a turn ended."""

    PLAYED = "played"
    PASSED = "passed"
    MISSED = "missed"
    UNEARNED = "unearned"
    TOO_SLOW = "too-slow"


class Knock(NamedTuple):
    seat: int
    drawn: int


class Earning(NamedTuple):
    """V13: a play that waits for the answer to its card's question. The card is still counted in the hand."""

    play: Play
    dice: Mapping[str, int]
    """What each die that the question needs shows."""
    attempt: Attempt[Any]

    @property
    def lost(self) -> bool:
        return self.attempt.failed or self.attempt.forfeits


@dataclass(frozen=True)
class Turn:
    """All of it is public: a card that is refused, or to be earned, has lain face up on the table."""

    seat: int
    number: int
    began: int
    target: Card
    """The top card of the pile as the turn began."""
    suit: Suit
    drawn: int = 0
    misses: int = 0
    called: bool = False
    refused: Play | None = None
    why: tuple[Comparison, ...] = ()
    """In practice, each refused card beside the target."""
    earning: Earning | None = None
    laid: Play | None = None
    close: Close | None = None
    knock: Knock | None = None

    def seen(self) -> "Turn":
        """A5: without the answer to a question that is still open."""
        earning = self.earning
        return replace(self, earning=earning._replace(attempt=earning.attempt.seen())) if earning else self

    def rests_on(self, play: Play) -> Fit:
        """V3, V4 and V7. Whether the maths holds is for the deck to say."""
        if play.operation:
            return Fit.COMBINATION
        if play.named:
            return Fit.EIGHT
        return Fit.SUIT if play.top.suit is self.suit else Fit.EQUAL


@dataclass(frozen=True)
class EightsView:
    hands: tuple[tuple[Card, ...] | None, ...]
    """None for a hand that is hidden."""
    counts: tuple[int, ...]
    stock: int
    pile: int
    top: Card
    named: Suit | None
    """The suit that the eight on top has named."""
    turn: Turn
    may_draw: bool
    """Otherwise the seat in turn may pass."""
    past: tuple[Turn, ...]
    """Each seat's last finished turn, the latest last."""
    out: tuple[int, ...]
    combinations: bool
    hourglass: int | None
    """The milliseconds that a turn may take."""
    ending: str | None
