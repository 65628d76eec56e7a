"""A6: how a typed answer is checked, in practice, in a contest and on paper."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from getsmart_core.algebra.answers import Verdict, judge
from getsmart_core.games.moves import PROMPT, Move
from getsmart_core.games.settings import Check

ANSWER = Move("answer", PROMPT)
SHOW = Move("show")
MISSES_ALLOWED = {Check.PRACTICE: 2, Check.CONTEST: 1}


class Try(NamedTuple):
    given: str
    verdict: Verdict


@dataclass(frozen=True)
class Question:
    """A value to work out. In a view, `value` is None until the player has committed (A5)."""

    check: Check
    value: Fraction | None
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
    def moves(self) -> tuple[Move, ...]:
        if self.settled:
            return ()
        return (SHOW,) if self.check is Check.PAPER else (ANSWER,)

    def answered(self, given: str) -> "Question":
        assert self.value is not None, "a view's question cannot be answered"
        verdict = judge(self.value, given)
        tried = replace(self, tries=(*self.tries, Try(given, verdict)))
        return replace(tried, settled=verdict is Verdict.RIGHT or tried.failed)

    def shown(self) -> "Question":
        return replace(self, settled=True)

    def seen(self) -> "Question":
        return self if self.settled else replace(self, value=None)
