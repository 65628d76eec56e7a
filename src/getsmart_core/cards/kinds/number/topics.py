"""The heading that a number card gets in a pupil's summary when its file gives none."""

from collections.abc import Callable

from getsmart_core.algebra.exact.forms import is_decimal, is_fraction
from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.tree import (
    Brackets,
    Mixed,
    Number,
    Percent,
    Pi,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
    Tree,
    unbracketed,
    walk,
)
from getsmart_core.cards.card import Show
from getsmart_core.cards.kinds.topics import is_unusual_power

_TEN = Number("10")
_READING_OFF = "reading-off"


def _is_standard_form(node: Tree) -> bool:
    """Some number times a power of ten."""
    factors = node.operands if isinstance(node, Product) else ()
    tens = any(isinstance(factor, Power) and factor.base == _TEN for factor in factors)
    return tens and any(isinstance(factor, Number) for factor in factors)


def _is_power_rule(node: Tree) -> bool:
    powers = sum(isinstance(unbracketed(part), Power) for part in node.parts)
    return isinstance(node, Product | Quotient | Power) and powers + isinstance(node, Power) > 1


def _needs_order(node: Tree) -> bool:
    inner = [part for each in node.parts for part in walk(each)]
    if isinstance(node, Sum):
        return any(isinstance(part, Sum | Product | Quotient) for part in inner)
    return isinstance(node, Product | Quotient | Brackets) and any(isinstance(part, Sum) for part in inner)


def _is_signed_product(node: Tree) -> bool:
    product = any(isinstance(part, Product | Quotient) for part in walk(node))
    return product and any(isinstance(part, Signed) for part in walk(node))


def _goes_below_zero(node: Tree) -> bool:
    if not isinstance(node, Sum):
        return isinstance(node, Signed)
    so_far = (Sum(node.operands[: count + 2], node.signs[: count + 1]) for count in range(len(node.signs)))
    return any((constant(total) or 0) < 0 for total in so_far)


# The hardest first: a card goes under the first topic that any part of it has.
_MARKS: dict[str, Callable[[Tree], bool]] = {
    "pi": lambda node: isinstance(node, Pi),
    "standard-form": _is_standard_form,
    "exponents": is_unusual_power,
    "number-roots": lambda node: isinstance(node, Root),
    "power-rules": _is_power_rule,
    "powers": lambda node: isinstance(node, Power),
    "percent": lambda node: isinstance(node, Percent),
    "mixed-numbers": lambda node: isinstance(node, Mixed),
    "fractions": is_fraction,
    "decimals": is_decimal,
    "order": _needs_order,
    "signed-products": _is_signed_product,
    "negatives": _goes_below_zero,
    "whole-numbers": lambda node: True,
}
NUMBER_CARD_TOPICS = (*_MARKS, _READING_OFF)


def number_topic(tree: Tree, show: Show) -> str:
    if show is not Show.FORMULA:
        return _READING_OFF
    return next(topic for topic, marks in _MARKS.items() if any(map(marks, walk(tree))))
