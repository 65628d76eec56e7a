"""T1: the two fields in which a side gives its card's function, and the function once it is settled."""

import htpy as h

from app.parts.answering import entry, missed, on_paper
from app.parts.controls import playing
from app.parts.icons import icon
from app.parts.keypad import CARET, keypad, written
from app.parts.maths import inline
from app.parts.remembering import remembered
from getsmart_core.algebra.lines import Linear
from getsmart_core.decks.cards import Card
from getsmart_core.games.moves import Move
from getsmart_core.games.questions import FUNCTION, Question
from getsmart_core.games.settings import Check
from getsmart_text import Texts
from getsmart_text.wording import signed


def f_of(x: int | None = None) -> h.Element:
    inside = h.mi["x"] if x is None else h.mn[signed(x)]
    return h.math[h.mi["f"], h.mo(stretchy="false")["("], inside, h.mo(stretchy="false")[")"], h.mo["="]]


def formula(texts: Texts, function: Linear) -> h.Element:
    return h.span(".formula")[f_of(), inline(texts, function.tree)]


def with_caret(numbers: list[str], field: int) -> str:
    return ";".join(number + CARET * (index == field) for index, number in enumerate(numbers))


@remembered
def asking_function(texts: Texts, seat: int, draft: str, finding: Question[Linear], shown: Card) -> h.Node:
    task = texts(f"function.find.{shown.show}")
    if finding.check is Check.PAPER:
        return on_paper(seat, task, texts("function.show"))
    # A draft with no caret is what has been typed in the first field before any other was chosen.
    fields = (draft if CARET in draft else f"{draft}{CARET};").split(";")
    active = next(index for index, field in enumerate(fields) if CARET in field)
    numbers = [field.replace(CARET, "") for field in fields]
    boxes = [
        h.button(
            class_={"box": True, "active": index == active},
            data_do=f"draft {seat} {with_caret(numbers, index)}",
            data_key=("ArrowLeft", "ArrowRight")[index],
            data_letter="ab"[index],
            aria_label=f"{texts(('function.slope', 'function.intercept')[index])} {number}",
        )[written(texts, number, index == active and h.i(".caret"))]
        for index, number in enumerate(numbers)
    ]
    field = h.div(".field.two")[f_of(), boxes[0], h.math[h.mi["x"], h.mo["+"]], boxes[1]]
    if all(numbers):
        on_ok = playing(seat, Move(FUNCTION.verb, ";".join(numbers)))
    else:
        on_ok = f"draft {seat} {with_caret(numbers, numbers.index(''))}"
    hint = missed(finding) and texts("answer.again")
    return [entry(texts, finding, field, task, hint), keypad(texts, seat, on_ok)]


@remembered
def found(texts: Texts, finding: Question[Linear], shown: Card) -> h.Node:
    assert finding.value
    verdict: h.Node = texts("function.is")
    if finding.failed:
        verdict = [icon("close"), texts("function.true")]
    elif finding.tries:
        verdict = [icon("tick"), texts("answer.right")]
    classes = {"sheet": True, "right": bool(finding.tries) and not finding.failed, "wrong": finding.failed}
    return h.div(class_=classes, role="status")[h.p(".verdict")[verdict], formula(texts, finding.value)]
