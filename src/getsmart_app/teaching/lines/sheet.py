"""The lines that a pupil has written: on the table with the keypad, and afterwards in the summary.

It needs all that judges and works a line, so the page imports it only when lines are opened.
"""

from collections.abc import Sequence
from typing import Any

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.table import NOTHING_YET, Draft, MakeMove, SetDraft, TypeLine, Typist, Way
from getsmart_app.teaching.hints import hint
from getsmart_app.teaching.lines.editing import AT, BLANK, at_the_fault, pieces, to_mend
from getsmart_app.teaching.lines.keys import line_keypad, own_keys
from getsmart_app.teaching.lines.spelling import spelled, with_a_blank
from getsmart_app.teaching.lines.typesetting import typeset
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.maths import inline, sentence
from getsmart_app.widgets.remembering import ahead, remembered, remembered_briefly
from getsmart_core.algebra import Verdict
from getsmart_core.algebra.notation.relations import Statement
from getsmart_core.cards.hints import Named
from getsmart_core.cards.question import LONGEST_LINE, Question
from getsmart_core.cards.writing import Judged, all_judged, judged, next_step, reached
from getsmart_core.faults import Fault
from getsmart_core.play.moves import LINE, STEP, Move
from getsmart_core.play.questions import Attempt
from getsmart_text import Texts

# The notation's own messages count characters, which a typeset line does not show.
UNREAD = {
    "notation.not-closed": "bracket",
    "notation.second-relation": "relations",
    "notation.divisor-reach": "divisor",
    **dict.fromkeys(("notation.unfinished", "notation.misplaced", "notation.stray-point"), "lacking"),
    **dict.fromkeys(("notation.sign-missing", "notation.lost-superscript", "notation.mixed-number"), "sign"),
    "notation.letter-in-exponent": "exponent",
}


def in_lines(texts: Texts, seat: int, draft: Draft, attempt: Attempt[Any], *, support: bool) -> h.Node:
    asked, right = attempt.asked, attempt.right_lines
    assert asked.outset
    ahead(_what_to_do, texts, asked, right)
    last = attempt.lines[-1].move.argument if attempt.lines else None
    verdict = None if last is None else _last_judged(attempt)
    refused = last if verdict and verdict.check.verdict is not Verdict.RIGHT else None
    above = line_above(asked, right)
    offer = _offer(asked, right, above) if support else ""
    start = at_the_fault(refused, offer, verdict.check.side) if verdict and refused else to_mend(offer)
    draft = start if draft == NOTHING_YET or draft.way is Way.OPENED else draft
    unmended = verdict if draft.text == refused else None
    line = typeset(
        texts,
        draft.text,
        caret=draft.active,
        side=unmended and unmended.check.side,
        tap=lambda place: TypeLine(seat, f"{AT}{place}", start),
    )
    told = draft.way is Way.TOLD or (support and refused is None)
    words = _what_to_do(texts, asked, right) if told else None
    classes = {
        "entry lines": True,
        "hinted": refused is not None and not words,
        "no-miss": not words and refused is not None and attempt.lines[-1].verdict is not Verdict.WRONG,
    }
    ready = draft.text and not unmended and BLANK not in draft.text
    on_ok = MakeMove(seat, Move(LINE, draft.text)) if ready else None
    has_room = not draft.text or (unmended and unmended.as_answer)
    warned = bool(attempt.staked and attempt.misses and has_room) and h.b(".again")[texts("answer.last-try")]
    return [
        h.div(class_=classes)[
            _so_far(texts, seat, asked, tuple(m for m, v, _ in attempt.lines if v is Verdict.RIGHT)),
            h.div(".field", data_do=Typist(seat))[_equals(asked), line, warned],
            h.div(".hint")[
                h.div(data_said=True)[words or _no_headway(texts, attempt) or _remark(texts, asked, verdict)],
                _next_step_button(texts, seat, draft, attempt, told=told),
            ],
        ],
        line_keypad(texts, seat, own_keys(asked.outset, asked.keys), start, above, on_ok),
    ]


def _last_judged(attempt: Attempt[Any]) -> Judged:
    move, verdict, _ = attempt.lines[-1]
    right = attempt.right_lines
    return judged(attempt.asked, right[:-1] if verdict is Verdict.RIGHT else right, move.argument)


def line_above(asked: Question[Any], right: tuple[str, ...]) -> str:
    assert asked.outset
    return spelled(reached(asked, right)) if right or asked.outset.shown else ""


def _offer(asked: Question[Any], right: tuple[str, ...], above: str) -> str:
    step = next_step(asked, right)
    return with_a_blank(spelled(step.tree), above) if step else ""


def _next_step_button(texts: Texts, seat: int, draft: Draft, attempt: Attempt[Any], *, told: bool) -> h.Node:
    """The finished line counts as being shown, so the button says when that is next."""
    asked, right = attempt.asked, attempt.right_lines
    if not told:
        return _step_button(texts("lines.next-step"), SetDraft(seat, draft._replace(way=Way.TOLD)))
    if not (step := next_step(asked, right)):
        return None
    typed, last = spelled(step.tree), judged(asked, right, step.text).as_answer is Verdict.RIGHT
    shown = MakeMove(seat, Move(STEP, typed if len(typed) <= LONGEST_LINE else step.text))
    ending = "lines.give-up" if attempt.staked else "lines.show-answer"
    return _step_button(texts(ending if last else "lines.show-step"), shown)


@remembered
def _step_button(words: str, action: Action) -> h.Node:
    """It has no `data-aim`, so that a double tap does not give the line away."""
    return h.button(".show-me", data_do=action, data_key="?")[words]


@remembered_briefly
def _what_to_do(texts: Texts, asked: Question[Any], right: tuple[str, ...]) -> h.Node:
    if not (step := next_step(asked, right)):
        return texts("lines.no-step")
    # Beside a worked line, some notes are only a label.
    words = texts.get(f"lines.do.{step.note.key}")
    words = words or sentence(texts, step.note.key, by=inline(texts, step.by) if step.by else "")
    return h.p(".to-do")[icon("bulb"), h.span[words]]


def _no_headway(texts: Texts, attempt: Attempt[Any]) -> str | None:
    """A line that was given, or only copied, is not praised."""
    if not attempt.lines or (last := attempt.lines[-1]).verdict is not Verdict.RIGHT:
        return None
    if last.move.verb == STEP:
        return texts("lines.prompt")
    asked, right = attempt.asked, attempt.right_lines
    return texts("lines.same") if line_above(asked, right) == line_above(asked, right[:-1]) else None


def _remark(texts: Texts, asked: Question[Any], line: Judged | None) -> h.Node:
    if line is None:
        return texts(asked.prompt.words or "lines.prompt", x=asked.prompt.x)
    check, form = line.check, asked.prompt.rewrite
    if line.as_answer is Verdict.OTHER_FORM and form:
        return texts(f"answer.other-form.{form}")
    if check.verdict is Verdict.RIGHT:
        return texts("answer.unfinished" if line.as_answer else "lines.go-on")
    if check.reason:
        return why_unread(texts, check.reason, line.text)
    if check.verdict is Verdict.INEXACT:
        return texts("lines.inexact")
    side = f"lines.wrong.{check.side}" if check.side else "lines.wrong"
    if not check.slip:
        return texts(side)
    lesson = check.misreading and hint(texts, Named(check.slip, check.misreading))
    return [
        h.span(".unseen")[texts(side)],
        lesson or h.p(".slip")[h.span(".words")[texts(f"hint.{check.slip}")]],
    ]


def why_unread(texts: Texts, reason: Fault, typed: str) -> str:
    if typed.count("(") > typed.count(")"):
        return texts("lines.unread.bracket")
    if reason.cause.startswith("line."):
        return texts.fault(reason)
    return texts(f"lines.unread.{UNREAD[reason.cause]}" if reason.cause in UNREAD else "lines.unread")


def _equals(asked: Question[Any]) -> h.Node:
    assert asked.outset
    return not isinstance(asked.outset.line, Statement) and h.math(".equals")[h.mo["="]]


@remembered_briefly
def _so_far(texts: Texts, seat: int, asked: Question[Any], right: tuple[Move, ...]) -> h.Node:
    close = h.button(
        ".shut", data_do=SetDraft(seat, Draft(way=Way.AT_ONCE)), data_key="l", aria_label=texts("lines.close")
    )
    rows = h.div(".so-far", tabindex=0, role="group", aria_label=texts("lines.title"))
    return [rows[_rows(texts, asked, right, live=True)], close[icon("close")]]


def written_out(texts: Texts, asked: Question[Any], moves: Sequence[str]) -> h.Node:
    """For the summary, with each wrong line and its slip."""
    lines = [move for move in map(Move.read, moves) if move.verb in (LINE, STEP)]
    rows = _rows(texts, asked, lines, live=False)
    return h.div(".part.own-lines")[h.h3[texts("lines.title")], rows]


def _rows(texts: Texts, asked: Question[Any], moves: Sequence[Move], *, live: bool) -> h.Element:
    assert asked.outset
    first = asked.outset.shown and h.li(".first")[_equals(asked), inline(texts, asked.outset.line)]
    lines = zip(moves, all_judged(asked, (move.argument for move in moves)), strict=True)
    rows = [
        _row(
            texts,
            asked,
            move,
            line.check.verdict is Verdict.RIGHT,
            line.check.side,
            line.check.slip,
            live=live,
        )
        for move, line in lines
    ]
    return h.ol(".rows")[first, rows]


@remembered
def _row(
    texts: Texts,
    asked: Question[Any],
    move: Move,
    right: bool,
    side: str | None,
    slip: str | None,
    *,
    live: bool,
) -> h.Node:
    look = "given" if move.verb == STEP else "right" if right else "wrong"
    symbol = {"given": "bulb", "right": "tick", "wrong": "close"}[look]
    maths = typeset(texts, move.argument, side=side) if pieces(move.argument) else h.span[move.argument]
    mark = h.span(".mark", role="img", aria_label=texts(f"lines.mark.{look}"))[icon(symbol)]
    return h.li(class_=look, data_said=live)[
        _equals(asked), maths, slip and h.small[texts(f"slip.{slip}")], mark
    ]
