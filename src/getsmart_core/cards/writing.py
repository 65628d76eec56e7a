"""A question worked in lines: how a pupil's next line is judged, and which line could come next.

`right` is the lines that were right so far, as they were typed. The page imports this when lines are opened.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from getsmart_core.algebra import NotationError, Verdict
from getsmart_core.algebra.notation.relations import Line, Statement, line_text
from getsmart_core.algebra.notation.tree import Letter, has_letters, letters_in, rewrite
from getsmart_core.algebra.tutoring.evaluating import with_times_signs
from getsmart_core.algebra.tutoring.evaluating.board import Reckoning
from getsmart_core.algebra.tutoring.lines import LineCheck, judge_line, judge_steps, read_next
from getsmart_core.algebra.tutoring.worked import working_of
from getsmart_core.algebra.tutoring.working import Step
from getsmart_core.cards.question import Outset, Question


class Judged(NamedTuple):
    text: str
    """In plain notation, if it could be read."""
    check: LineCheck
    as_answer: Verdict | None = None
    """Of a line that is one number or a solution: `RIGHT`, `WRONG`, or why it must be rewritten."""


def _outset(asked: Question[Any]) -> Outset:
    assert asked.outset, "only such a question takes lines"
    return asked.outset


def reached(asked: Question[Any], right: tuple[str, ...]) -> Line:
    """The line that the next is judged against."""
    line = read_next(right[-1]) if right else _outset(asked).line
    assert not isinstance(line, LineCheck), "a right line could be read"
    return line


@lru_cache(maxsize=128)
def judged(asked: Question[Any], right: tuple[str, ...], typed: str) -> Judged:
    outset = _outset(asked)
    line, check = judge_steps(reached(asked, right), typed, partial(_checked, outset))
    if line is None:
        return Judged(typed, check)
    text = line_text(line)
    if not outset.shown:
        # A slip would show the formula that a picture keeps back.
        check = replace(check, slip=None, misreading=None)
    if check.verdict is not Verdict.RIGHT:
        answers = check.finished and (isinstance(line, Statement) or not has_letters(line))
        return Judged(text, check, Verdict.WRONG if answers and check.verdict is Verdict.WRONG else None)
    if isinstance(line, Statement):
        return Judged(text, check, Verdict.RIGHT if check.finished else None)
    if not check.finished and {*text} & {*":("}:
        # An answer is read leniently, but 256 : 4 and −(−6) are steps on the way to one.
        return Judged(text, check)
    verdict = asked.judge(asked.truth, text)
    if verdict is Verdict.RIGHT and "/" in text and not check.finished:
        verdict = Verdict.UNFINISHED
    rewrite_it = verdict is Verdict.UNFINISHED or (verdict is Verdict.OTHER_FORM and check.finished)
    return Judged(text, check, verdict if rewrite_it or verdict is Verdict.RIGHT else None)


def _checked(outset: Outset, before: Line, after: Line) -> LineCheck:
    """A pupil may simplify first, and may put the numbers in one at a time."""
    changed = {*letters_in(before)} ^ {*letters_in(after)}
    if not (changed and changed <= outset.numbers.keys()) or isinstance(after, Statement):
        return judge_line(before, after, outset.line)
    if has_letters(after) and (simpler := judge_line(before, after, outset.line)).verdict is Verdict.RIGHT:
        return simpler
    old, new = (read_next(line_text(_put_in(outset, line, changed))) for line in (before, after))
    if isinstance(old, LineCheck):
        # A line that equals the card may still lack a value on this throw.
        return _checked(outset, outset.line, after) if before != outset.line else old
    return new if isinstance(new, LineCheck) else judge_line(old, new, outset.line)


def _put_in(outset: Outset, line: Line, letters: Iterable[str]) -> Line:
    numbers = {Letter(name): outset.numbers[name] for name in letters}
    put = rewrite(line, lambda node: numbers.get(node, node) if isinstance(node, Letter) else node)
    return put if put == line else with_times_signs(put)


def all_judged(asked: Question[Any], lines: Iterable[str]) -> Iterator[Judged]:
    """Each against the last right one."""
    right: tuple[str, ...] = ()
    for typed in lines:
        yield (line := judged(asked, right, typed))
        right += (typed,) * (line.check.verdict is Verdict.RIGHT)


@lru_cache(maxsize=32)
def next_step(asked: Question[Any], right: tuple[str, ...]) -> Step | None:
    """From wherever the pupil has got to. None where no way on is known."""
    outset = _outset(asked)
    here = line_text(reached(asked, right)) if right or outset.shown else ""
    for step in _ways_on(asked, right, here):
        _, check, as_answer = judged(asked, right, step.text)
        # A card may be its own answer.
        if check.verdict is Verdict.RIGHT and (step.text != here or as_answer is Verdict.RIGHT):
            return step
    return None


def _ways_on(asked: Question[Any], right: tuple[str, ...], here: str) -> Iterator[Step]:
    """The card's own working for as long as the pupil keeps to it, since that ends in the form asked for."""
    outset, own = _outset(asked), asked.working(()).steps
    texts, line = [step.text for step in own], reached(asked, right)
    if here in texts or not right:
        yield from own[texts.index(here) + 1 :] if here in texts else own
    if outset.numbers and has_letters(line):
        yield Step(_put_in(outset, line, letters_in(line)), Reckoning.PUT_IN)
    so_far = (reached(asked, right[:count]) for count in range(len(right) + 1))
    lines = [line_text(each) for each in so_far if not (outset.numbers and has_letters(each))]
    with suppress(NotationError):
        yield from working_of(*lines).steps[1:] if lines else ()
    yield own[-1]
