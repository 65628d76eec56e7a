"""A short round alone with the cards that were missed, on new throws. It is no match, and is not saved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.cards.card import Card, Deck
from getsmart_core.cards.question import Throw
from getsmart_core.play.chance import Chance
from getsmart_core.play.moves import Move
from getsmart_core.play.questions import ANSWER, FUNCTION, SHOW, Question, T
from getsmart_core.play.settings import Check

MOST_CARDS = 6


@dataclass(frozen=True)
class Task:
    """A function card is first found, and then evaluated."""

    card: Card
    throw: Throw
    finding: Question[Linear] | None
    question: Question[Fraction]

    @property
    def to_find(self) -> bool:
        return self.finding is not None and not self.finding.settled

    @property
    def right_at_once(self) -> bool:
        asked: list[Question[Any]] = [self.question, *filter(None, [self.finding])]
        return all(
            question.settled and not question.misses and not question.needs_working for question in asked
        )

    def after(self, move: Move) -> "Task":
        """A move that does not answer the open question changes nothing."""
        if self.finding and self.to_find:
            return replace(self, finding=_answered(self.finding, move, FUNCTION))
        return replace(self, question=_answered(self.question, move, ANSWER))


def _answered(question: Question[T], move: Move, prompt: Move) -> Question[T]:
    if question.settled or not move.among((prompt, SHOW)):
        return question
    return question.shown() if move == SHOW else question.answered(move.argument)


def can_drill(deck: Deck) -> bool:
    return deck.rational


def drill(cards: Sequence[Card], missed_on: dict[Card, Throw], dice: range, chance: Chance) -> Iterator[Task]:
    """The first cards, each on a throw that gives it a value and is not the one it was missed on."""
    for card in chance.shuffled(cards[:MOST_CARDS]):
        throws = chance.shuffled(Throw(x, y) for x in dice for y in ((0,) if card.function else dice))
        old = missed_on.get(card)
        for throw in throws:
            value = card.function.at(throw.x) if card.function else card.expression.value(*throw)
            if value is not None and not (
                old and (throw.x == old.x or (throw.y == old.y and not card.function))
            ):
                finding = (
                    Question(Check.PRACTICE, card.function) if card.function and not card.plain else None
                )
                yield Task(card, throw, finding, Question(Check.PRACTICE, value))
                break
