"""What there is to know of a card's equation or inequality: its solutions, and the way to them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.forms import Form
from getsmart_core.algebra.exact.solutions import EVERYTHING, NOTHING, Solutions, solutions
from getsmart_core.algebra.exact.surds import TooIntricate
from getsmart_core.algebra.exact.values import Unfit
from getsmart_core.algebra.notation.relations import AT_LEAST, AT_MOST, EQUALS, Relation, parse_line
from getsmart_core.algebra.notation.tree import Letter, Tree, has_letters
from getsmart_core.algebra.tutoring.balancing import answers, solved
from getsmart_core.algebra.tutoring.balancing.notes import Balancing
from getsmart_core.algebra.tutoring.balancing.sides import has_decimals
from getsmart_core.algebra.tutoring.working import Layout, Step, Working
from getsmart_core.cards.face import NumberLine
from getsmart_core.cards.pictures import ray_of


def stated(text: str) -> Expression:
    """A text that has been checked before. Its tree is true or false, and has no value."""
    return Expression(text, parse_line(text))


@dataclass(frozen=True)
class Exercise:
    line: Tree
    drawn: bool = False
    """Whether the card shows its solutions on a number line, and keeps the line back."""

    @property
    def solutions(self) -> Solutions:
        return solutions(self.line)

    @property
    def root(self) -> Fraction | None:
        """Its solution, where it has just one, and that is rational."""
        roots = self.solutions.roots or ()
        return roots[0] if len(roots) == 1 and isinstance(roots[0], Fraction) else None

    @property
    def form(self) -> Form:
        return Form.DECIMAL if has_decimals(self.line) else Form.FRACTION

    @cached_property
    def answer(self) -> Tree:
        """As in an answer key."""
        found = self.solutions
        if found in (NOTHING, EVERYTHING) or all(isinstance(end, Fraction) for end in found.ends):
            return answers.written(found, self.line, self.form)
        last = solved(self.line, self.line).steps[-1].tree
        return last if has_letters(last) else answers.written(found, self.line, self.form)

    @cached_property
    def working(self) -> Working:
        if not (self.drawn and self.number_line):
            return solved(self.line, self.line)
        end = Balancing.FILLED_END if self.number_line.sign in (AT_MOST, AT_LEAST) else Balancing.OPEN_END
        return Working((Step(self.answer, end),), Layout.BALANCING)

    @property
    def can_be_worked(self) -> bool:
        try:
            return bool(self.answer and self.working)
        except (TooIntricate, Unfit):
            return False

    @cached_property
    def number_line(self) -> NumberLine | None:
        """Where its solutions are all the numbers to one side of a number that can be read off."""
        match self.solutions.ends:
            case (Fraction() as end,):
                match self.answer:
                    case Relation((Letter(), written), (sign,)) if sign != EQUALS:
                        return ray_of(written, end, sign)
        return None

    def has_the_solutions_of(self, other: "Exercise") -> bool | None:
        try:
            return self.solutions == other.solutions
        except TooIntricate:
            return None
