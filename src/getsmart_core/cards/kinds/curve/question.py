"""P1: what a curve is asked, which is its value at an x that its face can tell."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from getsmart_core.algebra import Verdict
from getsmart_core.algebra.exact.answers import judge, read_number
from getsmart_core.algebra.exact.curves import Exponential, Hyperbola, Parabola, decimal
from getsmart_core.algebra.exact.curves.windows import plot_of
from getsmart_core.algebra.exact.equations import X, Y, chain, equation
from getsmart_core.algebra.exact.functions import called
from getsmart_core.algebra.exact.grids import Spot
from getsmart_core.algebra.notation.parser import read_tree
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import MINUS, PLUS, TIMES, Product, Sum, Tree
from getsmart_core.algebra.tutoring.evaluating import put_in
from getsmart_core.algebra.tutoring.working import Layout, Note, Reading, Step, Working
from getsmart_core.cards.card import Show
from getsmart_core.cards.hints import Doubted, Hint
from getsmart_core.cards.kinds.curve.finding import from_percent, pattern_in
from getsmart_core.cards.kinds.curve.notes import Doing, over, times, value_at
from getsmart_core.cards.kinds.curve.shown import ShownCurve
from getsmart_core.cards.kinds.curve.slips import value_slip
from getsmart_core.cards.question import Details, Outset, Prompt, Question, Reckoner, Throw, Value


@dataclass(frozen=True)
class CurveValue(Question[Fraction]):
    name = "curve"
    shown: ShownCurve

    @property
    def _x(self) -> int:
        return int(self.shown.asked_at[0])

    @property
    def _way(self) -> str:
        """Where the next row would have long numbers, a table is asked for one of its own."""
        in_table = self.shown.show is Show.TABLE and self.shown.asked_at in self.shown.rows
        return "row" if in_table else self.shown.way

    @cached_property
    def _put_in(self) -> Value:
        # With the same number for both letters, no slip is put down to swapping them.
        return Value(self.shown.formula, Throw(self._x, self._x))

    @property
    def truth(self) -> Fraction:
        return self.shown.asked_at[1]

    @property
    def prompt(self) -> Prompt:
        return Prompt(f"{self.shown.name}({self._x})", f"curve.ask.{self._way}", x=one_line(decimal(self._x)))

    @property
    def own_outset(self) -> Outset | None:
        if self._way != "formula":
            return None
        # No line of working may have a letter in an exponent, so such a formula starts with its x put in.
        if self.shown.has_x_raised:
            return Outset(read_tree(one_line(put_in(self.shown.formula, self._x, self._x))))
        return self._put_in.outset

    def judge(self, truth: Fraction, given: str) -> Verdict:
        return judge(truth, given)

    def own_hint(self, given: str) -> Hint:
        answer = read_number(given)
        slip = None if answer is None else value_slip(self.shown, answer)
        if self._way == "formula" and not slip:
            return self._put_in.own_hint(given)
        doubted = () if answer is None else (value_at((Fraction(self._x), answer), name=self.shown.name),)
        if slip:
            return Doubted(slip, doubted, (f"curve.hint.{slip}",))
        if self._way == "graph" and not plot_of(self.shown.curve).grid.readable:
            return Doubted(None, doubted, ("curve.pointer.caption",))
        pointer = f"curve.pointer.{self._way}"
        return Doubted(None, doubted, (f"{pointer}.{self.shown.curve.shape}", pointer))

    def working(self, simplification: tuple[Step, ...]) -> Working:
        shown, spot = self.shown, self.shown.asked_at
        if self._way == "formula":
            return self._put_in.working(())
        if self._way == "graph":
            read = (
                Step(equation(X, decimal(spot[0])), Doing.FIND_X),
                Step(equation(Y, decimal(spot[1])), Doing.READ_Y),
            )
            steps = (*read, Step(value_at(spot), Doing.VALUE))
            return Working(steps, Layout.EQUATIONS, Reading(plot_of(shown.curve), spot))
        if self._way == "row":
            return Working(
                (Step(value_at(spot), Doing.FIND_ROW, by=equation(X, decimal(spot[0]))),), Layout.EQUATIONS
            )
        if self._way == "table":
            pattern = pattern_in(shown.curve, shown.rows, spot[0])
            return Working(
                (*self._continued(spot), Step(value_at(spot), Doing.VALUE)), Layout.EQUATIONS, pattern
            )
        return Working(tuple(self._by_its_formula(spot)), Layout.EQUATIONS)

    def _by_its_formula(self, spot: Spot) -> Iterator[Step]:
        formula = self.shown.formula
        yield from from_percent(self.shown)
        yield Step(self.shown.statement.sides, Note.TEXT if self._way == "text" else Doing.CARD)
        if not self.shown.statement.solved:
            yield Step(equation(Y, formula.tree), Doing.ISOLATE)
        at = called("f", decimal(spot[0]))
        yield Step(equation(at, put_in(formula, self._x, self._x)), Doing.PUT_IN)
        yield Step(value_at(spot), Doing.VALUE)

    def _continued(self, spot: Spot) -> Iterator[Step]:
        curve, (*_, (_, before), (last_x, last)) = self.shown.curve, self.shown.rows
        if isinstance(curve, Exponential):
            yield Step(chain(over(last, before), decimal(curve.factor)), Doing.FACTOR)
            yield Step(equation(times(last, curve.factor), decimal(spot[1])), Doing.TIMES_FACTOR)
        elif isinstance(curve, Hyperbola):
            yield Step(
                equation(Product((X, Y), (TIMES,)), times(last_x, last), decimal(curve.k)), Doing.SAME_PRODUCT
            )
            yield Step(equation(over(curve.k, spot[0]), decimal(spot[1])), Doing.DIVIDE_BY_X)
        else:
            change = spot[1] - last
            if isinstance(curve, Parabola):
                yield Step(
                    equation(_sum(last - before, PLUS, 2 * curve.a), decimal(change)), Doing.NEXT_DIFFERENCE
                )
            else:
                yield Step(equation(_sum(last, MINUS, before), decimal(change)), Doing.SAME_DIFFERENCE)
            yield Step(equation(_sum(last, PLUS, change), decimal(spot[1])), Doing.ADD_ON)

    def written(self, answer: Fraction) -> Tree:
        return decimal(answer)

    def typed(self, answer: Fraction, reckoned: Reckoner) -> str:
        return one_line(decimal(reckoned(answer))).replace(MINUS, "-")

    def told(self, truth: Fraction) -> tuple[str, Details]:
        return "shown", {"value": one_line(decimal(truth))}


def _sum(first: Fraction, sign: str, second: Fraction) -> Tree:
    return Sum((decimal(first), decimal(second)), (sign,))
