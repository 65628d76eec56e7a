"""Any question: the field and the keypad while it is open, and the truth or the working once it is settled.

Its prompt says what the answer is typed in: one field, or (T1) two boxes for the a and b of a line.
"""

from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from getsmart_app.actions import Action
from getsmart_app.actions.table import NOTHING_YET, Draft, MakeMove, SetDraft, Typist, Way
from getsmart_app.teaching.hints import hint_after
from getsmart_app.teaching.steps import LINE_EMS, steps
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.keypad import keypad, written
from getsmart_app.widgets.maths import block, formula, inline, named, sentence
from getsmart_app.widgets.remembering import ahead, remembered, remembered_briefly
from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.answers import Verdict
from getsmart_core.algebra.exact.lines import read_line
from getsmart_core.algebra.exact.values import value_of
from getsmart_core.algebra.notation.tree import Power
from getsmart_core.algebra.tutoring.working import Layout, Step
from getsmart_core.cards.question import Question, Throw
from getsmart_core.later import later
from getsmart_core.play.moves import Move
from getsmart_core.play.questions import SHOW, Attempt
from getsmart_core.play.settings import Check
from getsmart_text import Texts

with later():
    from getsmart_app.teaching.lines.at_once import at_once
    from getsmart_app.teaching.lines.sheet import in_lines
    from getsmart_app.teaching.lines.typesetting import typeset
    from getsmart_core.algebra.tutoring.evaluating import put_in, why_no_value

# The hint after one miss has tried the slips for all of them.
ANY_MISS = "98765"


class Answerer(NamedTuple):
    seat: int
    draft: Draft
    support: bool


class Panel:
    """What is asked or told beside a card. `room` is a class for whatever holds it and the card.

    With `:has()` in its place, all in the holder would be styled anew at each key.
    """

    def __init__(self, *content: h.Node, room: str = "") -> None:
        self.content, self.room = content, room

    def among(self, before: h.Node = None, after: h.Node = None) -> "Panel":
        return Panel(before, *self.content, after, room=self.room)


def asking(texts: Texts, who: Answerer, attempt: Attempt[Any]) -> Panel:
    on_a_sheet = has_lines_open(who, attempt) or attempt.asked.prompt.whole_line
    return Panel(_asking(texts, who, attempt), room="with-lines" if on_a_sheet else "")


@remembered_briefly
def _asking(texts: Texts, who: Answerer, attempt: Attempt[Any]) -> h.Node:
    ahead(worked, texts, attempt.asked, ())
    if has_lines_open(who, attempt):
        return in_lines(texts, who.seat, who.draft, attempt, support=who.support)
    ahead(hint_after, texts, attempt.asked, ANY_MISS)
    if attempt.asked.prompt.whole_line:
        return in_one_line(texts, who, attempt)
    return (in_boxes if attempt.asked.prompt.boxes else in_a_field)(texts, who, attempt)


def has_lines_open(who: Answerer, attempt: Attempt[Any]) -> bool:
    """As the pupil chose, or as at their last move. With support they begin open, on a first line."""
    usual = attempt.in_lines or (who.support and not attempt.tries and _has_a_first_line(attempt))
    return attempt.takes_lines and (who.draft.way.in_lines if who.draft.way else usual)


def _has_a_first_line(attempt: Attempt[Any]) -> bool:
    """What is read off a drawing has none to work from."""
    return attempt.takes_lines and bool(attempt.asked.outset and attempt.asked.outset.shown)


def in_a_field(texts: Texts, who: Answerer, question: Attempt[Any]) -> h.Node:
    asked, hint = question.asked, task(texts, who, question)
    form = asked.prompt.form
    label = (
        named(asked.prompt.label)
        if asked.prompt.label
        else texts(f"answer.as.{form}" if form else "answer.value")
    )
    if question.check is Check.PAPER:
        said = [h.div(".hint")[hint], bool(asked.prompt.label) and h.p(".asked")[label, "?"]]
        return on_paper(who.seat, said, texts("answer.show"))
    if question.tries and not who.draft.text:
        again = h.b(".again")[
            icon("again"), texts("answer.last-try" if question.staked and question.misses else "answer.again")
        ]
        typed: h.Node = [written(texts, question.tries[-1].given), again]
    else:
        typed = written(texts, who.draft.text, h.i(".caret"))
    to_lines = question.takes_lines and _to_lines(
        texts, who.seat, brief=bool(question.tries or who.draft.text)
    )
    field = h.div(".field", data_do=Typist(who.seat))[
        h.span(".label", data_read=bool(asked.prompt.form))[label], typed, to_lines
    ]
    # Of 3 = x, the letter is not typed.
    given = who.draft.text.removesuffix("=")
    on_ok = MakeMove(who.seat, Move(asked.verb, given)) if given else None
    return [
        entry(texts, who, question, field, hint),
        keypad(texts, who.seat, asked.keys, on_ok, begun=bool(on_ok)),
    ]


@remembered
def _to_lines(texts: Texts, seat: int, *, brief: bool) -> h.Node:
    words, opened = texts("lines.open"), SetDraft(seat, Draft(way=Way.OPENED))
    return h.button(".to-lines", data_do=opened, data_key="l", aria_label=words)[
        icon("lines"), not brief and words
    ]


def in_one_line(texts: Texts, who: Answerer, question: Attempt[Any]) -> h.Node:
    to_lines = _has_a_first_line(question) and _to_lines(texts, who.seat, brief=False)
    return at_once(texts, who.seat, who.draft, question, task(texts, who, question), to_lines)


def in_boxes(texts: Texts, who: Answerer, finding: Attempt[Any]) -> h.Node:
    seat = who.seat
    asked, hint = finding.asked, task(texts, who, finding)
    if finding.check is Check.PAPER:
        return on_paper(seat, h.p[hint], texts("function.show"))
    # After a miss, a and b stay as they were, since one of them may well be right.
    tried = finding.tries[-1].given.partition(";")[::2] if finding.tries else ()
    start = at_box(Draft(tried), 0, tried) if tried else NOTHING_YET
    draft = start if who.draft == NOTHING_YET else who.draft
    draft = draft._replace(parts=(*draft.parts, "")[:2])
    active = draft.active
    boxes = [
        h.button(
            class_={"box": True, "active": index == active, "selected": index == active and draft.selected},
            data_do=Typist(seat, at_box(draft, index, tried)),
            data_key=("ArrowLeft", "ArrowRight")[index],
            data_aim=f"{seat} {'ab'[index]}",
            data_letter="ab"[index],
            aria_label=f"{texts(('function.slope', 'function.intercept')[index])} {number}",
        )[written(texts, number, index == active and h.i(".caret"))]
        for index, number in enumerate(draft.parts)
    ]
    field = h.div(".field.two")[named(asked.prompt.label), boxes[0], h.math[h.mi["x"], h.mo["+"]], boxes[1]]
    on_ok = at_ok(seat, asked.verb, draft, tried)
    keys = keypad(
        texts, seat, asked.keys, on_ok, start, begun=bool(draft.parts[active]) and not draft.selected
    )
    return [entry(texts, who, finding, field, hint), keys]


def at_box(draft: Draft, box: int, tried: tuple[str, ...]) -> Draft:
    """A number that stands as it was tried is selected, so that typing replaces it."""
    return Draft(draft.parts, box, bool(tried) and draft.parts[box] == tried[box])


def at_ok(seat: int, verb: str, draft: Draft, tried: tuple[str, ...]) -> Action:
    """It goes on to the box that is still to be seen to, and only then answers."""
    if "" in draft.parts:
        return SetDraft(seat, at_box(draft, draft.parts.index(""), tried))
    if draft.parts == tried or (draft.active == 0 and draft.parts[1:] == tried[1:]):
        return SetDraft(seat, at_box(draft, 1 - draft.active, tried))
    return MakeMove(seat, Move(verb, draft.text))


def on_paper(seat: int, task: h.Node, label: str) -> h.Element:
    return h.div(".waiting", data_read=True)[
        task, button(label, MakeMove(seat, SHOW), "primary", "eye", key="Enter")
    ]


def entry(texts: Texts, who: Answerer, question: Attempt[Any], field: h.Node, hint: h.Node) -> h.Element:
    """An answer that was no miss gets a word on how to write it, in place of the hint."""
    if no_miss := bool(question.tries) and not question.in_lines and missed(question) is None:
        last, form = question.tries[-1], question.asked.prompt.rewrite
        rewrite = last.verdict is Verdict.OTHER_FORM
        hint = texts(f"answer.other-form.{form}" if rewrite else f"answer.{last.verdict}")
    may_ask = who.support and question.check is Check.PRACTICE and not question.tries
    ask = may_ask and h.button(".show-me", data_do=MakeMove(who.seat, SHOW))[texts("show-me")]
    hinted = bool(question.tries) or question.missed_in_lines
    classes = {"entry": True, "hinted": hinted, "no-miss": no_miss, "supported": who.support}
    return h.div(class_=classes)[field, h.div(".hint", data_said=True)[hint, ask]]


def task(texts: Texts, who: Answerer, question: Attempt[Any]) -> h.Node:
    """What to do; after a miss, the hint."""
    asked, given = question.asked, missed(question)
    full = question.in_lines and not question.takes_lines
    if question.missed_in_lines:
        return texts("lines.full-and-spent" if full else "lines.spent")
    if full:
        return texts("lines.full")
    if (given or who.support) and (found := hint_after(texts, asked, given or "")):
        # A first move makes no sense until it is said what kind of line is wanted.
        unsaid = not given and asked.prompt.whole_line and asked.prompt.words
        return [texts(asked.prompt.words), found] if unsaid else found
    if asked.prompt.formula:
        return formula(texts, asked.prompt.formula)
    usual = {Check.PRACTICE: "answer.prompt", Check.CONTEST: "answer.one-try", Check.PAPER: "answer.on-paper"}
    return texts(asked.prompt.words or usual[question.check], x=asked.prompt.x)


def missed(question: Attempt[Any]) -> str | None:
    """The last try, if it was a miss."""
    last = question.tries[-1] if question.tries else None
    return last.given if last and last.verdict is Verdict.WRONG else None


def settled(texts: Texts, attempt: Attempt[Any], more: Markup, simplification: tuple[Step, ...]) -> Panel:
    """A6: after two misses in practice, the worked solution; otherwise the truth, and `more`."""
    sheet = _settled(texts, attempt, more, simplification)
    return Panel(sheet, room="with-solution" if attempt.needs_working else "")


@remembered_briefly
def _settled(texts: Texts, attempt: Attempt[Any], more: Markup, simplification: tuple[Step, ...]) -> h.Node:
    return (from_boxes if attempt.asked.prompt.boxes else from_a_field)(texts, attempt, simplification, more)


def from_a_field(
    texts: Texts, question: Attempt[Any], simplification: tuple[Step, ...], more: Markup
) -> h.Node:
    if question.needs_working:
        given = None if question.in_lines else missed(question)
        return solution(
            texts, given and _as_typed(texts, question, given), worked(texts, question.asked, simplification)
        )
    words: h.Node = texts("answer.value")
    if question.failed:
        words = [h.s[written(texts, question.tries[-1].given)], texts("answer.true-value")]
    value, label = question.asked.written(question.value), question.asked.prompt.label
    # A solution is said with its letter.
    truth = h.p(".value")[formula(texts, value, label) if label.isalpha() else inline(texts, value)]
    return verdict_sheet(texts, question, words, truth, more)


def _as_typed(texts: Texts, question: Attempt[Any], given: str) -> h.Node:
    if not question.asked.prompt.whole_line:
        return written(texts, given)
    return typeset(texts, given)


def from_boxes(texts: Texts, finding: Attempt[Any], simplification: tuple[Step, ...], more: Markup) -> h.Node:
    if finding.needs_working:
        given = read_line(missed(finding) or "")
        miss = formula(texts, given.tree) if given else None
        return solution(texts, miss, worked(texts, finding.asked, simplification))
    words = texts("function.true" if finding.failed else "function.is")
    return verdict_sheet(texts, finding, words, formula(texts, finding.asked.written(finding.value)), more)


def solution(texts: Texts, miss: h.Node, working: h.Node) -> h.Node:
    """The answer that missed stands crossed out above it, so that its last line is not taken for praise."""
    return [
        miss and h.p(".last-miss", data_said=True)[icon("close"), h.s[miss], texts("answer.wrong-again")],
        h.div(".sheet.solution", data_said=True, data_late=True)[working],
    ]


def verdict_sheet(
    texts: Texts, question: Attempt[Any], words: h.Node, truth: h.Node, more: h.Node
) -> h.Element:
    """`words` lead up to the truth, unless the answer was right."""
    right = bool(question.tries) and not question.failed
    verdict = [icon("tick"), texts("answer.right")] if right else [question.failed and icon("close"), words]
    return h.div(class_={"sheet": True, "right": right, "wrong": question.failed}, data_said=True)[
        h.p(".verdict")[verdict], truth, more
    ]


@remembered_briefly
def worked(texts: Texts, asked: Question[Any], simplification: tuple[Step, ...]) -> h.Node:
    return steps(texts, asked.working(simplification))


def no_value(texts: Texts, expression: Expression, throw: Throw) -> h.Element:
    """W9: why this throw will not do."""
    part = why_no_value(expression, *throw)
    assert part is not None
    why = "zero-power" if isinstance(part, Power) and value_of(part.exponent) == 0 else "zero-denominator"
    return h.div(".sheet.no-value", data_said=True)[
        block(texts, put_in(expression, *throw), LINE_EMS[Layout.VALUE]),
        h.p[sentence(texts, f"answer.{why}", part=inline(texts, part))],
    ]
