"""P1: the one question that is put to a pupil about a card, wherever a card is asked by itself."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from getsmart_core.algebra.notation.errors import NotRational
from getsmart_core.cards.card import Card, Deck
from getsmart_core.cards.question import Question, Throw
from getsmart_core.chance import Chance
from getsmart_core.play.moves import Moment


class Posed(NamedTuple):
    card: Card
    throw: Throw
    question: Question[Any]


def _without_a_throw(deck: Deck, card: Card) -> Question[Any] | None:
    if card.finding and not card.finding.evident:
        return card.finding
    # To ask one card of such a deck for its value would tell that this one has one.
    return None if deck.rational else card.practice


def question_of(deck: Deck, card: Card, throw: Throw) -> Question[Any] | None:
    """Its line, its solved form, or else its value or solution. None where it has none at this throw."""
    if asked := _without_a_throw(deck, card):
        return asked
    if not card.takes(throw.x):
        return None
    asked = card.question(throw)
    try:
        return None if asked.truth is None else asked
    except NotRational:
        return None


def has_the_answer(deck: Deck, card: Card, answer: object) -> bool:
    """Whatever the throw. Unequal cards may share one, as two curves do that are asked at different x."""
    asked = _without_a_throw(deck, card)
    return asked is not None and asked.truth == answer


def dice_of(deck: Deck, card: Card) -> str:
    """The dice that its question needs: x is the red and y the white."""
    if not card.dice or _without_a_throw(deck, card):
        return ""
    return "".join(sorted(card.expression.letters.values()))


def posings(deck: Deck, card: Card, faces: range, chance: Chance) -> Iterator[Posed]:
    """The card at each throw that gives it an answer, in random order. A die that is not needed shows 0."""
    dice = dice_of(deck, card)
    reds, whites = (chance.shuffled(faces) if die in dice else (0,) * len(faces) for die in "xy")
    for number in range(len(faces) ** len(dice)):
        turn, place = divmod(number, len(faces))
        throw = Throw(reds[place], whites[(place + turn) % len(faces)])
        if asked := question_of(deck, card, throw):
            yield Posed(card, throw, asked)


def tell_throw(deck: Deck, posed: Posed, seat: int, now: Moment) -> None:
    match dice_of(deck, posed.card):
        case "xy":
            now.tell("threw", [seat], x=posed.throw.x, y=posed.throw.y)
        case "x":
            now.tell("practice.red", shows=posed.throw.x)
        case "y":
            now.tell("practice.white", shows=posed.throw.y)


def can_be_posed(deck: Deck, card: Card, faces: range) -> bool:
    """An irrational number cannot, since no answer that is typed is exactly it."""
    # Such a card is not solved just to know.
    if deck.rational and not card.dice:
        return True
    return any(posings(deck, card, faces, Chance(0)))
