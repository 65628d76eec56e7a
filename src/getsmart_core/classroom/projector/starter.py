"""A starter: one problem after another for the whole class, in one of three forms."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from itertools import islice, product
from typing import NamedTuple

from getsmart_core.algebra.exact.answers import decimal_places
from getsmart_core.algebra.exact.forms import is_decimal
from getsmart_core.algebra.notation.tree import Percent, Tree
from getsmart_core.algebra.tutoring.working import Note, Working
from getsmart_core.cards.card import Card, Deck, Show
from getsmart_core.cards.hints import Planted
from getsmart_core.cards.key import as_in_a_key
from getsmart_core.cards.question import Throw
from getsmart_core.chance import Chance
from getsmart_core.classroom.hand_ins import CARDS, HandIn
from getsmart_core.classroom.overview import overview
from getsmart_core.classroom.projector.planting import LINES, USUAL, Opening, openings, planted
from getsmart_core.play.posing import Posed, dice_of, question_of

# Small enough to work in the head. With 0 or 1 there is too little to work out.
FACES = (-5, -4, -3, -2, 2, 3, 4, 5, 6)
# A card is compared with the nearest in value of this many.
RIVALS = 6
# For each card, so that a deck with little to go wrong in is soon looked through.
MOST_THROWS, MOST_OPENINGS = 12, 12


class Form(StrEnum):
    WORK = "work"
    HIGHER = "higher"
    SLIP = "slip"


class Worked(NamedTuple):
    posed: Posed
    working: Working

    @property
    def given(self) -> int:
        """How many of the lines only repeat the card, and so are no step."""
        card, steps = self.posed.card, self.working.steps
        repeats = steps[0].tree == card.tree or steps[0].note == Note.CARD
        return int(card.show is Show.FORMULA and repeats and len(steps) > 1)

    @property
    def evident(self) -> bool:
        """Whether the card is its own answer, and so gives nothing to think about."""
        card = self.posed.card
        return card.show is Show.FORMULA and [step.tree for step in self.working.steps] == [card.tree]

    @property
    def length(self) -> int:
        return len(self.working.steps) - self.given


class Problem(NamedTuple):
    form: Form
    cards: tuple[Worked, ...]
    """Two where they are compared, at one throw."""
    dice: str
    planted: Planted | None = None

    @property
    def last_step(self) -> int:
        """Step 0 is for thinking. A slip is shown as where, why, and how it should have been."""
        lines = sum(each.length for each in self.cards)
        check = bool(self.cards[0].working.check)
        return {Form.WORK: lines + check, Form.HIGHER: lines + 1, Form.SLIP: 3}[self.form]

    @property
    def higher(self) -> int:
        first, second = (_value(each.posed) for each in self.cards)
        return int(second > first)

    @property
    def values(self) -> tuple[Tree, Tree]:
        """Of two cards, in forms that can be compared, and near those that the workings end in."""
        trees = [each.working.steps[-1].tree for each in self.cards]
        values = [_value(each.posed) for each in self.cards]
        # Two decimals can be compared at a glance, and two fractions often cannot.
        if all(decimal_places(value) is not None for value in values):
            trees = [tree for tree in trees if isinstance(tree, Percent) or is_decimal(tree)] or trees
        first, second = (as_in_a_key(value, trees) for value in values)
        return first, second


class Missed(NamedTuple):
    deck: Deck
    cards: Mapping[Card, tuple[int, ...]]
    """The most missed first, each with a throw that it was missed on, if one is known."""


def last_missed(hand_ins: Sequence[HandIn], decks: Mapping[str, Deck]) -> Missed | None:
    """Of the deck whose card most tables missed. `decks` go by fingerprint."""
    found = overview(hand_ins, decks, len(CARDS)).reteach
    cards = {each.card: each.throw or () for each in found if each.deck is found[0].deck}
    return Missed(found[0].deck, cards) if found else None


@dataclass(frozen=True)
class Starter:
    deck: Deck
    seed: int = 0
    level: int = 0
    """0 for every level."""
    missed: Mapping[Card, tuple[int, ...]] = field(default_factory=dict)
    """Cards that come first, in this order and whatever their level, each with the throw it was missed on."""
    slips: Sequence[str] = ()
    """Those to plant for as long as any card has room for one."""

    def problems(self, form: Form) -> Iterator[Problem]:
        """No card comes twice. There are none in a form that the deck cannot carry."""
        return {Form.WORK: self._to_work, Form.HIGHER: self._to_compare, Form.SLIP: self._to_search}[form]()

    def carries(self, form: Form) -> bool:
        return any(self.problems(form))

    def _cards(self) -> list[Card]:
        dealt = Chance(self.seed, "starter").shuffled(self.deck.cards)
        return [*self.missed, *(c for c in dealt if self.level in (0, c.level) and c not in self.missed)]

    def _throws(self, card: Card) -> Iterator[Throw]:
        if numbers := self.missed.get(card):
            yield Throw(*numbers[: len(card.dice)])
        faces = [x for x in FACES if card.takes(x)]
        throws = Chance(self.seed, "starter", card.code).shuffled(product(faces, FACES))
        yield from islice((Throw(x, y) for x, y in throws if x != y), MOST_THROWS if card.dice else 1)

    def _worked(self, posed: Posed) -> Worked:
        return Worked(posed, posed.question.working(self.deck.steps(posed.card)))

    def _compared(self, posed: Posed) -> Worked:
        """A number can be put into a graph or a table only once its formula is on the board."""
        worked, finding = self._worked(posed), posed.card.finding
        if finding is None or finding.evident:
            return worked
        found = finding.working(self.deck.steps(posed.card)).steps[-1]
        return worked._replace(working=replace(worked.working, steps=(found, *worked.working.steps)))

    def _posed(self, card: Card) -> Worked | None:
        for throw in self._throws(card):
            if asked := question_of(self.deck, card, throw):
                return self._worked(Posed(card, throw, asked))
        return None

    def _to_work(self) -> Iterator[Problem]:
        for card in self._cards():
            if (worked := self._posed(card)) and not worked.evident:
                yield Problem(Form.WORK, (worked,), dice_of(self.deck, card))

    def _to_compare(self) -> Iterator[Problem]:
        left = self._cards() if self.deck.rational else []
        while left:
            card = left.pop(0)
            if pair := next(
                filter(None, (_nearest(card, left, throw) for throw in self._throws(card))), None
            ):
                left.remove(pair[1].card)
                sides = Chance(self.seed, "starter sides", card.code).shuffled(pair)
                dice = {
                    die for each in pair if each.card.dice for die in each.card.expression.letters.values()
                }
                yield Problem(Form.HIGHER, tuple(map(self._compared, sides)), "".join(sorted(dice)))

    def _to_search(self) -> Iterator[Problem]:
        left, uses = self._cards(), Counter[str]()
        for slips in filter(None, (self.slips, USUAL)):
            for card in [*left]:
                if (worked := self._posed(card)) and (found := self._plant(worked, slips, uses)):
                    left.remove(card)
                    uses[found.slip] += 1
                    yield Problem(Form.SLIP, (worked,), dice_of(self.deck, card), found)

    def _plant(self, worked: Worked, slips: Sequence[str], uses: Counter[str]) -> Planted | None:
        """The slip that has been shown least, and of those the commonest."""
        asked, steps = worked.posed.question, worked.working.steps
        own = (each for each in asked.planted(steps) if len(each.lines) in LINES)
        ways: list[Opening | Planted] = [each for each in own if slips is USUAL or each.slip in slips]
        if asked.outset and asked.outset.shown:
            ways += openings(steps, slips)
        found: Sequence[Opening | Planted] = Chance(
            self.seed, "starter slip", worked.posed.card.code
        ).shuffled(ways)
        ranked = sorted(
            found, key=lambda each: (uses[each.slip], 0 if slips is USUAL else slips.index(each.slip))
        )
        tried = (
            each if isinstance(each, Planted) else planted(steps, each) for each in ranked[:MOST_OPENINGS]
        )
        return next(filter(None, tried), None)


def _value(posed: Posed) -> Fraction:
    value: Fraction = posed.question.truth or Fraction(0)
    return value


def _nearest(card: Card, others: Sequence[Card], throw: Throw) -> tuple[Posed, Posed] | None:
    """Values that lie far apart can be told without working them out."""
    own = Posed(card, throw, card.question(throw))
    if own.question.truth is None:
        return None
    posed = (Posed(other, throw, other.question(throw)) for other in others)
    rivals = islice((each for each in posed if each.question.truth not in (None, _value(own))), RIVALS)
    rival = min(rivals, key=lambda each: abs(_value(each) - _value(own)), default=None)
    return (own, rival) if rival else None
