"""The working that a teacher would write for a card's value on a throw."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from getsmart_core.algebra.answers import decimal_places
from getsmart_core.algebra.bracketing import tidy
from getsmart_core.algebra.errors import NotRational
from getsmart_core.algebra.expression import Expression
from getsmart_core.algebra.printing import one_line
from getsmart_core.algebra.tree import (
    DIVIDED,
    MINUS,
    PLUS,
    TIMES,
    Absolute,
    Brackets,
    DieValue,
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
    Tree,
    number,
    rewrite,
    unbracketed,
    walk,
)
from getsmart_core.algebra.values import value_of


class Kind(StrEnum):
    """What was done to reach a line. Among operations that are ready, the earliest here goes first."""

    PUT_IN = "put-in"
    ABSOLUTE = "absolute"
    POWERS = "powers"
    ROOTS = "roots"
    PRODUCTS = "products"
    QUOTIENTS = "quotients"
    SIGNS = "signs"
    BRACKETS = "brackets"
    SUMS = "sums"


@dataclass(frozen=True)
class Step:
    tree: Tree
    kind: Kind


def put_in(expression: Expression, x: int, y: int) -> Tree:
    """The card with the throw's numbers for its letters, and every times sign written."""

    def change(node: Tree) -> Tree:
        if isinstance(node, Letter):
            die = expression.letters[node.name]
            value = x if die == "x" else y
            return DieValue(die, Brackets(number(value)) if value < 0 else number(value))
        return _with_times_signs(node) if isinstance(node, Product) else node

    return tidy(rewrite(expression.tree, change))


def value_steps(expression: Expression, x: int, y: int) -> tuple[Step, ...]:
    """From the numbers put in to the value. On a throw that gives no value there is only the first line."""
    steps = [Step(put_in(expression, x, y), Kind.PUT_IN)]
    if expression.value(x, y) is None:
        return tuple(steps)
    decimals = any(isinstance(node, Number) and "." in node.digits for node in walk(expression.tree))
    tree = rewrite(steps[0].tree, _unwrap)
    while not _is_value(tree):
        tree, kind = _next_line(tree, decimals)
        tree = rewrite(tree, _unwrap)
        if one_line(tree) != one_line(steps[-1].tree):
            steps.append(Step(tidy(tree), kind))
    if one_line(tree) != one_line(steps[-1].tree):
        steps.append(Step(tree, Kind.BRACKETS))
    return tuple(steps)


def why_no_value(expression: Expression, x: int, y: int) -> Tree | None:
    """The operation that cannot be done, with its operands worked out: 4/0 for 4/(x − y) at x = y."""
    for node in reversed(list(walk(put_in(expression, x, y)))):
        # In this order every part has come before its whole, so the parts have values.
        if _has_no_value(node):
            return tidy(node.with_parts([_worked_out(part) for part in node.parts]))
    return None


def _with_times_signs(product: Product) -> Product:
    links: list[tuple[str, Tree]] = []
    for sign, factor in product.links:
        first, *rest = factor.links if isinstance(factor, Product) else [("", factor)]
        links += [(sign or TIMES, first[1]), *rest]
    return Product(tuple(factor for _, factor in links), tuple(sign for sign, _ in links[1:]))


def _unwrap(node: Tree) -> Tree:
    """Takes the brackets off a finished number. `tidy` puts back those that a negative one needs."""
    return node.body if isinstance(node, DieValue | Brackets) and _is_value(node.body) else node


def _is_value(tree: Tree) -> bool:
    match tree:
        case Number():
            return True
        case Quotient(Number() as above, Number() as below):
            return bool(below.value) and tree == number(above.value / below.value)
        case Signed(sign, Number() | Quotient() as size):
            return sign == MINUS and _is_value(size) and value_of(size) != 0
    return False


def _is_irrational(tree: Tree) -> bool:
    try:
        value_of(tree)
    except NotRational:
        return True
    return False


def _has_no_value(tree: Tree) -> bool:
    return not _is_irrational(tree) and value_of(tree) is None


def _worked_out(tree: Tree, decimals: bool = False) -> Tree:
    if isinstance(tree, DieValue) or _is_irrational(tree):
        return tree
    value = value_of(tree)
    assert value is not None
    return _decimal(value) if decimals else number(value)


def _decimal(value: Fraction) -> Tree:
    places = decimal_places(value)
    if not places:
        return number(value)
    digits = str(int(abs(value) * 10**places)).rjust(places + 1, "0")
    size = Number(f"{digits[:-places]}.{digits[-places:]}")
    return Signed(MINUS, size) if value < 0 else size


def _ready(tree: Tree, depth: int = 0, bracketed: bool = False) -> Iterator[tuple[int, Kind, Tree]]:
    """The operations whose operands are finished, each with how deep in brackets it lies.

    A part such as √2 is as finished as it can be, and waits for an operation that gives a fraction again.
    """
    if _is_value(tree):
        return
    inner = [
        operation
        for part in tree.parts
        for operation in _ready(part, depth + _encloses(tree, part), isinstance(tree, Brackets))
    ]
    if isinstance(tree, Signed) and len(inner) == 1 and inner[0][2] is tree.body and _takes_sign(tree.body):
        yield depth, inner[0][1], tree
    elif inner:
        yield from inner
    elif not _is_irrational(tree):
        yield depth, _kind(tree, bracketed), tree


def _encloses(tree: Tree, part: Tree) -> bool:
    if isinstance(tree, Power):
        return part is tree.exponent
    return isinstance(tree, Brackets | Absolute | Root) or isinstance(part, Sum)


def _takes_sign(tree: Tree) -> bool:
    """The sign in front of a product is settled with the product: 5 − 2·(−3) becomes 5 + 6."""
    return isinstance(tree, Product | Quotient)


def _kind(tree: Tree, bracketed: bool) -> Kind:
    if isinstance(tree, Sum):
        return Kind.BRACKETS if bracketed else Kind.SUMS
    if isinstance(tree, Product):
        return Kind.QUOTIENTS if set(tree.signs) == {DIVIDED} else Kind.PRODUCTS
    kinds = {Absolute: Kind.ABSOLUTE, Power: Kind.POWERS, Root: Kind.ROOTS, Quotient: Kind.QUOTIENTS}
    return kinds.get(type(tree), Kind.SIGNS)


def _next_line(tree: Tree, decimals: bool) -> tuple[Tree, Kind]:
    ready = list(_ready(tree))
    if isinstance(tree, Sum) and ready[0][2] is tree:
        plain = _fold_signs(tree, [True] * len(tree.operands))
        if plain != tree:
            return plain, Kind.SIGNS
    # What lies deepest holds the rest up, so it chooses the operation, which is then done all along the line.
    _, kind, _ = min(ready, key=lambda operation: (-operation[0], list(Kind).index(operation[1])))
    chosen = {id(node) for _, other, node in ready if other is kind}

    def work(node: Tree) -> Tree:
        if id(node) in chosen:
            return _worked_out(node, decimals)
        worked = node.with_parts([work(part) for part in node.parts])
        if isinstance(worked, Sum):
            return _fold_signs(worked, [id(term) in chosen and _takes_sign(term) for term in node.parts])
        return worked

    return work(tree), kind


def _fold_signs(total: Sum, where: list[bool]) -> Sum:
    """Turns + (−3) into − 3 and − (−3) into + 3."""
    terms, signs = list(total.operands), list(total.signs)
    for index in range(1, len(terms)):
        term = unbracketed(terms[index])
        if where[index] and isinstance(term, Signed) and _is_value(term):
            terms[index] = term.body
            signs[index - 1] = PLUS if signs[index - 1] == MINUS else MINUS
    return Sum(tuple(terms), tuple(signs))
