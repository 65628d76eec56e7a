"""T1: the two boxes in which a side gives a line, and the line once it is settled."""

from typing import Any

import htpy as h
from markupsafe import Markup

from getsmart_app.actions import Action
from getsmart_app.actions.table import Draft, Typist
from getsmart_app.teaching.answering import (
    Answerer,
    entry,
    missed,
    on_paper,
    solution,
    task,
    verdict_sheet,
    worked,
)
from getsmart_app.widgets.controls import playing
from getsmart_app.widgets.keypad import CARET, SELECTED, keypad, written
from getsmart_app.widgets.maths import formula, named
from getsmart_core.algebra.exact.lines import read_line
from getsmart_core.algebra.tutoring.working import Step
from getsmart_core.play.moves import Move
from getsmart_core.play.questions import Attempt
from getsmart_core.play.settings import Check
from getsmart_text import Texts


def with_caret(numbers: list[str], field: int, tried: list[str]) -> str:
    """A number that stands as it was tried is selected, so that typing replaces it."""
    caret = SELECTED if tried and numbers[field] == tried[field] else CARET
    return ";".join(number + caret * (index == field) for index, number in enumerate(numbers))


def at_ok(seat: int, verb: str, numbers: list[str], active: int, tried: list[str]) -> Action:
    """It goes on to the field that is still to be seen to, and only then answers."""
    if "" in numbers:
        return Draft(seat, with_caret(numbers, numbers.index(""), tried))
    if numbers == tried or (active == 0 and numbers[1:] == tried[1:]):
        return Draft(seat, with_caret(numbers, 1 - active, tried))
    return playing(seat, Move(verb, ";".join(numbers)))


def in_boxes(texts: Texts, who: Answerer, finding: Attempt[Any]) -> h.Node:
    seat, draft, _ = who
    asked, hint = finding.asked, task(texts, who, finding)
    if finding.check is Check.PAPER:
        return on_paper(seat, h.p[hint], texts("function.show"))
    # After a miss, a and b stay as they were, since one of them may well be right.
    tried = [*finding.tries[-1].given.partition(";")[::2]] if finding.tries else []
    start = with_caret(tried, 0, tried) if tried and not draft else ""
    selected, draft = SELECTED in (draft or start), (draft or start).replace(SELECTED, CARET)
    # A draft with no caret is what has been typed in the first field before any other was chosen.
    fields = (draft if CARET in draft else f"{draft}{CARET};").split(";")
    active = next(index for index, field in enumerate(fields) if CARET in field)
    numbers = [field.replace(CARET, "") for field in fields]
    boxes = [
        h.button(
            class_={"box": True, "active": index == active, "selected": index == active and selected},
            data_do=Typist(seat, with_caret(numbers, index, tried)),
            data_key=("ArrowLeft", "ArrowRight")[index],
            data_aim=f"{seat} {'ab'[index]}",
            data_letter="ab"[index],
            aria_label=f"{texts(('function.slope', 'function.intercept')[index])} {number}",
        )[written(texts, number, index == active and h.i(".caret"))]
        for index, number in enumerate(numbers)
    ]
    field = h.div(".field.two")[named(asked.prompt.label), boxes[0], h.math[h.mi["x"], h.mo["+"]], boxes[1]]
    on_ok = at_ok(seat, asked.verb, numbers, active, tried)
    return [entry(texts, who, finding, field, hint), keypad(texts, seat, asked.keys, on_ok, start)]


def from_boxes(texts: Texts, finding: Attempt[Any], simplification: tuple[Step, ...], more: Markup) -> h.Node:
    if finding.needs_working:
        given = read_line(missed(finding) or "")
        miss = formula(texts, given.tree) if given else None
        return solution(texts, miss, worked(texts, finding.asked, simplification))
    words = texts("function.true" if finding.failed else "function.is")
    return verdict_sheet(texts, finding, words, formula(texts, finding.asked.written(finding.value)), more)
