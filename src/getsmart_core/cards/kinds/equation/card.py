"""An equation or an inequality in one letter. Two are equal when they have the same real solutions.

The page starts without the code that solves them, so each method imports what it needs of that.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import Self

from getsmart_core.algebra import Expression
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.relations import parse_line
from getsmart_core.algebra.notation.tree import Tree
from getsmart_core.algebra.tutoring.working import Step, Working
from getsmart_core.cards.card import Card, Show
from getsmart_core.cards.face import Face, NumberLine
from getsmart_core.cards.hints import Hint
from getsmart_core.cards.pictures import MOST_IN_A_ROW
from getsmart_core.cards.question import Question, Throw
from getsmart_core.faults import Fault
from getsmart_core.later import later

with later():
    from getsmart_core.cards.kinds.equation.exercise import Exercise, stated
    from getsmart_core.cards.kinds.equation.question import AllSolutions, Solution
    from getsmart_core.cards.kinds.equation.slips import match_hint
    from getsmart_core.cards.kinds.equation.topics import solving_topic


class EquationCard(Card):
    kind, dice, words = "equation", "", "equation"
    between = ("⇔", "⇎")
    combines = False

    @staticmethod
    def reread(text: str) -> Expression:
        return stated(text)

    @cached_property
    def expression(self) -> Expression:
        return self.reread(self.text)

    @cached_property
    def tree(self) -> Tree:
        """The menu pictures such a card before the second download has come."""
        return parse_line(self.text)

    @cached_property
    def exercise(self) -> Exercise:
        return Exercise(self.tree, drawn=self.show is Show.LINE)

    def question(self, throw: Throw, own_x: int = 0) -> Question[Fraction]:
        return Solution(self.expression, Throw(), self.exercise, worded=self.worded)

    @property
    def practice(self) -> Question[Tree]:
        return AllSolutions(self.exercise, worded=self.worded)

    def working(self, simplification: tuple[Step, ...]) -> Working:
        return self.exercise.working

    def mix_up(self, other: Self) -> Hint | None:
        return match_hint(self.exercise, other.exercise)

    @property
    def usual_topic(self) -> str:
        return solving_topic(self.exercise)

    @property
    def rational(self) -> bool:
        return self.exercise.root is not None

    def unproved(self) -> Fault | None:
        return None if self.exercise.can_be_worked else Fault("deck.unsolved", {"cell": self.text})

    def equals(self, other: Self) -> bool | None:
        return self.exercise.has_the_solutions_of(other.exercise)

    @classmethod
    def simplest(cls, group: Sequence[Self]) -> Expression:
        return cls.reread(one_line(group[0].exercise.answer))


class InequalityCard(EquationCard):
    kind, words = "inequality", "inequality equation"
    shows = (Show.FORMULA, Show.LINE)

    @cached_property
    def _drawing(self) -> NumberLine | None:
        return self.exercise.number_line if self.show is Show.LINE else None

    @property
    def own_face(self) -> Face:
        return self._drawing or super().own_face

    def unshown(self) -> Fault | None:
        if self.show is Show.FORMULA or self._drawing:
            return None
        return Fault("deck.no-ray", {"cell": self.text, "parts": MOST_IN_A_ROW})

    @property
    def rational(self) -> bool:
        return False
