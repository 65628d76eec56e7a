"""What an equation asks in the wars: its one solution. In practice it may ask for all there are."""

import re
from dataclasses import dataclass
from fractions import Fraction

from getsmart_core.algebra import Verdict
from getsmart_core.algebra.exact.answers import is_whole
from getsmart_core.algebra.exact.finishing import judge_finished, read_value
from getsmart_core.algebra.exact.forms import in_form
from getsmart_core.algebra.notation.relations import EQUALS, Relation, line_text
from getsmart_core.algebra.notation.tree import Tree, is_statement, letters_in
from getsmart_core.algebra.tutoring.lines import LineCheck, read_next
from getsmart_core.algebra.tutoring.working import Step, Working
from getsmart_core.cards.hints import Hint, Nudge
from getsmart_core.cards.kinds.equation.brief import in_brief
from getsmart_core.cards.kinds.equation.exercise import Exercise
from getsmart_core.cards.kinds.equation.slips import line_hint, solution_hint
from getsmart_core.cards.kinds.equation.topics import first_move
from getsmart_core.cards.question import SOLVE, Details, Outset, Prompt, Question, Reckoner, Value
from getsmart_core.cards.writing import judged


@dataclass(frozen=True)
class Solution(Value):
    exercise: Exercise

    @property
    def truth(self) -> Fraction | None:
        return self.exercise.root

    @property
    def prompt(self) -> Prompt:
        return Prompt(self._letter, "answer.solve-text" if self.worded else "")

    @property
    def own_outset(self) -> Outset:
        return Outset(self.exercise.line)

    @property
    def _letter(self) -> str:
        return letters_in(self.exercise.line)[0]

    def _number_in(self, given: str) -> str:
        """Of `3`, `x = 3` or `3 = x`."""
        return re.sub(rf"(?i)^\s*{self._letter}\s*=|=\s*{self._letter}\s*$", "", given, count=1).strip()

    def judge(self, truth: Fraction, given: str) -> Verdict:
        number = self._number_in(given)
        verdict = judge_finished(truth, number)
        # 2 for 7/3 is a slip, not a rounding.
        return Verdict.WRONG if verdict is Verdict.INEXACT and is_whole(number) else verdict

    def own_hint(self, given: str) -> Hint:
        value = read_value(self._number_in(given))
        if value is None:
            return Nudge(first_move(self.exercise))
        return solution_hint(self.exercise, value)

    def working(self, simplification: tuple[Step, ...]) -> Working:
        return in_brief(self.exercise.working)

    def written(self, answer: Fraction) -> Tree:
        return in_form(answer, self.exercise.form)


@dataclass(frozen=True)
class AllSolutions(Question[Tree]):
    """A finished line, such as x < 3, x = ±√2 or no solution. A number line asks for what it shows."""

    name, verb = "solutions", SOLVE
    exercise: Exercise
    worded: bool = False

    @property
    def truth(self) -> Tree:
        return self.exercise.answer

    @property
    def prompt(self) -> Prompt:
        if self.worded:
            return Prompt(words="answer.solve-text", whole_line=True)
        if self.exercise.drawn:
            return Prompt(words="answer.read-off", whole_line=True)
        if isinstance(line := self.exercise.line, Relation) and line.sign != EQUALS:
            return Prompt(words="answer.solve-inequality", whole_line=True)
        return Prompt(whole_line=True)

    @property
    def own_outset(self) -> Outset:
        if self.exercise.drawn:
            return Outset(self.truth, shown=False)
        return Outset(self.exercise.line)

    def judge(self, truth: Tree, given: str) -> Verdict:
        _, check, as_answer = judged(self, (), given)
        return Verdict.UNFINISHED if check.verdict is Verdict.RIGHT and not as_answer else check.verdict

    def own_hint(self, given: str) -> Hint:
        line = read_next(given)
        if not isinstance(line, LineCheck) and is_statement(line):
            return line_hint(self.exercise, line, judged(self, (), given).check)
        return Nudge(first_move(self.exercise))

    def working(self, simplification: tuple[Step, ...]) -> Working:
        return in_brief(self.exercise.working)

    def written(self, answer: Tree) -> Tree:
        return answer

    def typed(self, answer: Tree, reckoned: Reckoner) -> str:
        return line_text(answer)

    def told(self, truth: Tree) -> tuple[str, Details]:
        return "shown", {"value": line_text(truth)}
