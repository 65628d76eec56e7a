"""A card that shows a linear function. Two are equal when they have the same a and b."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.equations import Y, equation, form_of, gap
from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.algebra.exact.grids import table_of
from getsmart_core.algebra.exact.lines import Linear, Measured, sum_of
from getsmart_core.algebra.notation.tree import Tree
from getsmart_core.algebra.tutoring.working import Step, Working
from getsmart_core.cards.card import Card, Show
from getsmart_core.cards.face import Face, Formula, Graph, ValueTable
from getsmart_core.cards.hints import Hint
from getsmart_core.cards.kinds.function.questions import FunctionValue, WhichLine
from getsmart_core.cards.kinds.function.slips import Shown, match_hint
from getsmart_core.cards.kinds.topics import function_topic
from getsmart_core.cards.question import Throw
from getsmart_core.faults import Fault

STORIES = "stories"


class FunctionCard(Card):
    kind, dice, called, back = "function", "x", "f(x)", "purple"
    shows = (Show.FORMULA, Show.GRAPH, Show.TABLE)
    words = "function"

    @cached_property
    def statement(self) -> Statement:
        return Statement(self.text)

    @property
    def function(self) -> Linear:
        return self.statement.line

    @property
    def tree(self) -> Tree:
        return self.statement.shown

    @property
    def own_face(self) -> Face:
        if self.show is Show.FORMULA:
            return Formula(self.tree)
        if self.show is Show.GRAPH:
            return Graph(self.function)
        return ValueTable(tuple(table_of(self.function, self.level)))

    @cached_property
    def expression(self) -> Expression:
        return self.function.formula

    @cached_property
    def finding(self) -> WhichLine:
        return WhichLine(Shown(self.statement, self.show, self.level))

    def question(self, throw: Throw, own_x: int = 0) -> FunctionValue:
        # With the same number on both dice, no slip is put down to swapping them.
        return FunctionValue(self.expression, Throw(throw.x, throw.x), own_x)

    def on_numbers(self, numbers: Sequence[int]) -> FunctionValue:
        return self.question(Throw(numbers[0]), *numbers[1:])

    def working(self, simplification: tuple[Step, ...]) -> Working:
        return self.finding.working(simplification)

    def mix_up(self, other: Self) -> Hint | None:
        return match_hint(self.finding.shown, other.finding.shown)

    @staticmethod
    def heading(simplest: Tree) -> Tree:
        return equation(Y, simplest)

    @property
    def usual_topic(self) -> str:
        return function_topic(self.statement, self.show)

    def unproved(self) -> Fault | None:
        from getsmart_core.algebra.exact.symbolic import proved_equal

        form = form_of(tree := gap(self.statement.sides))
        proved = form is not None and proved_equal(tree, sum_of(form.terms))
        return None if proved else Fault("deck.unproved-line", {"cell": self.text})

    def equals(self, other: Self) -> bool:
        return self.function == other.function

    def simplification(self, simplest: Expression) -> tuple[Step, ...]:
        from getsmart_core.algebra.tutoring.simplifying import simplification

        return simplification(self.statement.formula, simplest) if self.finding.shown.way == "formula" else ()


class StoryCard(FunctionCard):
    """A line in a deck that has texts. Its graph and its table begin at x = 0, and have its units."""

    kind, words = "story", "story function"
    measured = True

    @cached_property
    def _line(self) -> Measured:
        return Measured(self.function.a, self.function.b, tuple(filter(None, self.units.split(", "))))

    @cached_property
    def finding(self) -> WhichLine:
        return WhichLine(Shown(self.statement, self.show, self.level, self._line, self.prose))

    @property
    def own_face(self) -> Face:
        if self.show is Show.TABLE:
            return ValueTable(tuple(table_of(self._line, self.level)), self._line.units)
        return Graph(self._line) if self.show is Show.GRAPH else super().own_face

    @property
    def usual_topic(self) -> str:
        return STORIES if self.worded else super().usual_topic
