"""Cards, and a compiled deck: the plain data that play needs."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Self, final

from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.expression import always_rational, reread
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import Tree
from getsmart_core.algebra.tutoring.working import Contrast, Step, Working
from getsmart_core.cards.face import Face, Formula, Prose
from getsmart_core.cards.hints import Hint, false_match
from getsmart_core.cards.question import Question, Throw, Value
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
    PICTURE = "picture"
    LINE = "line"
    TEXT = "text"

    @property
    def read_as(self) -> "Show":
        """Any kind of card can be a text, whose maths is read as a formula's is."""
        return Show.FORMULA if self is Show.TEXT else self


@dataclass(frozen=True)
class Card(ABC):
    """All that a player sees of a card. Which cards are equal is the deck's secret.

    Each subclass is a kind of card. It trusts `text`, which was checked when the deck's file was read.
    """

    suit: Suit
    rank: Rank
    text: str
    show: Show = Show.FORMULA
    level: int = 1
    topic: str = ""
    prose: str = ""
    """What a text card says."""
    units: str = ""
    """Of x and y, with a comma between them, for a kind that is `measured`."""

    kind: ClassVar[str]
    """Its name in a compiled deck."""
    shows: ClassVar[tuple[Show, ...]] = (Show.FORMULA,)
    """Besides a text."""
    dice: ClassVar[str] = "xy"
    measured: ClassVar[bool] = False
    """Whether x is an amount of something, and so has a unit and is never negative."""
    called: ClassVar[str] = ""
    """What a simplest form is equal to, such as f(x)."""
    back: ClassVar[str] = ""
    """The colour of its back, unless that is grey."""
    words: ClassVar[str] = ""
    """Its wordings, the nearest first: where a text `KEY@<word>` exists, that is said in place of `KEY`."""
    between: ClassVar[tuple[str, str]] = ("=", "≠")
    """What stands between two cards that match, and between two that do not."""
    combines: ClassVar[bool] = True
    """Whether two can be added, subtracted, multiplied and divided."""

    @classmethod
    def takes(cls, x: int) -> bool:
        return x >= 0 or not cls.measured

    @property
    def code(self) -> str:
        """The card's name in a move, such as `10H`. No two cards of a deck share one."""
        return f"{self.rank}{self.suit[0].upper()}"

    @property
    @abstractmethod
    def tree(self) -> Tree:
        """The text, read. For a graph or a table, this is the formula that the card keeps back."""

    @property
    def written(self) -> str:
        return one_line(self.tree)

    @property
    def worded(self) -> bool:
        return self.show is Show.TEXT

    @final
    @property
    def face(self) -> Face:
        return Prose(self.prose) if self.worded else self.own_face

    @property
    def own_face(self) -> Face:
        """As one of the kind's `shows`."""
        return Formula(self.tree)

    @property
    @abstractmethod
    def expression(self) -> Expression:
        """What the dice's numbers go into."""

    @property
    def finding(self) -> Question[Any] | None:
        """What must be found on the card before it can be reckoned with."""
        return None

    def question(self, throw: Throw, own_x: int = 0) -> Question[Fraction]:
        """Its value, with the hints and the working of a war.

        Where x comes from the other side's card, `own_x` is what this one would give.
        """
        return Value(self.expression, throw, worded=self.worded)

    @property
    def practice(self) -> Question[Any] | None:
        """P1: what is asked in place of a value, where the deck is not `rational`."""
        return None

    def on_numbers(self, numbers: Sequence[int]) -> Question[Fraction]:
        """The `question` that had these `numbers`."""
        return self.question(Throw(*numbers))

    def asked(self, name: str, numbers: Sequence[int]) -> Question[Any] | None:
        """The question of a stored answer, if it is one of this card's."""
        if name == Value.name:
            return self.on_numbers(numbers)
        return next((each for each in (self.finding, self.practice) if each and each.name == name), None)

    def in_format_1(self) -> "Card":
        """The card as a match of that format plays it."""
        return self

    @abstractmethod
    def working(self, simplification: tuple[Step, ...]) -> Working:
        """From the face to the simplest form. `simplification` is `deck.steps(card)`."""

    def mix_up(self, other: Self) -> Hint | None:
        """Why an unequal card may have looked equal, where one slip explains it."""
        return false_match(self.expression, other.expression)

    def contrast(self, other: Self) -> Contrast | None:
        """A picture of why an unequal card is so, for a kind that is not tried on a throw."""
        return None

    def unshown(self) -> Fault | None:
        """Why it cannot have the face that `show` asks for."""
        return None

    @staticmethod
    def reread(text: str) -> Expression:
        """A simplest form, as it is stored."""
        return reread(text)

    @staticmethod
    def heading(simplest: Tree) -> Tree:
        """A group in an answer key."""
        return simplest

    def beside(self, other: "Card", simplest: Expression) -> Expression:
        """Its group's simplest form, as that is best written to compare it with another card."""
        return simplest

    # Only compiling asks for the rest, so a kind may import SymPy inside these methods.

    @property
    @abstractmethod
    def usual_topic(self) -> str: ...

    @property
    def rational(self) -> bool:
        """Whether the wars can ask for its value."""
        return always_rational(self.expression)

    def unproved(self) -> Fault | None:
        """What reading took for granted, if it cannot be proved."""
        return None

    @abstractmethod
    def equals(self, other: Self) -> bool | None:
        """None where it is neither proved nor refuted."""

    @classmethod
    def simplest(cls, group: Sequence[Self]) -> Expression:
        return group[0].expression

    def simplification(self, simplest: Expression) -> tuple[Step, ...]:
        """The steps that are too hard to find in the page."""
        return ()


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
    def kind(self) -> type[Card]:
        """All of a deck's cards are of one kind, or of one that plays like it."""
        return type(self.cards[0])

    @cached_property
    def worded(self) -> bool:
        """Whether it has a text card, for which a table must make room."""
        return any(card.worded for card in self.cards)

    def coded(self, codes: Iterable[str]) -> list[Card]:
        """The cards with these codes, in their order. An unknown code is passed over."""
        return [card for code in codes for card in self.cards if card.code == code]

    def group(self, card: Card) -> int:
        return self._groups[card.suit, card.rank]

    def grouped(self, cards: Iterable[Card]) -> list[tuple[Card, ...]]:
        """The equal cards together, in the order in which they came."""
        groups: dict[int, list[Card]] = {}
        for card in cards:
            groups.setdefault(self.group(card), []).append(card)
        return [tuple(group) for group in groups.values()]

    def steps(self, card: Card) -> tuple[Step, ...]:
        """From a formula to its group's simplest form. A graph, a table or an equation has none."""
        return self.workings[self.cards.index(card)]

    @cached_property
    def _groups(self) -> dict[tuple[Suit, Rank], int]:
        return {(card.suit, card.rank): group for card, group in zip(self.cards, self.groups, strict=True)}
