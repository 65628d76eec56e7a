"""What a card asks. Games and screens know a question by this protocol alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar, final

from getsmart_core.algebra import Expression, Verdict
from getsmart_core.algebra.exact.answers import judge
from getsmart_core.algebra.exact.expression import with_numbers
from getsmart_core.algebra.notation.parser import LONGEST
from getsmart_core.algebra.notation.tree import DieValue, Tree, number, walk
from getsmart_core.algebra.tutoring.working import Layout, Note, Step, Working
from getsmart_core.cards.hints import FROM_TEXT, Hint, Planted, value_hint
from getsmart_core.later import later

with later():
    from getsmart_core.algebra.tutoring.evaluating import value_steps

T = TypeVar("T")
Reckoner = Callable[[Fraction], Fraction]
Details = dict[str, Fraction | str]
LONGEST_ANSWER, LONGEST_LINE = 40, LONGEST
# The verb of an answer that is a whole line.
SOLVE = "solve"


class Throw(NamedTuple):
    """A2: the red die is x and the white is y."""

    x: int = 0
    y: int = 0


class Prompt(NamedTuple):
    """With nothing in it, a field for a value."""

    label: str = ""
    """What the answer is equal to, such as f(−4)."""
    words: str = ""
    """The text that sets the task."""
    formula: Tree | None = None
    """What to work from, where the card does not show it."""
    boxes: bool = False
    """Whether the answer goes in the two boxes of ☐x + ☐."""
    whole_line: bool = False
    """Whether the answer is a whole line, such as x < 3, which is typed with the keys of its `outset`."""
    form: str = ""
    """The form that the answer must have. It names the field."""
    rewrite: str = ""
    """The form that a right value in another is to be given in: the text `answer.other-form.<rewrite>`."""
    x: str = ""
    """For `words` that say at which x a value is wanted."""


class Outset(NamedTuple):
    """What a working in lines starts from."""

    line: Tree
    numbers: Mapping[str, Tree] = {}
    """What is to be put in for each letter."""
    shown: bool = True
    """False where the card's face keeps the line back."""


class Question(ABC, Generic[T]):
    """A subclass is a frozen dataclass of what lies open on the table."""

    name: ClassVar[str]
    """Stored with each answer."""
    verb: ClassVar[str] = "answer"
    """Stored with each move."""
    worded: bool = False
    """Whether the card is a text, whose maths neither the first line nor a hint may give away."""

    @property
    def keys(self) -> str:
        """Its keypad, row by row. `_` is the space in a mixed number."""
        return "7 8 9 - Backspace 4 5 6 / , 1 2 3 0"

    @property
    def numbers(self) -> tuple[int, ...]:
        """Stored with each answer, for `Card.asked` to ask it again."""
        return ()

    @property
    def evident(self) -> bool:
        """Whether the card already shows the answer."""
        return False

    @final
    @cached_property
    def outset(self) -> Outset | None:
        own = self.own_outset
        return own._replace(shown=False) if own and self.worded else own

    @property
    def own_outset(self) -> Outset | None:
        """None where it cannot be worked in lines."""
        return None

    @property
    @abstractmethod
    def truth(self) -> T | None:
        """None where there is no answer."""

    @property
    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def judge(self, truth: T, given: str) -> Verdict: ...

    @final
    def hint(self, given: str) -> Hint | None:
        return FROM_TEXT if self.worded else self.own_hint(given)

    @abstractmethod
    def own_hint(self, given: str) -> Hint | None:
        """After a wrong answer. With nothing given, it helps a pupil to start."""

    @abstractmethod
    def working(self, simplification: tuple[Step, ...]) -> Working:
        """`simplification` is `deck.steps(card)`."""

    def planted(self, steps: Sequence[Step]) -> Iterable[Planted]:
        """Its working with one slip, in each way. One with an `outset` gets those from the judge of lines."""
        return ()

    @abstractmethod
    def written(self, answer: T) -> Tree: ...

    @abstractmethod
    def typed(self, answer: T, reckoned: Reckoner) -> str:
        """As a computer player gives it, who works a number out with `reckoned`."""

    @abstractmethod
    def told(self, truth: T) -> tuple[str, Details]:
        """The event by which the table is given the truth."""


@dataclass(frozen=True)
class Value(Question[Fraction]):
    """An expression's value on a throw."""

    name = "value"
    expression: Expression
    throw: Throw
    worded: bool = field(default=False, kw_only=True)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(self.throw)

    @property
    def truth(self) -> Fraction | None:
        return self.expression.value(*self.throw)

    @property
    def prompt(self) -> Prompt:
        return Prompt()

    @property
    def own_outset(self) -> Outset:
        put_in = with_numbers(self.expression, self.expression.point(*self.throw))
        numbers = {node.letter: node for node in walk(put_in) if isinstance(node, DieValue)}
        return Outset(self.expression.tree, numbers)

    def judge(self, truth: Fraction, given: str) -> Verdict:
        return judge(truth, given)

    def own_hint(self, given: str) -> Hint:
        return value_hint(self.expression, *self.throw, given)

    def working(self, simplification: tuple[Step, ...]) -> Working:
        as_maths = (Step(self.expression.tree, Note.TEXT),) if self.worded else ()
        return Working((*as_maths, *value_steps(self.expression, *self.throw)), Layout.VALUE)

    def written(self, answer: Fraction) -> Tree:
        return number(answer)

    def typed(self, answer: Fraction, reckoned: Reckoner) -> str:
        return str(reckoned(answer))

    def told(self, truth: Fraction) -> tuple[str, Details]:
        return "shown", {"value": truth}
