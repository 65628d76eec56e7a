"""A side's question: the field and the keypad while it is open, and the working once it is settled."""

from fractions import Fraction
from typing import Any

import htpy as h

from app.parts.controls import button, playing
from app.parts.icons import icon
from app.parts.keypad import keypad, written
from app.parts.maths import block, inline, sentence, value
from app.parts.remembering import remembered
from getsmart_core.algebra import Expression
from getsmart_core.algebra.answers import Verdict
from getsmart_core.algebra.layout import fit
from getsmart_core.algebra.steps import put_in, value_steps, why_no_value
from getsmart_core.algebra.tree import Power
from getsmart_core.algebra.values import value_of
from getsmart_core.games.moves import Move
from getsmart_core.games.questions import ANSWER, SHOW, Question
from getsmart_core.games.settings import Check
from getsmart_core.games.sides import Throw
from getsmart_text import Texts

LINE_EMS = 15


def on_paper(seat: int, task: h.Node, label: str) -> h.Element:
    return h.div(".waiting")[h.p[task], button(label, playing(seat, SHOW), "primary", "eye", key="Enter")]


def missed(question: Question[Any]) -> str | None:
    """The last try, if it was a miss."""
    last = question.tries[-1] if question.tries else None
    return last.given if last and last.verdict is Verdict.WRONG else None


def entry(texts: Texts, question: Question[Any], field: h.Node, prompt: h.Node, hint: h.Node) -> h.Element:
    """`hint` is for a miss. An answer that is no miss gets a word on how to write it."""
    if not question.tries:
        hint = prompt
    elif missed(question) is None:
        hint = texts(f"answer.{question.tries[-1].verdict}")
    return h.div(class_={"entry": True, "hinted": bool(question.tries)})[
        field, h.div(".hint", role="status")[hint]
    ]


def asking(
    texts: Texts,
    seat: int,
    draft: str,
    question: Question[Fraction],
    label: h.Node,
    prompt: h.Node,
    hint: h.Node,
) -> h.Node:
    if question.tries and not draft:
        again = h.b(".again")[icon("again"), texts("answer.again")]
        typed: h.Node = [written(texts, question.tries[-1].given), again]
    else:
        typed = written(texts, draft, h.i(".caret"))
    field = h.div(".field", data_do=f"type {seat}")[h.span(".label")[label], typed]
    on_ok = playing(seat, Move(ANSWER.verb, draft)) if draft else None
    return [entry(texts, question, field, prompt, hint), keypad(texts, seat, on_ok)]


@remembered
def asking_value(
    texts: Texts, seat: int, draft: str, question: Question[Fraction], expression: Expression, throw: Throw
) -> h.Node:
    if question.check is Check.PAPER:
        return on_paper(seat, texts("answer.on-paper"), texts("answer.show"))
    prompt = texts("answer.one-try" if question.check is Check.CONTEST else "answer.prompt")
    hint = missed(question) and numbers_put_in(texts, expression, throw)
    return asking(texts, seat, draft, question, texts("answer.value"), prompt, hint)


@remembered
def numbers_put_in(texts: Texts, expression: Expression, throw: Throw) -> h.Node:
    return [h.span[texts("answer.put-in")], block(texts, put_in(expression, *throw), LINE_EMS)]


def worked(texts: Texts, expression: Expression, throw: Throw) -> h.Node:
    steps = value_steps(expression, *throw)
    rows = [
        h.li[h.math[h.mo["="]], block(texts, step.tree, LINE_EMS), h.small[texts(f"step.{step.kind}")]]
        for step in steps
    ]
    size = f"--rows:{len(steps)};--all-tall:{sum(fit(step.tree, LINE_EMS).height for step in steps):.2f}"
    return h.ol(".steps", style=size, aria_label=texts("answer.worked"), tabindex=0)[rows]


@remembered
def settled(texts: Texts, question: Question[Fraction], expression: Expression, throw: Throw) -> h.Element:
    """A6: after two misses in practice, the worked solution; otherwise just the value."""
    assert question.value is not None
    if question.failed and not question.forfeits:
        return h.div(".sheet.solution", role="status")[worked(texts, expression, throw)]
    verdict: h.Node = texts("answer.value")
    if question.failed:
        verdict = [icon("close"), h.s[written(texts, question.tries[-1].given)], texts("answer.true-value")]
    elif question.tries:
        verdict = [icon("tick"), texts("answer.right")]
    classes = {"sheet": True, "right": bool(question.tries) and not question.failed, "wrong": question.failed}
    return h.div(class_=classes, role="status")[
        h.p(".verdict")[verdict], h.p(".value")[value(texts, question.value)]
    ]


@remembered
def no_value(texts: Texts, expression: Expression, throw: Throw) -> h.Element:
    """W9: why this throw will not do."""
    part = why_no_value(expression, *throw)
    assert part is not None
    why = "zero-power" if isinstance(part, Power) and value_of(part.exponent) == 0 else "zero-denominator"
    return h.div(".sheet.no-value", role="status")[
        block(texts, put_in(expression, *throw), LINE_EMS),
        h.p[sentence(texts, f"answer.{why}", part=inline(texts, part))],
    ]
