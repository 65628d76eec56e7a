"""Hints that name a slip: the maths first, then a few words, and never the result."""

from fractions import Fraction

import htpy as h
from markupsafe import Markup

from getsmart_app.widgets.maths import block, inline
from getsmart_app.widgets.remembering import remembered
from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.answers import read_number
from getsmart_core.algebra.exact.values import Point
from getsmart_core.algebra.notation.parser import read_tree
from getsmart_core.algebra.notation.tree import DieValue, Letter, Tree, number, walk
from getsmart_core.algebra.tutoring.diagnosis import EXAMPLES, Diagnosis, diagnose_match, diagnose_value
from getsmart_core.algebra.tutoring.evaluating import put_in, with_times_signs
from getsmart_core.algebra.tutoring.slips import Misreading
from getsmart_core.cards.breaking import holds_fraction
from getsmart_core.cards.card import Card
from getsmart_core.cards.question import Throw
from getsmart_core.progress.slips import BLACK_IS_NEGATIVE, OWN_RANK, value_slip
from getsmart_text import Texts
from getsmart_text.fitting import fit

LINE_EMS = 15
# The hint's width, in em of the smallest maths that is easy to read.
_HINT_EMS = 22.5
# A fraction takes both lines, so the words stand beside it.
_FRACTION_EMS = 13


def relation(texts: Texts, left: Tree, sign: str, right: Tree) -> Markup:
    return Markup(h.span(".relation")[inline(texts, left), h.math[h.mo[sign]], inline(texts, right)])


def numbers(texts: Texts, point: Point, *cards: Expression) -> Markup:
    """x = 3, y = −2, each number in its die's colour."""
    dice = {name: die for card in cards for name, die in card.letters.items()}
    return Markup(", ").join(
        relation(texts, Letter(name), "=", DieValue(dice[name], number(value)))
        for name, value in point.items()
    )


@remembered
def numbers_put_in(texts: Texts, expression: Expression, throw: Throw) -> h.Node:
    return [h.span[texts("answer.put-in")], block(texts, put_in(expression, *throw), LINE_EMS)]


@remembered
def function_value_hint(texts: Texts, shown: Card, throw: Throw, given: str) -> h.Node:
    """In function war, where the x itself may be the slip."""
    assert shown.function
    slip = value_slip(shown, throw, given)
    if slip in (BLACK_IS_NEGATIVE, OWN_RANK):
        taken = number(Fraction(abs(throw.x) if slip == BLACK_IS_NEGATIVE else throw.y))
        return _hint(texts, slip, relation(texts, Letter("x"), "≠", taken))
    formula, throw = shown.function.formula, Throw(throw.x, throw.x)
    return value_hint(texts, formula, throw, given) if slip else numbers_put_in(texts, formula, throw)


@remembered
def value_hint(texts: Texts, expression: Expression, throw: Throw, given: str) -> h.Node:
    """After a wrong answer. Where no one slip explains it, the numbers put in."""
    answer = read_number(given)
    diagnosis = None if answer is None else diagnose_value(expression, *throw, answer)
    if diagnosis is None:
        return numbers_put_in(texts, expression, throw)
    if diagnosis.misreading is None:
        return _hint(texts, diagnosis.slip, numbers(texts, expression.point(*throw), expression))
    return _hint(texts, diagnosis.slip, _lesson(texts, diagnosis.slip, diagnosis.misreading))


def match_hint(texts: Texts, first: Expression, second: Expression) -> h.Node | None:
    """After a false match, where one slip turns either card into the other."""
    diagnosis = diagnose_match(first, second)
    return _mixed_up(texts, diagnosis, *sorted({*first.letters, *second.letters})) if diagnosis else None


@remembered
def _mixed_up(texts: Texts, diagnosis: Diagnosis, *letters: str) -> h.Node:
    if diagnosis.misreading is None:
        return _hint(texts, "swapped-letters", relation(texts, Letter(letters[0]), "≠", Letter(letters[1])))
    return _hint(texts, diagnosis.slip, _lesson(texts, diagnosis.slip, diagnosis.misreading))


@remembered
def slip_title(texts: Texts, slip: str) -> h.Node:
    """For the summary: a slip's name, with a general example where it has one."""
    return h.span(".slip-title")[
        h.b[texts(f"slip.{slip}")], _example(texts, slip) if slip in EXAMPLES else None
    ]


def _hint(texts: Texts, name: str, maths: h.Node) -> h.Node:
    return h.p(".slip")[h.span(".lesson")[maths], " ", h.span(".words")[texts(f"hint.{name}")]]


def _example(texts: Texts, slip: str) -> Markup:
    right, wrong = map(read_tree, EXAMPLES[slip])
    return relation(texts, right, "≠", wrong)


def _lesson(texts: Texts, slip: str, misreading: Misreading) -> h.Node:
    """With the pupil's own numbers, unless they would not fit."""
    left, right = map(_readable, (misreading.shown, misreading.meant or misreading.taken))
    wide = sum(fit(side, 100).width for side in (left, right)) + 1.3
    if wide > (_FRACTION_EMS if holds_fraction(left) or holds_fraction(right) else _HINT_EMS):
        return _example(texts, slip)
    sign = "=" if misreading.meant else "≠"
    return h.span(".fitted", style=f"--wide:{wide:.2f}")[relation(texts, left, sign, right)]


def _readable(tree: Tree) -> Tree:
    return tree if any(isinstance(node, Letter) for node in walk(tree)) else with_times_signs(tree)
