"""Why two cards, or a combination of two and a third, are equal or are not."""

from collections.abc import Iterable, Sequence

import htpy as h
from markupsafe import Markup

from getsmart_app.actions.table import Half, ShowWorking
from getsmart_app.teaching.hints import hint, numbers
from getsmart_app.teaching.steps import line
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.maths import formula, inline, relation, sentence
from getsmart_core.algebra import Expression, differing_throw
from getsmart_core.algebra.exact.collecting import collected
from getsmart_core.algebra.exact.expression import with_numbers
from getsmart_core.algebra.exact.forms import finished_form
from getsmart_core.algebra.exact.values import Point
from getsmart_core.algebra.notation.bracketing import tidy
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import DieValue, Product, Sum, Tree, is_statement, number
from getsmart_core.cards.card import Card, Operation
from getsmart_core.cards.hints import Doubted
from getsmart_core.cards.question import Throw
from getsmart_core.later import later
from getsmart_core.play.comparing import Comparison
from getsmart_text import Texts

with later():
    from getsmart_app.teaching.figures import in_contrast
    from getsmart_core.algebra.tutoring.evaluating import with_times_signs

COLUMN_EMS = 7.5


def why(texts: Texts, comparison: Comparison, taken_as_equal: bool = True) -> h.Node:
    """Both simplest forms, and for a false match, the slip behind it if there is one."""
    first, second = comparison.cards
    texts = texts.about(type(first))
    left, right = (simplest.tree for simplest in comparison.side_by_side)
    if first.called:
        forms: h.Node = [
            formula(texts, left, first.called),
            not comparison.equal and [", ", formula(texts, right, first.called)],
        ]
    elif is_statement(left):
        forms = [
            inline(texts, left),
            not comparison.equal and [f" {texts('why.and')} ", inline(texts, right)],
        ]
    else:
        forms = [inline(texts, left), h.math[h.mo["=" if comparison.equal else "≠"]], inline(texts, right)]
    lead = texts("why.equal" if comparison.equal else "why.unequal")
    slip = taken_as_equal and not comparison.equal and mix_up(texts, first, second)
    return h.div(".why")[h.span[lead], h.span(".forms")[forms], slip]


def mix_up(texts: Texts, first: Card, second: Card) -> h.Node:
    found = first.mix_up(second)
    if found is None:
        return None
    return h.div(".mix-up")[hint(texts, found)] if isinstance(found, Doubted) else hint(texts, found)


def show_steps(
    texts: Texts,
    cards: Iterable[Card],
    throw: Throw | None = None,
    *,
    half: Half = Half.NEAR,
    label: str = "steps.show",
    operation: Operation | None = None,
) -> Markup:
    """Opens the working for these cards over the table, which stops the clocks."""
    action = ShowWorking(half, tuple(card.code for card in cards), tuple(throw or ()), operation)
    return button(texts(label), action, "", "book")


def why_unequal(texts: Texts, comparison: Comparison) -> h.Node:
    (first, second), (left, right) = comparison.cards, comparison.side_by_side
    if contrast := first.contrast(second):
        return in_contrast(texts, contrast, (left.tree, right.tree))
    return two_unequal(texts, (first.expression, second.expression), (left, right))


def two_unequal(texts: Texts, cards: Sequence[Expression], simplest_forms: Sequence[Expression]) -> h.Node:
    """A column for each card: its simplest form, and then its value on a throw that tells the two apart."""
    solving = is_statement(cards[0].tree)
    forms = [
        h.div(".column")[
            line(texts, "", card.tree, COLUMN_EMS),
            line(texts, "⇔" if solving else "=", simplest.tree, COLUMN_EMS) if simplest != card else None,
        ]
        for card, simplest in zip(cards, simplest_forms, strict=True)
    ]
    if solving:
        return h.div(".unequal")[forms, h.p(".so")[texts("unequal.solutions")]]
    difference = differing_throw(*cards)
    if difference is None:
        return h.div(".unequal")[forms, h.p(".so")[texts("unequal.unproved")]]
    if not difference.point and all(finished_form(form.tree) for form in simplest_forms):
        first, second = (form.tree for form in simplest_forms)
        return h.div(".unequal")[forms, _so(texts, first, second)]
    values = difference.written
    trial = sentence(texts, "unequal.try", numbers=numbers(texts, difference.point, *cards))
    return h.div(".unequal")[
        forms,
        h.p(".try")[trial] if difference.point else None,
        [
            _tried(texts, simplest, difference.point, value, rounded)
            for simplest, value, rounded in zip(simplest_forms, values, difference.rounded, strict=True)
        ],
        _so(texts, *values),
    ]


def _so(texts: Texts, left: Tree, right: Tree) -> h.Element:
    return h.p(".so")[sentence(texts, "unequal.so", values=relation(texts, left, "≠", right))]


def _tried(texts: Texts, simplest: Expression, point: Point, value: Tree, rounded: bool) -> h.Element:
    put_in = with_times_signs(with_numbers(simplest, point))
    if isinstance(put_in, DieValue) or put_in == value:
        return h.div(".column")[line(texts, "", value, COLUMN_EMS)]
    return h.div(".column")[
        line(texts, "", put_in, COLUMN_EMS),
        line(texts, "≈" if rounded else "=", value, COLUMN_EMS),
    ]


def joined(trees: Sequence[Tree], operation: Operation | None) -> Tree:
    if operation is None:
        return trees[0]
    kind = Sum if operation in (Operation.SUM, Operation.DIFFERENCE) else Product
    return tidy(kind(tuple(trees), (operation.symbol,)))


def chain(texts: Texts, first: Tree, *rest: tuple[str, Tree]) -> h.Element:
    """Unlike a `relation`, it may break before each sign."""
    return h.span(".forms")[
        inline(texts, first),
        [h.span(".further")[h.math[h.mo[sign]], inline(texts, tree)] for sign, tree in rest],
    ]


def worked_out(texts: Texts, simplest: Sequence[Expression], operation: Operation) -> h.Node:
    """From the simplest forms of both cards and the top one. What will not collect is tried on numbers."""
    first, second, top = simplest
    both = joined([first.tree, second.tree], operation)
    result, lead = collected(both), h.span[texts("why.unequal")]
    if result and one_line(result.tree) != one_line(both):
        return h.p(".why")[lead, chain(texts, both, ("=", result.tree), ("≠", top.tree))]
    note = None if result else _on_numbers(texts, Expression(one_line(both), both), top)
    if operation is Operation.QUOTIENT and second.tree == number(0):
        note = texts("crazy-eights.by-zero")
    return h.p(".why")[lead, chain(texts, both, ("≠", top.tree)), note and h.span[note]]


def _on_numbers(texts: Texts, both: Expression, top: Expression) -> h.Node:
    difference = differing_throw(both, top)
    if not difference:
        return None
    left, right = difference.written
    trial = sentence(texts, "unequal.try", numbers=numbers(texts, difference.point, both, top))
    return [bool(difference.point) and [trial, ": "], chain(texts, left, ("≠", right))]
