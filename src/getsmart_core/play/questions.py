"""A6: how a typed answer is checked, in practice, in a contest and on paper."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Generic, NamedTuple, Self, TypeVar

from getsmart_core.algebra.exact.answers import Verdict, judge, read_number
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.play.moves import PROMPT, Move
from getsmart_core.play.settings import Check

ANSWER = Move("answer", PROMPT)
FUNCTION = Move("function", PROMPT)
SHOW = Move("show")
MISSES_ALLOWED = {Check.PRACTICE: 2, Check.CONTEST: 1}

T = TypeVar("T", Fraction, Linear)


class Try(NamedTuple):
    given: str
    verdict: Verdict


@dataclass(frozen=True)
class Question(Generic[T]):
    """A value or a function to find. In a view, `value` is None until the player has committed (A5)."""

    check: Check
    value: T | None
    tries: tuple[Try, ...] = ()
    settled: bool = False

    @property
    def misses(self) -> int:
        """An inexact or unreadable answer is no miss."""
        return sum(verdict is Verdict.WRONG for _, verdict in self.tries)

    @property
    def failed(self) -> bool:
        """Whether the tries ran out, so that the true value had to be given."""
        return self.misses == MISSES_ALLOWED.get(self.check)

    @property
    def forfeits(self) -> bool:
        """Only a contest lets a miss cost anything in the game."""
        return self.failed and self.check is Check.CONTEST

    @property
    def needs_working(self) -> bool:
        """In practice, a question that was settled without a right answer gets its worked solution."""
        right = bool(self.tries) and self.tries[-1].verdict is Verdict.RIGHT
        return self.check is Check.PRACTICE and self.settled and not right

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.settled:
            return ()
        return (
            (SHOW,)
            if self.check is Check.PAPER
            else (FUNCTION if isinstance(self.value, Linear) else ANSWER,)
        )

    def answered(self, given: str) -> Self:
        assert self.value is not None, "a view's question cannot be answered"
        verdict = (
            judge_function(self.value, given) if isinstance(self.value, Linear) else judge(self.value, given)
        )
        tried = replace(self, tries=(*self.tries, Try(given, verdict)))
        return replace(tried, settled=verdict is Verdict.RIGHT or tried.failed)

    def shown(self) -> Self:
        return replace(self, settled=True)

    def seen(self) -> Self:
        return self if self.settled else replace(self, value=None)


def read_function(given: str) -> Linear | None:
    a, b = (read_number(part) for part in given.partition(";")[::2])
    return None if a is None or b is None else Linear(a, b)


def judge_function(function: Linear, given: str) -> Verdict:
    """T1: the answer is a and b, with a semicolon between them.

    >>> judge_function(Linear(Fraction(1, 3), Fraction(-2)), "0,33; −2")
    <Verdict.INEXACT: 'inexact'>
    """
    a, _, b = given.partition(";")
    verdicts = judge(function.a, a), judge(function.b, b)
    worst_first = Verdict.UNREADABLE, Verdict.WRONG, Verdict.INEXACT, Verdict.RIGHT
    return min(verdicts, key=worst_first.index)
