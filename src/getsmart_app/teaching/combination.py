"""Crazy eights: two cards as one expression, and what a refused one comes to."""

from collections.abc import Sequence

import htpy as h

from getsmart_app.teaching.hints import numbers
from getsmart_app.widgets.maths import inline, sentence
from getsmart_core.algebra import Expression, differing_throw
from getsmart_core.algebra.exact.collecting import collected
from getsmart_core.algebra.notation.bracketing import tidy
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import Product, Sum, Tree, number
from getsmart_core.cards.card import Operation
from getsmart_text import Texts


def joined(trees: Sequence[Tree], operation: Operation | None) -> Tree:
    if operation is None:
        return trees[0]
    chain = Sum if operation in (Operation.SUM, Operation.DIFFERENCE) else Product
    return tidy(chain(tuple(trees), (operation.symbol,)))


def relation(texts: Texts, first: Tree, *rest: tuple[str, Tree]) -> h.Element:
    return h.span(".forms")[
        inline(texts, first),
        [h.span(".further")[h.math[h.mo[sign]], inline(texts, tree)] for sign, tree in rest],
    ]


def worked_out(texts: Texts, simplest: Sequence[Expression], operation: Operation) -> h.Node:
    """From the simplest forms of both cards and the top one. What will not collect is tried on numbers."""
    first, second, top = simplest
    both = joined([first.tree, second.tree], operation)
    result, lead = collected(both), h.span[texts("why.simplified")]
    if result and one_line(result.tree) != one_line(both):
        return h.p(".why")[lead, relation(texts, both, ("=", result.tree), ("≠", top.tree))]
    note = None if result else _on_numbers(texts, Expression(one_line(both), both), top)
    if operation is Operation.QUOTIENT and second.tree == number(0):
        note = texts("crazy-eights.by-zero")
    return h.p(".why")[lead, relation(texts, both, ("≠", top.tree)), note and h.span[note]]


def _on_numbers(texts: Texts, both: Expression, top: Expression) -> h.Node:
    difference = differing_throw(both, top)
    if not difference:
        return None
    left, right = difference.written
    trial = sentence(texts, "unequal.try", numbers=numbers(texts, difference.point, both, top))
    return [bool(difference.point) and [trial, ": "], relation(texts, left, ("≠", right))]
