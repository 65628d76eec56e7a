"""A6: how a typed answer is checked, in practice, in a contest and on paper. A11: how a line is."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, Self

from getsmart_core.algebra import Verdict
from getsmart_core.cards.question import Question, T
from getsmart_core.later import later
from getsmart_core.play.moves import LINE, PROMPT, STEP, Answer, Moment, Move
from getsmart_core.play.settings import Check

with later():
    from getsmart_core.cards.writing import judged

SHOW = Move("show")
MISSES_ALLOWED = {Check.PRACTICE: 2, Check.CONTEST: 1}
MOST_LINES = 60

Judge = Callable[[Question[Any], Any, str], Verdict]


def by_the_question(asked: Question[T], truth: T, given: str) -> Verdict:
    return asked.judge(truth, given)


class Try(NamedTuple):
    given: str
    verdict: Verdict


class Written(NamedTuple):
    """A line of working. Its slip is not kept, so that a new slip changes no replay."""

    move: Move
    verdict: Verdict
    text: str
    """In plain notation, if it could be read."""


@dataclass(frozen=True)
class Attempt(Generic[T]):
    """A question put to a player. In a view, `value` is None until the player has committed (A5)."""

    check: Check
    asked: Question[T]
    value: T | None
    tries: tuple[Try, ...] = ()
    settled: bool = False
    judge: Judge = field(default=by_the_question, repr=False)
    most_lines: int = MOST_LINES
    lines: tuple[Written, ...] = ()
    missed_in_lines: bool = False
    """Whether the first miss was a line."""
    in_lines: bool = False
    """Whether the last move was a line."""
    staked: bool = False
    """W11, V13: whether something in the game hangs on a right answer, also in practice."""

    @classmethod
    def at(
        cls,
        asked: Question[T],
        check: Check,
        judge: Judge = by_the_question,
        most_lines: int = MOST_LINES,
        *,
        staked: bool = False,
    ) -> Self:
        return cls(
            check,
            asked,
            asked.truth,
            settled=asked.evident,
            judge=judge,
            most_lines=most_lines,
            staked=staked,
        )

    @property
    def misses(self) -> int:
        """Only a wrong value is a miss, and a wrong line if it comes before any other miss."""
        return self.missed_in_lines + sum(verdict is Verdict.WRONG for _, verdict in self.tries)

    @property
    def failed(self) -> bool:
        """Whether the tries ran out, so that the true value had to be given."""
        return self.misses == MISSES_ALLOWED.get(self.check)

    @property
    def forfeits(self) -> bool:
        """Whether it costs anything in the game. Where it is staked, so does having the app finish it."""
        return self.failed if self.check is Check.CONTEST else self.staked and self.needs_working

    @property
    def needs_working(self) -> bool:
        """In practice, a question that was settled without a right answer gets its worked solution."""
        right = bool(self.tries) and self.tries[-1].verdict is Verdict.RIGHT
        return self.check is Check.PRACTICE and self.settled and not (right or self.asked.evident)

    @property
    def takes_lines(self) -> bool:
        room = len(self.lines) < self.most_lines
        return self.check is Check.PRACTICE and room and not self.settled and bool(self.asked.outset)

    @property
    def right_lines(self) -> tuple[str, ...]:
        return tuple(move.argument for move, verdict, _ in self.lines if verdict is Verdict.RIGHT)

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.settled:
            return ()
        lines = (Move(LINE, PROMPT), Move(STEP, PROMPT)) if self.takes_lines else ()
        return (SHOW if self.check is Check.PAPER else Move(self.asked.verb, PROMPT), *lines)

    def after(self, move: Move) -> Self:
        """An answer, a line, or asking to be shown."""
        assert self.value is not None, "a view's question cannot be answered"
        if move == SHOW:
            return replace(self, settled=True, in_lines=False)
        if move.verb in (LINE, STEP):
            return self._after_line(move)
        verdict = self.judge(self.asked, self.value, move.argument)
        tried = replace(self, tries=(*self.tries, Try(move.argument, verdict)), in_lines=False)
        return replace(tried, settled=verdict is Verdict.RIGHT or tried.failed)

    def _after_line(self, move: Move) -> Self:
        """A finished line is the answer. One that the app gave is as being shown."""
        text, check, as_answer = judged(self.asked, self.right_lines, move.argument)
        done, wrong = as_answer is Verdict.RIGHT, check.verdict is Verdict.WRONG
        # W11: or else one number after another could be tried here, at no cost.
        last_try = self.staked and as_answer is Verdict.WRONG and self.misses > 0
        tried = last_try or (done and move.verb == LINE)
        return replace(
            self,
            tries=(*self.tries, Try(text, check.verdict)) if tried else self.tries,
            settled=done or last_try,
            lines=(*self.lines, Written(move, check.verdict, text)),
            missed_in_lines=self.missed_in_lines or (wrong and not self.misses),
            in_lines=True,
        )

    def answered(self, move: Move, seat: int, card: str, now: Moment) -> Self:
        """`after` the move, with the table told and the try counted. `card` is a code."""
        assert self.value is not None
        attempt, asked = self.after(move), self.asked
        # On paper there is no answer to count. Being shown in practice counts as one that was not right.
        given, verdict, lines = "", Verdict.WRONG if attempt.needs_working else None, attempt.lines
        if attempt.in_lines:
            line = lines[-1]
            now.tell("line.given" if move.verb == STEP else f"line.{line.verdict}", [seat], line=line.text)
            if line.verdict is Verdict.WRONG and all(old.verdict is not line.verdict for old in self.lines):
                given, verdict = line.text, line.verdict
        if attempt.tries != self.tries:
            given, verdict = attempt.tries[-1]
            now.tell(f"answer.{verdict}", [seat], given=given)
        kept = [each.move for each in lines if each.verdict in (Verdict.RIGHT, Verdict.WRONG)]
        kept += [move] if kept and not attempt.in_lines else []
        right, moves = verdict is Verdict.RIGHT, (*map(str, kept),)
        answer = Answer(seat, asked.name, (card,), asked.numbers, given, right, not self.misses, moves)
        if verdict in (Verdict.RIGHT, Verdict.WRONG):
            now.answers.append(answer)
        elif kept:
            now.unfinished.append(answer._replace(right=not self.misses))
        if move == SHOW or attempt.failed or attempt.needs_working:
            event, details = asked.told(self.value)
            now.tell(event, [seat], (), **details)
        return attempt

    def seen(self) -> Self:
        return self if self.settled else replace(self, value=None)
