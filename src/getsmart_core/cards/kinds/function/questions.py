"""What a function card asks: which line it is, and then its value."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from getsmart_core.algebra import Verdict
from getsmart_core.algebra.exact.answers import judge, read_number
from getsmart_core.algebra.exact.equations import X
from getsmart_core.algebra.exact.grids import table_of
from getsmart_core.algebra.exact.lines import Linear, read_line
from getsmart_core.algebra.notation.tree import Tree, number
from getsmart_core.algebra.tutoring.misreading import Rank
from getsmart_core.algebra.tutoring.numbering import numbered
from getsmart_core.algebra.tutoring.working import Layout, Step, Working
from getsmart_core.cards.card import Show
from getsmart_core.cards.hints import Hint, Named, Planted
from getsmart_core.cards.kinds.function.slips import Shown, line_hint
from getsmart_core.cards.question import Details, Prompt, Question, Reckoner, Value
from getsmart_core.later import later

with later():
    from getsmart_core.algebra.tutoring.diagnosis import value_diagnoses
    from getsmart_core.algebra.tutoring.solving import from_formula, from_graph, from_table, solved_for_y
    from getsmart_core.cards.kinds.function.planting import planted_in_line
    from getsmart_core.cards.kinds.function.stories import from_story
    from getsmart_core.cards.kinds.function.windows import marked_points

BLACK_IS_NEGATIVE, OWN_RANK = numbered(20, "black-is-negative"), numbered(21, "own-rank")


@dataclass(frozen=True)
class WhichLine(Question[Linear]):
    """T1: the answer is a and b, with a semicolon between them."""

    name = verb = "function"
    shown: Shown

    @property
    def evident(self) -> bool:
        return self.shown.way == "formula" and self.shown.statement.plain

    @property
    def truth(self) -> Linear:
        return self.shown.line

    @property
    def prompt(self) -> Prompt:
        return Prompt("f(x)", f"function.find.{self.shown.show}", boxes=True)

    def judge(self, truth: Linear, given: str) -> Verdict:
        a, _, b = given.partition(";")
        worst_first = Verdict.UNREADABLE, Verdict.WRONG, Verdict.AMBIGUOUS, Verdict.INEXACT, Verdict.RIGHT
        return min(judge(truth.a, a), judge(truth.b, b), key=worst_first.index)

    def own_hint(self, given: str) -> Hint | None:
        line = read_line(given)
        return line_hint(self.shown, line) if line else None

    def working(self, simplification: tuple[Step, ...]) -> Working:
        (statement, show, level, _, prose), line = self.shown, self.shown.drawn
        if show is Show.GRAPH:
            return Working(tuple(from_graph(line, marked_points(line))), Layout.EQUATIONS, line)
        if show is Show.TABLE:
            steps = from_table(line, table_of(line, level))
        elif show is Show.TEXT:
            steps = from_story(prose, line)
        else:
            steps = (
                from_formula(statement, simplification) if statement.solved else solved_for_y(statement.sides)
            )
        return Working(tuple(steps), Layout.EQUATIONS)

    def planted(self, steps: Sequence[Step]) -> Iterable[Planted]:
        return planted_in_line(self.shown, steps)

    def written(self, answer: Linear) -> Tree:
        return answer.tree

    def typed(self, answer: Linear, reckoned: Reckoner) -> str:
        return f"{reckoned(answer.a)};{answer.b}"

    def told(self, truth: Linear) -> tuple[str, Details]:
        return "shown-function", {"a": truth.a, "b": truth.b}


@dataclass(frozen=True)
class FunctionValue(Value):
    own_x: int
    """The x that the side's own card gives, an easy one to take by mistake; 0 where x came from a die."""

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.throw.x, self.own_x

    @property
    def prompt(self) -> Prompt:
        return Prompt(f"f({self.throw.x})", formula=self.expression.tree)

    def own_hint(self, given: str) -> Hint:
        """The x itself may be the slip."""
        answer = read_number(given)
        wrong_xs = {BLACK_IS_NEGATIVE: abs(self.throw.x), OWN_RANK: self.own_x} if self.own_x else {}
        taken = [
            (slip, x) for slip, x in wrong_xs.items() if self.expression.value(x) == answer != self.truth
        ]
        if answer is None or not taken:
            return super().own_hint(given)
        others = value_diagnoses(self.expression, *self.throw, answer)
        if taken[1:] or any(other.rank is Rank.FIRST and not other.rounded for other in others):
            return super().own_hint("")
        ((slip, x),) = taken
        return Named(slip, ((X, "≠", number(Fraction(x))),))
