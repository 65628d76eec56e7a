"""Hints that name a slip: the maths first, then a few words, and never the result."""

from collections.abc import Iterable
from typing import Any

import htpy as h
from markupsafe import Markup

from getsmart_app.teaching.steps import LINE_EMS
from getsmart_app.widgets.maths import block, inline, relation
from getsmart_app.widgets.remembering import remembered_briefly
from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.values import Point
from getsmart_core.algebra.notation.parser import read_tree
from getsmart_core.algebra.notation.tree import Letter, Number, Tree, letters_in, rewrite
from getsmart_core.algebra.tutoring.misreading import Misreading
from getsmart_core.algebra.tutoring.working import Layout
from getsmart_core.cards.breaking import holds_fraction
from getsmart_core.cards.hints import Doubted, Hint, Named, Nudge, PutIn, Relation, on_dice
from getsmart_core.cards.question import Question
from getsmart_core.later import later
from getsmart_text import Texts
from getsmart_text.mathml import fit

with later():
    from getsmart_core.algebra.tutoring import diagnosis
    from getsmart_core.algebra.tutoring.evaluating import with_times_signs

# The hint's width, in em of the smallest maths that is easy to read.
_HINT_EMS = 22.5
# A fraction takes both lines, so the words stand beside it.
_FRACTION_EMS = 13
# For the examples, where the cards have no letters.
_FOR_LETTERS = {"x": "5", "y": "4"}


def hint(texts: Texts, given: Hint) -> h.Node:
    match given:
        case PutIn(tree):
            return [h.span[texts("answer.put-in")], block(texts, tree, LINE_EMS[Layout.VALUE])]
        case Nudge(words):
            return h.p(".slip")[h.span(".words")[texts(f"hint.{words}")]]
        case Named(slip, about, words):
            maths = _lesson(texts, slip, about) if isinstance(about, Misreading) else _relations(texts, about)
            return h.p(".slip")[
                h.span(".lesson")[maths], " ", h.span(".words")[texts(f"hint.{words or slip}")]
            ]
        case Doubted(slip, trees, keys):
            return h.p(".function-hint", data_slip=slip)[
                # The question mark keeps a wrong answer from reading as a fact.
                [h.span(".doubted")[inline(texts, tree), "? "] for tree in trees],
                next(filter(None, map(texts.get, keys))),
            ]


@remembered_briefly
def hint_after(texts: Texts, asked: Question[Any], given: str) -> h.Node:
    found = asked.hint(given)
    return hint(texts, found) if found else None


def numbers(texts: Texts, point: Point, *cards: Expression) -> Markup:
    """x = 3, y = −2, each number in its die's colour."""
    return _relations(texts, on_dice(point, *cards))


def _relations(texts: Texts, relations: Iterable[Relation]) -> Markup:
    return Markup(", ").join(relation(texts, *each) for each in relations)


def slip_title(texts: Texts, slip: str) -> h.Node:
    """For the summary: a slip's name, with a general example where it has one."""
    return h.span(".slip-title")[
        h.b[texts(f"slip.{slip}")], _example(texts, slip) if slip in diagnosis.EXAMPLES else None
    ]


def _example(texts: Texts, slip: str) -> Markup:
    right, wrong = (
        tree if texts.with_dice else _in_numbers(tree) for tree in map(read_tree, diagnosis.EXAMPLES[slip])
    )
    return relation(texts, right, "≠", wrong)


def _in_numbers(tree: Tree) -> Tree:
    def change(node: Tree) -> Tree:
        return Number(_FOR_LETTERS[node.name]) if isinstance(node, Letter) else node

    return with_times_signs(rewrite(tree, change))


def _lesson(texts: Texts, slip: str, misreading: Misreading) -> h.Node:
    """With the pupil's own numbers, unless they would not fit."""
    shown, sign, other = misreading.lesson
    left, right = _readable(shown), _readable(other)
    wide = sum(fit(side, 100).width for side in (left, right)) + 1.3
    if wide > (_FRACTION_EMS if holds_fraction(left) or holds_fraction(right) else _HINT_EMS):
        return _example(texts, slip)
    return h.span(".fitted", style=f"--wide:{wide:.2f}")[relation(texts, left, sign, right)]


def _readable(tree: Tree) -> Tree:
    return tree if letters_in(tree) else with_times_signs(tree)
