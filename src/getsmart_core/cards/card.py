"""Cards, and a compiled deck: the plain data that play needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.tutoring.working import Step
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
    # Of a function card, a formula in x for its function.
    expression: Expression
    show: Show = Show.FORMULA
    level: int = 1
    topic: str = ""
    # Only a function card has one.
    statement: Statement | None = None

    @property
    def code(self) -> str:
        """The card's name in a move, such as `10H`. No two cards of a deck share one."""
        return f"{self.rank}{self.suit[0].upper()}"

    @property
    def function(self) -> Linear | None:
        return self.statement.line if self.statement else None

    @property
    def plain(self) -> bool:
        """T1: the card already shows just f(x) = ax + b."""
        return self.statement is not None and self.show is Show.FORMULA and self.statement.plain

    @property
    def kind(self) -> str:
        """What a player has to read: a graph, a table, an equation or a formula."""
        rearranged = self.show is Show.FORMULA and self.statement and not self.statement.solved
        return "equation" if rearranged else self.show.value

    @property
    def text(self) -> str:
        """As the deck's file has it."""
        return (self.statement or self.expression).text

    @property
    def written(self) -> str:
        """The face as one line. For a graph or a table, this is the formula that the card keeps back."""
        return one_line(self.statement.shown) if self.statement else str(self.expression)


def function_card(suit: Suit, rank: Rank, text: str, show: Show = Show.FORMULA, level: int = 1) -> Card:
    """A card for a picture or a test, from a text that is known to be a linear function."""
    statement = Statement(text)
    return Card(suit, rank, statement.formula, show, level, statement=statement)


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
    # The steps of each card, in the order of `cards`.
    workings: tuple[tuple[Step, ...], ...] = field(default=(), hash=False)

    @property
    def functions(self) -> bool:
        """In a function deck every card is a function card, and in any other deck none is."""
        return any(card.statement for card in self.cards)

    def coded(self, codes: Iterable[str]) -> list[Card]:
        """The cards with these codes, in their order. An unknown code is passed over."""
        return [card for code in codes for card in self.cards if card.code == code]

    def group(self, card: Card) -> int:
        return self._groups[card.suit, card.rank]

    def steps(self, card: Card) -> tuple[Step, ...]:
        """From a formula to its group's simplest form. A graph, a table or an equation has none."""
        return self.workings[self.cards.index(card)]

    @cached_property
    def _groups(self) -> dict[tuple[Suit, Rank], int]:
        return {(card.suit, card.rank): group for card, group in zip(self.cards, self.groups, strict=True)}
