"""A starter's problem at each of its steps. Lines to come hold their place, so that nothing moves."""

import htpy as h

from getsmart_app.faces.cards import card, die
from getsmart_app.teaching.hints import hint
from getsmart_app.teaching.steps import Row, beside_working, note_of, row_by_row
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.maths import relation
from getsmart_core.algebra.notation.tree import is_statement
from getsmart_core.algebra.tutoring.working import Layout, Note, Step
from getsmart_core.cards.card import Show
from getsmart_core.cards.hints import Planted
from getsmart_core.classroom.projector.starter import Form, Problem, Worked
from getsmart_core.play.posing import Posed
from getsmart_text import Texts
from getsmart_text.mathml import fit

# A line is broken where it is wider than so many em: alone on the screen, and beside another working.
WIDE, NARROW = 17, 13
SIDES = "AB"


def asked_of(texts: Texts, problem: Problem) -> str:
    if problem.form is not Form.WORK:
        return texts(f"starter.form.{problem.form}")
    return _task(texts, problem.cards[0].posed)


def _task(texts: Texts, posed: Posed) -> str:
    # On a table, that prompt also tells how to enlarge the graph.
    if posed.card.show is Show.GRAPH and posed.question.prompt.boxes:
        return texts("starter.read-graph")
    return texts(posed.question.prompt.words or "answer.prompt", x=posed.question.prompt.x)


def problem_screen(texts: Texts, problem: Problem, step: int) -> h.Node:
    throw = problem.cards[0].posed.throw
    dice = h.div(".dice")[[die(_letters(problem, each), each, getattr(throw, each)) for each in problem.dice]]
    if problem.form is Form.HIGHER:
        return _compared(texts, problem, step, dice)
    (worked,) = problem.cards
    dealt = h.div(class_={"dealt": True, "alone": not problem.dice})[
        card(texts, worked.posed.card), bool(problem.dice) and dice
    ]
    if problem.planted:
        return _searched(texts, worked, problem.planted, step, dealt)
    if not step:
        return dealt
    if drawn := beside_working(texts, worked.working.figure):
        dealt = h.div(".dealt")[drawn]
    checks = [each for each in worked.working.check if is_statement(each.tree)]
    rows = [Row(each.tree, _note(texts, each), step > worked.length, "check") for each in checks]
    return [dealt, row_by_row(texts, [*_rows(texts, worked, step), *rows], WIDE)]


def _letters(problem: Problem, colour: str) -> str:
    """A teacher's cards may use other letters than x and y."""
    cards = (each.posed.card for each in problem.cards)
    found = {name for each in cards for name, its in each.expression.letters.items() if its == colour}
    return "".join(sorted(found))


def _note(texts: Texts, step: Step) -> h.Node:
    return step.note != Note.CARD and note_of(texts, step, Layout.VALUE)


def _rows(texts: Texts, worked: Worked, step: int) -> list[Row]:
    steps = worked.working.steps
    return [
        Row(each.tree, _note(texts, each), at < worked.given + step, "answer" * (at == len(steps) - 1))
        for at, each in enumerate(steps)
    ]


def _compared(texts: Texts, problem: Problem, step: int, dice: h.Node) -> h.Node:
    decided, sides = step == problem.last_step, []
    for at, worked in enumerate(problem.cards):
        own = step - at * problem.cards[0].length
        rows = [row._replace(note=None, shown=row.shown and own > 0) for row in _rows(texts, worked, own)]
        sides.append(
            h.section(class_={"rival": True, "higher": decided and at == problem.higher})[
                h.div(".dealt")[h.b(".letter")[SIDES[at]], card(texts, worked.posed.card)],
                step > 0 and row_by_row(texts, rows, NARROW),
            ]
        )
    first, second = problem.values
    verdict: h.Node = [
        h.b[texts("starter.higher", side=SIDES[problem.higher])],
        relation(texts, first, "><"[problem.higher], second),
    ]
    wide = f"--wide:{fit(first, 100).width + fit(second, 100).width + 2:.2f}"
    return [
        sides[0],
        h.div(".amid")[h.p(".decided", style=wide)[verdict] if decided else dice],
        sides[1],
    ]


def _searched(texts: Texts, worked: Worked, planted: Planted, step: int, dealt: h.Node) -> h.Node:
    def look(at: int) -> str:
        return "" if not step or at < planted.at else "wrong" if at == planted.at else "astray"

    wrong = row_by_row(
        texts, [Row(line, look=look(at)) for at, line in enumerate(planted.lines)], NARROW, numbered=True
    )
    steps = worked.working.steps
    right = [Row(each.tree, look="mended" * (at >= planted.at)) for at, each in enumerate(steps)]
    task = h.p(".task")[texts("starter.task", task=_task(texts, worked.posed))]
    why = [
        h.b[texts("starter.wrong-line", number=planted.at + 1)],
        step > 1 and h.span[texts(f"slip.{planted.slip}")],
        step > 1 and hint(texts, planted.told),
    ]
    return [
        dealt
        if step < 3
        else h.div(".mending")[h.h2[icon("tick"), texts("starter.mended")], row_by_row(texts, right, NARROW)],
        wrong,
        h.div(".why", aria_live="polite")[why if step else [task, h.span[texts("starter.one-wrong")]]],
    ]
