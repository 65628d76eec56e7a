"""A side's question: the field and the keypad while it is open, and the working once it is settled."""

from fractions import Fraction
from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from getsmart_app.actions.table import Typist
from getsmart_app.teaching.hints import LINE_EMS, function_value_hint, numbers_put_in, value_hint
from getsmart_app.widgets.controls import button, playing
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.keypad import keypad, written
from getsmart_app.widgets.maths import block, f_of, formula, inline, sentence, value
from getsmart_app.widgets.remembering import remembered, remembered_briefly
from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.answers import Verdict
from getsmart_core.algebra.exact.values import value_of
from getsmart_core.algebra.notation.tree import Power
from getsmart_core.algebra.tutoring.evaluating import put_in, value_steps, why_no_value
from getsmart_core.cards.card import Card
from getsmart_core.cards.question import Throw
from getsmart_core.play.moves import Move
from getsmart_core.play.questions import ANSWER, SHOW, Question
from getsmart_core.play.settings import Check
from getsmart_text import Texts
from getsmart_text.fitting import fit


class Answerer(NamedTuple):
    seat: int
    draft: str
    support: bool


def evaluated(shown: Card) -> Expression:
    """What the numbers go into: the card itself, or the function that was found on it."""
    return shown.function.formula if shown.function else shown.expression


def on_paper(seat: int, task: h.Node, label: str) -> h.Element:
    return h.div(".waiting")[task, button(label, playing(seat, SHOW), "primary", "eye", key="Enter")]


def missed(question: Question[Any]) -> str | None:
    """The last try, if it was a miss."""
    last = question.tries[-1] if question.tries else None
    return last.given if last and last.verdict is Verdict.WRONG else None


def entry(texts: Texts, who: Answerer, question: Question[Any], field: h.Node, hint: h.Node) -> h.Element:
    """An answer that was no miss gets a word on how to write it, in place of the hint."""
    if question.tries and missed(question) is None:
        hint = texts(f"answer.{question.tries[-1].verdict}")
    may_ask = who.support and question.check is Check.PRACTICE and not question.tries
    ask = may_ask and h.button(".show-me", data_do=playing(who.seat, SHOW))[texts("show-me")]
    classes = {"entry": True, "hinted": bool(question.tries), "supported": who.support}
    return h.div(class_=classes)[field, h.div(".hint", data_said=True)[hint, ask]]


@remembered_briefly
def asking_value(
    texts: Texts, who: Answerer, question: Question[Fraction], shown: Card, throw: Throw
) -> h.Node:
    label = f_of(throw.x) if shown.function else texts("answer.value")
    hint = _value_prompt(texts, who, question, shown, throw)
    if question.check is Check.PAPER:
        task = [h.div(".hint")[hint], shown.function is not None and h.p(".asked")[label, "?"]]
        return on_paper(who.seat, task, texts("answer.show"))
    if question.tries and not who.draft:
        again = h.b(".again")[icon("again"), texts("answer.again")]
        typed: h.Node = [written(texts, question.tries[-1].given), again]
    else:
        typed = written(texts, who.draft, h.i(".caret"))
    field = h.div(".field", data_do=Typist(who.seat))[h.span(".label")[label], typed]
    on_ok = playing(who.seat, Move(ANSWER.verb, who.draft)) if who.draft else None
    return [entry(texts, who, question, field, hint), keypad(texts, who.seat, on_ok)]


def _value_prompt(
    texts: Texts, who: Answerer, question: Question[Fraction], shown: Card, throw: Throw
) -> h.Node:
    if given := missed(question):
        if shown.function:
            return function_value_hint(texts, shown, throw, given)
        return value_hint(texts, shown.expression, throw, given)
    if who.support:
        return numbers_put_in(texts, evaluated(shown), throw)
    if shown.function:
        return formula(texts, shown.function)
    prompts = {
        Check.PRACTICE: "answer.prompt",
        Check.CONTEST: "answer.one-try",
        Check.PAPER: "answer.on-paper",
    }
    return texts(prompts[question.check])


@remembered_briefly
def worked(texts: Texts, expression: Expression, throw: Throw) -> h.Node:
    steps = value_steps(expression, *throw)
    rows = [
        h.li[h.math[h.mo["="]], block(texts, step.tree, LINE_EMS), h.small[texts(step.note.key)]]
        for step in steps
    ]
    size = f"--rows:{len(steps)};--all-tall:{sum(fit(step.tree, LINE_EMS).height for step in steps):.2f}"
    return h.ol(".steps", style=size, aria_label=texts("answer.worked"), tabindex=0)[rows]


def verdict_sheet(
    texts: Texts, question: Question[Any], words: h.Node, truth: h.Node, more: h.Node
) -> h.Element:
    """`words` lead up to the truth, unless the answer was right."""
    right = bool(question.tries) and not question.failed
    verdict = [icon("tick"), texts("answer.right")] if right else [question.failed and icon("close"), words]
    return h.div(class_={"sheet": True, "right": right, "wrong": question.failed}, data_said=True)[
        h.p(".verdict")[verdict], truth, more
    ]


def solution(texts: Texts, miss: h.Node, steps: h.Node) -> h.Node:
    """The answer that missed stands crossed out above it, so that its last line is not taken for praise."""
    return [
        miss and h.p(".last-miss", data_said=True)[icon("close"), h.s[miss], texts("answer.wrong-again")],
        h.div(".sheet.solution", data_said=True)[steps],
    ]


@remembered_briefly
def settled(texts: Texts, question: Question[Fraction], shown: Card, throw: Throw, more: Markup) -> h.Node:
    """A6: after two misses in practice, the worked solution; otherwise the value, and `more`."""
    assert question.value is not None
    if question.needs_working:
        given = missed(question)
        return solution(texts, given and written(texts, given), worked(texts, evaluated(shown), throw))
    words: h.Node = texts("answer.value")
    if question.failed:
        words = [h.s[written(texts, question.tries[-1].given)], texts("answer.true-value")]
    return verdict_sheet(texts, question, words, h.p(".value")[value(texts, question.value)], more)


@remembered
def no_value(texts: Texts, expression: Expression, throw: Throw) -> h.Element:
    """W9: why this throw will not do."""
    part = why_no_value(expression, *throw)
    assert part is not None
    why = "zero-power" if isinstance(part, Power) and value_of(part.exponent) == 0 else "zero-denominator"
    return h.div(".sheet.no-value", data_said=True)[
        block(texts, put_in(expression, *throw), LINE_EMS),
        h.p[sentence(texts, f"answer.{why}", part=inline(texts, part))],
    ]
