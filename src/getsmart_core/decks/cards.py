"""Cards, and a compiled deck: the plain data that play needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from getsmart_core.algebra import Expression
from getsmart_core.faults import Fault


class Suit(StrEnum):
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"
    SPADES = "spades"

    @property
    def red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)

    @property
    def symbol(self) -> str:
        return {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}[self]


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"


class Show(StrEnum):
    FORMULA = "formula"
    GRAPH = "graph"
    TABLE = "table"


@dataclass(frozen=True)
class Card:
    """A card's face: all that a player sees of it. Which cards are equal is the deck's secret."""

    suit: Suit
    rank: Rank
    expression: Expression
    show: Show = Show.FORMULA
    level: int = 1
    topic: str = ""

    @property
    def code(self) -> str:
        """The card's name in a move, such as `10H`. No two cards of a deck share one."""
        return f"{self.rank}{self.suit[0].upper()}"


@dataclass(frozen=True)
class Joker:
    code: str


JOKERS = (Joker("joker1"), Joker("joker2"))


class Operation(StrEnum):
    SUM = "sum"
    DIFFERENCE = "difference"
    PRODUCT = "product"
    QUOTIENT = "quotient"

    @property
    def symbol(self) -> str:
        return {"sum": "+", "difference": "−", "product": "·", "quotient": ":"}[self]


@dataclass(frozen=True)
class Deck:
    """Equal cards make a group. Groups are numbered from 0, as they first appear in the deck's text."""

    text: str
    cards: tuple[Card, ...] = field(hash=False)
    # The group of each card, in the order of `cards`.
    groups: tuple[int, ...] = field(hash=False)
    # One to a group.
    simplest: tuple[Expression, ...] = field(hash=False)
    # (first group, operation, second group) gives the group of the result, where the deck has it.
    combinations: Mapping[tuple[int, Operation, int], int] = field(hash=False)
    # Every value on the dice is a fraction, so the wars can use the deck.
    rational: bool
    # What the deck's author should know, though it does not stop play.
    notes: tuple[Fault, ...] = field(default=(), hash=False)

    def group(self, card: Card) -> int:
        return self._groups[card.suit, card.rank]

    @cached_property
    def _groups(self) -> dict[tuple[Suit, Rank], int]:
        return {(card.suit, card.rank): group for card, group in zip(self.cards, self.groups, strict=True)}
