"""Two cards shown to be unequal."""

import htpy as h

from getsmart_app.teaching.hints import numbers
from getsmart_app.teaching.steps import line
from getsmart_app.widgets.maths import relation, sentence
from getsmart_app.widgets.remembering import remembered
from getsmart_core.algebra import Expression, differing_throw
from getsmart_core.algebra.exact.expression import with_numbers
from getsmart_core.algebra.exact.values import Point
from getsmart_core.algebra.notation.tree import DieValue, Tree
from getsmart_core.algebra.tutoring.evaluating import with_times_signs
from getsmart_text import Texts

COLUMN_EMS = 7.5


@remembered
def two_unequal(
    texts: Texts,
    first: Expression,
    second: Expression,
    first_simplest: Expression,
    second_simplest: Expression,
) -> h.Node:
    """A column for each card: its simplest form, and then its value on a throw that tells the two apart."""
    forms = [
        h.div(".column")[
            line(texts, "", card.tree, COLUMN_EMS),
            line(texts, "=", simplest.tree, COLUMN_EMS) if simplest != card else None,
        ]
        for card, simplest in ((first, first_simplest), (second, second_simplest))
    ]
    difference = differing_throw(first, second)
    if difference is None:
        return h.div(".unequal")[forms, h.p(".so")[texts("unequal.unproved")]]
    left, right = values = difference.written
    trial = sentence(texts, "unequal.try", numbers=numbers(texts, difference.point, first, second))
    return h.div(".unequal")[
        forms,
        h.p(".try")[trial] if difference.point else None,
        [
            _tried(texts, simplest, difference.point, value, rounded)
            for simplest, value, rounded in zip(
                (first_simplest, second_simplest), values, difference.rounded, strict=True
            )
        ],
        h.p(".so")[sentence(texts, "unequal.so", values=relation(texts, left, "≠", right))],
    ]


def _tried(texts: Texts, simplest: Expression, point: Point, value: Tree, rounded: bool) -> h.Element:
    put_in = with_times_signs(with_numbers(simplest, point))
    if isinstance(put_in, DieValue) or put_in == value:
        return h.div(".column")[line(texts, "", value, COLUMN_EMS)]
    return h.div(".column")[
        line(texts, "", put_in, COLUMN_EMS),
        line(texts, "≈" if rounded else "=", value, COLUMN_EMS),
    ]
