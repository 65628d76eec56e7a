"""A card with no letters. Two are equal when their values agree, and no die is thrown for one."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import Self

from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.expression import reread
from getsmart_core.algebra.exact.forms import finished_form
from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.tutoring.working import Layout, Note, Step, Working
from getsmart_core.cards.card import Card, Show
from getsmart_core.cards.face import Face
from getsmart_core.cards.key import as_in_a_key
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.cards.kinds.number.questions import NumberValue
from getsmart_core.cards.kinds.number.topics import number_topic
from getsmart_core.cards.pictures import MOST_IN_A_ROW, MOST_WHOLES, number_line_of, picture_of
from getsmart_core.cards.question import Question, Throw, Value
from getsmart_core.faults import Fault
from getsmart_core.later import later

with later():
    from getsmart_core.algebra.tutoring.evaluating import number_working
    from getsmart_core.cards.kinds.number.working import card_steps


class NumberCard(ExpressionCard):
    kind = "number"
    dice = ""
    shows = (Show.FORMULA, Show.PICTURE, Show.LINE)

    @cached_property
    def value(self) -> Fraction | None:
        """None where it is irrational."""
        return constant(self.tree)

    def question(self, throw: Throw, own_x: int = 0) -> Question[Fraction]:
        return NumberValue(self.expression, Throw(), self.show, self.face, worded=self.worded)

    def in_format_1(self) -> Card:
        return ThrownNumberCard(self.suit, self.rank, self.text, self.show, self.level, self.topic)

    @cached_property
    def _drawing(self) -> Face | None:
        if self.show.read_as is Show.FORMULA or self.value is None:
            return None
        return (picture_of if self.show is Show.PICTURE else number_line_of)(self.tree, self.value)

    @property
    def own_face(self) -> Face:
        return self._drawing or super().own_face

    def working(self, simplification: tuple[Step, ...]) -> Working:
        steps = card_steps(self.tree, self.face)
        if steps[-1].note is Note.CARD:
            return super().working(steps)
        return number_working(steps, Layout.SIMPLIFYING)

    def simplification(self, simplest: Expression) -> tuple[Step, ...]:
        """Only the first line is stored, since the page finds the rest without SymPy."""
        return (Step(one_line(self.tree), Note.CARD),)

    def beside(self, other: Card, simplest: Expression) -> Expression:
        """0,6 and 75 % are compared as 0,6 and 0,75, whatever forms their groups have in the key."""
        if self.value is None:
            return simplest
        tree = as_in_a_key(self.value, [self.tree, other.tree])
        return reread(one_line(tree)) if finished_form(tree) and finished_form(simplest.tree) else simplest

    def unshown(self) -> Fault | None:
        if self.show is Show.FORMULA or self._drawing:
            return None
        if self.show is Show.LINE:
            return Fault("deck.no-number-line", {"cell": self.text, "parts": MOST_IN_A_ROW})
        return Fault("deck.no-picture", {"cell": self.text, "most": MOST_WHOLES, "parts": MOST_IN_A_ROW})

    @property
    def usual_topic(self) -> str:
        return number_topic(self.tree, self.show.read_as)

    def equals(self, other: Self) -> bool | None:
        if self.value is None or other.value is None:
            return super().equals(other)
        return self.value == other.value

    @classmethod
    def simplest(cls, group: Sequence[Self]) -> Expression:
        if (value := group[0].value) is None:
            return super().simplest(group)
        tree = as_in_a_key(value, [card.tree for card in group])
        return next((card.expression for card in group if card.tree is tree), None) or reread(one_line(tree))


class ThrownNumberCard(NumberCard):
    """Format 1 knew a number as an expression: dice are thrown, and any spelling of its value is right."""

    dice = ExpressionCard.dice

    def question(self, throw: Throw, own_x: int = 0) -> Question[Fraction]:
        return Value(self.expression, throw)
