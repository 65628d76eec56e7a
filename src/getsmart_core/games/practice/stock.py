"""Which card comes next, and at which throw: P3's returns, P4's first steps and P5's topics."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain, islice

from getsmart_core.cards.card import Card
from getsmart_core.chance import Chance
from getsmart_core.games.practice.topics import ALL, TOPIC, topics_in
from getsmart_core.play.posing import Posed, can_be_posed, dice_of, has_the_answer, posings
from getsmart_core.play.record import FIRST_STEPS
from getsmart_core.play.settings import DICE
from getsmart_core.play.table import Table

GENTLE_DICE = {FIRST_STEPS: range(1, 7), 1: range(-5, 6)}
# A card rests while this many others are asked, where there are others.
REST = 3
MOST_THROWS = 20


def askable(table: Table) -> Iterator[Card]:
    """The cards of the chosen level and topic that have an answer."""
    topic = topics_in(table.deck).get(table[TOPIC])
    chosen = (card for card in table.cards if table[TOPIC] == ALL or card.topic == topic)
    return (card for card in chosen if can_be_posed(table.deck, card, table[DICE]))


def _is_not_negative(posed: Posed) -> bool:
    truth = posed.question.truth
    return isinstance(truth, Fraction) and truth >= 0


@dataclass(frozen=True)
class Stock:
    """No card leaves it, since a goal may be larger than a deck. `seen` is those asked so far, in order."""

    table: Table
    cards: tuple[Card, ...]

    @cached_property
    def _first_steps(self) -> tuple[Card, ...]:
        """None at all where they would be just level 1 again."""
        deck, easiest = self.table.deck, self.at(1)
        gentle = tuple(
            card
            for card in easiest
            if len(dice_of(deck, card)) < 2
            and any(map(_is_not_negative, posings(deck, card, GENTLE_DICE[FIRST_STEPS], Chance(0))))
        )
        return gentle if len(gentle) < len(easiest) or any(dice_of(deck, card) for card in gentle) else ()

    def at(self, level: int) -> tuple[Card, ...]:
        if level == FIRST_STEPS:
            return self._first_steps
        return tuple(card for card in self.cards if card.level == level)

    def above(self, level: int) -> int:
        """The next level that has cards, or else this one."""
        return min((card.level for card in self.cards if card.level > level), default=level)

    def below(self, level: int) -> int:
        return next((lower for lower in reversed(range(level)) if self.at(lower)), level)

    def nearest(self, level: int) -> int:
        """This level if it has cards, or else a lower one, or else the lowest that there is."""
        return next((lower for lower in reversed(range(level + 1)) if self.at(lower)), self.above(level))

    def thrown(self, card: Card, level: int, chance: Chance, unlike: object = None) -> Posed:
        """With the level's dice, and with another answer than `unlike`, as far as the card allows."""
        deck, chosen = self.table.deck, self.table[DICE]
        faces = min(GENTLE_DICE.get(level, chosen), chosen, key=len)
        throws = chain(posings(deck, card, faces, chance), posings(deck, card, chosen, chance))
        first = next(throws)
        if not dice_of(deck, card):
            return first
        for posed in islice(chain([first], throws), MOST_THROWS):
            if posed.question.truth != unlike and (level != FIRST_STEPS or _is_not_negative(posed)):
                return posed
        return first

    def again(self, missed: Posed, level: int, seen: Sequence[Card], chance: Chance) -> Posed:
        """P3: the card at a new throw, or else the one most like it that has another answer."""
        deck, card = self.table.deck, missed.card
        posed = self.thrown(card, level, chance, missed.question.truth)
        if posed.question.truth != missed.question.truth:
            return posed
        others = [each for each in self.cards if deck.group(each) != deck.group(card)]
        alike = _narrowed(
            [each for each in others if each.level <= card.level] or [card],
            lambda each: each.topic == card.topic,
            lambda each: each.level == card.level,
            lambda each: not has_the_answer(deck, each, missed.question.truth),
            lambda each: each not in seen[-1:],
            self.at(level).__contains__,
        )
        return self.thrown(_longest_unseen(alike, seen, chance), level, chance, missed.question.truth)

    def fresh(self, level: int, seen: Sequence[Card], weights: Callable[[str], int], chance: Chance) -> Posed:
        """A topic by its weight, and then the card of it that has waited longest."""
        deck, own, resting, asked = self.table.deck, self.at(level), {*seen[-REST:]}, {*seen}
        easier = self.at(self.below(level)) if level > 1 else ()

        def new(cards: Iterable[Card]) -> list[Card]:
            """One without dice would only ask the same again."""
            return [
                each for each in cards if each not in resting and (each not in asked or dice_of(deck, each))
            ]

        cards = (
            new(own)
            or new(easier)
            or _narrowed(
                self.cards,
                lambda each: each not in seen[-1:],
                lambda each: each.level <= max(level, 1),
                lambda each: each not in resting,
                own.__contains__,
            )
        )
        topic = _weighted({card.topic: weights(card.topic) for card in cards}, chance)
        card = _longest_unseen([card for card in cards if card.topic == topic], seen, chance)
        return self.thrown(card, level, chance)


def _narrowed(cards: Sequence[Card], *wishes: Callable[[Card], bool]) -> Sequence[Card]:
    """By each wish in turn, passing over one that would leave no card."""
    for wish in wishes:
        cards = [*filter(wish, cards)] or cards
    return cards


def _longest_unseen(cards: Sequence[Card], seen: Sequence[Card], chance: Chance) -> Card:
    last = {card: number for number, card in enumerate(seen)}
    return min(chance.shuffled(cards), key=lambda card: last.get(card, -1))


def _weighted(weights: Mapping[str, int], chance: Chance) -> str:
    return chance.pick([topic for topic, weight in weights.items() for _ in range(weight)])
