"""All that a computer player knows, and what it makes of it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from getsmart_core.cards.card import Card, Deck, Operation
from getsmart_core.chance import Chance
from getsmart_core.play.moves import Event, Move
from getsmart_core.play.record import Skill

V = TypeVar("V")
T = TypeVar("T")


class Plan(NamedTuple):
    """A move, and the milliseconds that a person would take over it."""

    move: Move
    delay: int
    brisk: int | None = None
    """The most that it takes once every person waits for it. None where its pace is its skill."""


class Reckoning:
    """The algebra of cards that a player has seen. It cannot list the deck."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck

    def equal(self, first: Card, second: Card) -> bool:
        return self._deck.group(first) == self._deck.group(second)

    def makes(self, first: Card, operation: Operation, second: Card, result: Card) -> bool:
        group = self._deck.group
        return self._deck.combinations.get((group(first), operation, group(second))) == group(result)


@dataclass(frozen=True)
class Outlook(Generic[V]):
    seat: int
    skill: Skill
    view: V
    moves: tuple[Move, ...]
    events: Sequence[Event]
    """The whole match so far, as this seat saw it."""
    maths: Reckoning
    luck: Chance
    """Fresh for each decision."""
    luck_of: Callable[..., Chance]
    """The same whenever the same occasion is named, so that a forgotten card stays forgotten."""
    people: Collection[int] = ()
    """The seats where people sit."""

    def by_skill(self, easy: T, medium: T, hard: T) -> T:
        return {Skill.EASY: easy, Skill.MEDIUM: medium, Skill.HARD: hard}[self.skill]

    def after(self, least: int, most: int, move: Move, brisk: int | None = None) -> Plan:
        return Plan(move, least + self.luck.below(most - least + 1), brisk)
