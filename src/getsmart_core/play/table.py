"""What every game is played with: a deck, settings, seats and a seed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from getsmart_core.cards.card import Card, Deck
from getsmart_core.cards.question import Question
from getsmart_core.chance import Chance
from getsmart_core.play.questions import MOST_LINES, Attempt, Judge, by_the_question
from getsmart_core.play.record import AFRESH, Start
from getsmart_core.play.settings import CHECK, COMBINATIONS, LEVEL, Check, Setting

T = TypeVar("T")


@dataclass(frozen=True)
class Back:
    """A face-down card in a view. Its id says where it lies, never what it is."""

    id: str


@dataclass(frozen=True)
class Table:
    deck: Deck = field(repr=False)
    settings: Mapping[str, str]
    players: int
    seed: int
    supported: frozenset[int] = frozenset()
    """The seats that may ask to be shown, in practice, without missing first."""
    judge: Judge = field(default=by_the_question, repr=False)
    most_lines: int = MOST_LINES
    start: Start = AFRESH

    def __getitem__(self, setting: Setting[T]) -> T:
        return setting.chosen(self.settings)

    @property
    def cards(self) -> tuple[Card, ...]:
        """A7: the deck's cards of the chosen levels."""
        return tuple(card for card in self.deck.cards if card.level in self[LEVEL])

    @property
    def combining(self) -> bool:
        return self.deck.kind.combines and self[COMBINATIONS]

    def attempt(self, asked: Question[T], *, staked: bool = False) -> Attempt[T]:
        return Attempt.at(asked, self[CHECK], self.judge, self.most_lines, staked=staked)

    def may_ask(self, seat: int) -> bool:
        return seat in self.supported and self[CHECK] is Check.PRACTICE

    def chance(self, *occasion: str | int) -> Chance:
        return Chance(self.seed, *occasion)
