"""T1: the two fields in which a side gives its card's function, and the function once it is settled."""

import htpy as h
from markupsafe import Markup

from getsmart_app.actions import Action
from getsmart_app.actions.table import Draft, Typist
from getsmart_app.teaching.answering import Answerer, entry, missed, on_paper, solution, verdict_sheet
from getsmart_app.teaching.function_hints import function_hint
from getsmart_app.teaching.function_steps import function_steps
from getsmart_app.widgets.controls import playing
from getsmart_app.widgets.keypad import CARET, SELECTED, keypad, written
from getsmart_app.widgets.maths import f_of, formula
from getsmart_app.widgets.remembering import remembered
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.tutoring.working import Step
from getsmart_core.cards.card import Card
from getsmart_core.play.moves import Move
from getsmart_core.play.questions import FUNCTION, Question, read_function
from getsmart_core.play.settings import Check
from getsmart_text import Texts


def with_caret(numbers: list[str], field: int, tried: list[str]) -> str:
    """A number that stands as it was tried is selected, so that typing replaces it."""
    caret = SELECTED if tried and numbers[field] == tried[field] else CARET
    return ";".join(number + caret * (index == field) for index, number in enumerate(numbers))


def at_ok(seat: int, numbers: list[str], active: int, tried: list[str]) -> Action:
    """It goes on to the field that is still to be seen to, and only then answers."""
    if "" in numbers:
        return Draft(seat, with_caret(numbers, numbers.index(""), tried))
    if numbers == tried or (active == 0 and numbers[1:] == tried[1:]):
        return Draft(seat, with_caret(numbers, 1 - active, tried))
    return playing(seat, Move(FUNCTION.verb, ";".join(numbers)))


@remembered
def asking_function(texts: Texts, who: Answerer, finding: Question[Linear], shown: Card) -> h.Node:
    seat, draft, _ = who
    task = texts(f"function.find.{shown.show}")
    if finding.check is Check.PAPER:
        return on_paper(seat, h.p[task], texts("function.show"))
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
    field = h.div(".field.two")[f_of(), boxes[0], h.math[h.mi["x"], h.mo["+"]], boxes[1]]
    on_ok = at_ok(seat, numbers, active, tried)
    given = read_function(missed(finding) or "")
    hint = function_hint(texts, shown, given) if given else task
    return [entry(texts, who, finding, field, hint), keypad(texts, seat, on_ok, start)]


@remembered
def found(
    texts: Texts, finding: Question[Linear], shown: Card, steps: tuple[Step, ...], more: Markup
) -> h.Node:
    assert finding.value
    if finding.needs_working and not shown.plain:
        given = read_function(missed(finding) or "")
        return solution(texts, formula(texts, given) if given else None, function_steps(texts, shown, steps))
    words = texts("function.true" if finding.failed else "function.is")
    return verdict_sheet(texts, finding, words, formula(texts, finding.value), more)
