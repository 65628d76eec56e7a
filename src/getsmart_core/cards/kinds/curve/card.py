"""A card of a curve deck. Two are equal when they are the same function.

The page starts without the code that knows curves, so all of that is imported later.
"""

from functools import cached_property
from typing import Any, Self

from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.equations import Y, equation
from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.algebra.notation.tree import Tree
from getsmart_core.algebra.tutoring.working import Contrast, Step, Working
from getsmart_core.cards.card import Card, Show
from getsmart_core.cards.face import Face
from getsmart_core.cards.hints import Hint
from getsmart_core.cards.kinds.function.card import FunctionCard, StoryCard
from getsmart_core.cards.question import Question
from getsmart_core.faults import Fault
from getsmart_core.later import later

with later():
    from getsmart_core.algebra.exact.curves.windows import in_one_picture
    from getsmart_core.cards.kinds.curve.finding import finding
    from getsmart_core.cards.kinds.curve.question import CurveValue
    from getsmart_core.cards.kinds.curve.shown import ShownCurve
    from getsmart_core.cards.kinds.curve.slips import match_hint

# By a curve's shape.
CURVE_TOPICS = {"parabola": "parabolas", "hyperbola": "inverse-proportion", "exponential": "growth"}


class CurveCard(Card):
    kind, dice, called, back = "curve", "", "f(x)", "purple"
    shows = (Show.FORMULA, Show.GRAPH, Show.TABLE)
    words = "curve function"
    combines = False

    @cached_property
    def statement(self) -> Statement:
        return Statement(self.text)

    @cached_property
    def shown(self) -> ShownCurve:
        return ShownCurve(self.statement, self.show, self.level)

    @cached_property
    def _line(self) -> FunctionCard | None:
        """A line among curves is drawn, found and mixed up as it is among lines."""
        if self.shown.curve.shape in CURVE_TOPICS:
            return None
        kind = StoryCard if self.worded else FunctionCard
        return kind(self.suit, self.rank, self.text, self.show, self.level, self.topic, self.prose)

    @property
    def tree(self) -> Tree:
        return self.statement.shown

    @property
    def own_face(self) -> Face:
        if self.show is Show.FORMULA:
            return super().own_face
        return self._line.own_face if self._line else self.shown.drawing

    @cached_property
    def expression(self) -> Expression:
        return self.shown.curve.formula

    @property
    def practice(self) -> Question[Any]:
        return CurveValue(self.shown)

    def working(self, simplification: tuple[Step, ...]) -> Working:
        return self._line.working(simplification) if self._line else finding(self.shown, simplification)

    def mix_up(self, other: Self) -> Hint | None:
        return (
            self._line.mix_up(other._line)
            if self._line and other._line
            else match_hint(self.shown, other.shown)
        )

    def contrast(self, other: Self) -> Contrast:
        return in_one_picture(self.shown.curve, other.shown.curve)

    @staticmethod
    def heading(simplest: Tree) -> Tree:
        return equation(Y, simplest)

    @property
    def usual_topic(self) -> str:
        return CURVE_TOPICS.get(self.shown.curve.shape, "functions")

    @property
    def rational(self) -> bool:
        return False

    def unproved(self) -> Fault | None:
        return self._line.unproved() if self._line else None

    def equals(self, other: Self) -> bool:
        return self.shown.curve == other.shown.curve

    def simplification(self, simplest: Expression) -> tuple[Step, ...]:
        from getsmart_core.algebra.tutoring.simplifying import simplification

        if self._line:
            return self._line.simplification(simplest)
        shown = self.shown
        return (
            simplification(shown.formula, simplest)
            if shown.show.read_as is Show.FORMULA and shown.statement.solved and not shown.has_x_raised
            else ()
        )
