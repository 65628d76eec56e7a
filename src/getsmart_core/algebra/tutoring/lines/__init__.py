"""Judges a line of working against the one before. Exact, and without SymPy."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from getsmart_core.algebra.exact.answers import Verdict
from getsmart_core.algebra.exact.solutions import EVERYTHING, NOTHING, Solutions, domain, fit_line, solutions
from getsmart_core.algebra.exact.surds import TooIntricate
from getsmart_core.algebra.notation.errors import NotationError
from getsmart_core.algebra.notation.relations import Line, Statement, line_text
from getsmart_core.algebra.notation.tree import letters_in
from getsmart_core.algebra.tutoring.lines.equality import same_value
from getsmart_core.algebra.tutoring.lines.faults import Side, flaw_in
from getsmart_core.algebra.tutoring.lines.finished import is_finished
from getsmart_core.algebra.tutoring.lines.rounding import is_rounded
from getsmart_core.algebra.tutoring.lines.shorthand import set_readings, steps_in
from getsmart_core.algebra.tutoring.slips import Misreading
from getsmart_core.faults import Fault

# It is notation, and the step that led to it was a miss.
_NO_VALUE = ("notation.never-a-value", "notation.negative-root")


@dataclass(frozen=True)
class LineCheck:
    verdict: Verdict
    side: Side | None = None
    """Of a wrong line: the side to mend, where the other is sound."""
    slip: str | None = None
    finished: bool = False
    reason: Fault | None = None
    """Why a line is unreadable."""
    misreading: Misreading | None = None
    """The pupil's own numbers for the hint, where the slip is one that a card's value can show too."""


def check_typed(before: str, after: str, first: str | None = None) -> LineCheck:
    """`first` is the line that the working began with, if not `before`. Either may raise NotationError."""
    start = None if first is None else fit_line(first)
    letter = _unknown(first or before, after)
    readings = set_readings(before, letter)
    if first is not None and readings[1:]:
        readings.sort(key=lambda reading: _doubt(check_typed(first, reading)))
    last = fit_line(steps_in(readings[0])[-1], later=True)
    judge = partial(judge_line, first=start or last)
    return min((judge_steps(last, each, judge)[1] for each in set_readings(after, letter)), key=_doubt)


def _unknown(*texts: str) -> str:
    """The letter that a set of solutions leaves out."""
    lines = (read_next(text) for text in texts if set_readings(text, "x") == [text])
    return next((name for line in lines if not isinstance(line, LineCheck) for name in letters_in(line)), "x")


def _doubt(check: LineCheck) -> int:
    return {Verdict.RIGHT: 0, Verdict.INEXACT: 1}.get(check.verdict, 2)


def read_next(text: str) -> Line | LineCheck:
    """A pupil's line, or the verdict on a text that is none. Of x = 6/2 = 3, it is x = 3."""
    return _read(steps_in(text)[-1])


@lru_cache(maxsize=64)
def _read(text: str) -> Line | LineCheck:
    try:
        return fit_line(text, later=True)
    except NotationError as error:
        if error.cause in _NO_VALUE:
            return LineCheck(Verdict.WRONG)
        return LineCheck(Verdict.UNREADABLE, reason=error.faults[0])


def judge_steps(
    before: Line, text: str, judge: Callable[[Line, Line], LineCheck]
) -> tuple[Line | None, LineCheck]:
    """The first step in a pupil's line that is not right, or else the last, with its verdict."""
    for step in steps_in(text):
        line = _read(step)
        if isinstance(line, LineCheck):
            return None, line
        check, before = judge(before, line), line
        if check.verdict is not Verdict.RIGHT:
            break
    return before, check


def judge_line(before: Line, after: Line, first: Line) -> LineCheck:
    """Of lines from `fit_line`. Solutions count only where the `first` line has a meaning."""
    if reason := _mismatch(before, after, first):
        return LineCheck(Verdict.UNREADABLE, reason=reason)
    try:
        meant = domain(first) if isinstance(first, Statement) else EVERYTHING
        # Among no numbers at all, any line would be right.
        return _judged(before, after, EVERYTHING if meant == NOTHING else meant)
    except TooIntricate:
        return LineCheck(Verdict.UNREADABLE, reason=NotationError("undecided", line_text(after), 1).faults[0])


def _mismatch(before: Line, after: Line, first: Line) -> Fault | None:
    if isinstance(before, Statement) != isinstance(after, Statement):
        return Fault("line.relation-wanted" if isinstance(before, Statement) else "line.expression-wanted")
    others = sorted({*letters_in(after)} - {*letters_in(first), *letters_in(before)})
    return Fault("line.other-letter", {"letter": others[0]}) if others else None


def _judged(before: Line, after: Line, meant: Solutions) -> LineCheck:
    finished = is_finished(after)
    if isinstance(after, Statement):
        got = solutions(after)
        right = got & meant == solutions(before) & meant
        # A number that the first line has no meaning for must be struck out before the end.
        finished &= got == EVERYTHING or got & ~meant == NOTHING
    else:
        right = same_value(before, after)
    if right:
        return LineCheck(Verdict.RIGHT, finished=finished)
    if is_rounded(before, after, meant, finished):
        return LineCheck(Verdict.INEXACT, finished=finished)
    side, slip, misreading = flaw_in(before, after, meant)
    return LineCheck(Verdict.WRONG, side, slip, finished, misreading=misreading)
