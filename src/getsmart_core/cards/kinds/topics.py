"""The heading that a card gets in a pupil's summary when its file gives none. Its text is `topic.<id>`."""

from collections.abc import Callable

from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.algebra.notation.tree import (
    DIVIDED,
    Absolute,
    Brackets,
    Number,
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


def is_unusual_power(node: Tree) -> bool:
    """Its exponent is zero, negative or a fraction."""
    if not isinstance(node, Power):
        return False
    exponent = node.exponent
    return not (isinstance(exponent, Number) and exponent.value.denominator == 1 and exponent.value > 0)


def divisors(node: Tree) -> list[Tree]:
    if isinstance(node, Product):
        return [part for sign, part in node.links if sign == DIVIDED]
    return [node.denominator] if isinstance(node, Quotient) else []


def _is_power_rule(node: Tree) -> bool:
    """A quotient such as x⁵/x² or (2x)³/4. With a sum in it, or in 6x²/(2x), the point is to cancel."""
    if not isinstance(node, Quotient | Product):
        return False
    parts = list(walk(node))
    power_below = any(isinstance(part, Power) for divisor in divisors(node) for part in walk(divisor))
    powers = [part for part in parts if isinstance(part, Power)]
    bracket_raised = any(isinstance(power.base, Brackets) for power in powers)
    ruled = bracket_raised or (power_below and len(powers) > 1)
    return ruled and not any(isinstance(part, Sum) for part in parts)


def _is_fraction(node: Tree) -> bool:
    return bool(divisors(node)) and not _is_power_rule(node)


def _is_square_identity(node: Tree) -> bool:
    if isinstance(node, Power):
        return node.exponent == Number("2") and isinstance(unbracketed(node.base), Sum)
    if isinstance(node, Product):
        sums = [set(part.operands) for part in map(unbracketed, node.operands) if isinstance(part, Sum)]
        return len(sums) == 2 and len(sums[0]) == 2 and sums[0] == sums[1]
    return False


# The hardest first: a card goes under the first topic that any part of it has.
_MARKS: dict[str, Callable[[Tree], bool]] = {
    "exponents": is_unusual_power,
    "roots": lambda node: isinstance(node, Root | Absolute),
    "fractions": _is_fraction,
    "square-identities": _is_square_identity,
    "brackets": lambda node: isinstance(node, Brackets) and isinstance(node.body, Sum | Signed),
    "terms": lambda node: isinstance(node, Sum),
    "powers": lambda node: isinstance(node, Power),
    "products": lambda node: True,
}
_FUNCTION_MARKS: dict[str, Callable[[Statement, Show], bool]] = {
    "graphs": lambda statement, show: show is Show.GRAPH,
    "tables": lambda statement, show: show is Show.TABLE,
    "equations": lambda statement, show: not statement.solved,
    "formulas": lambda statement, show: not statement.plain,
    "functions": lambda statement, show: True,
}
TOPICS = (*_MARKS, *_FUNCTION_MARKS)


def function_topic(statement: Statement, show: Show) -> str:
    return next(topic for topic, marks in _FUNCTION_MARKS.items() if marks(statement, show))


def topic_of(tree: Tree) -> str:
    return next(topic for topic, marks in _MARKS.items() if any(map(marks, walk(tree))))
