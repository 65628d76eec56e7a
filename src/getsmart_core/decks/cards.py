"""Cards, and a compiled deck: the plain data that play needs."""

from dataclasses import dataclass
from enum import StrEnum

from getsmart_core.algebra import Expression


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
