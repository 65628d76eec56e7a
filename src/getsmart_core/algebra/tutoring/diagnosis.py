"""Finds the slip behind a wrong answer or a false match. Where none or several fit, it does not guess."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from operator import is_
from typing import NamedTuple

from getsmart_core.algebra.exact.expression import Expression, with_numbers
from getsmart_core.algebra.exact.samples import POINTS, differ, value_at
from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.tree import MINUS, Letter, Signed, Sum, Tree, rewrite
from getsmart_core.algebra.tutoring.numbering import numbered
from getsmart_core.algebra.tutoring.slips import SLIPS, Misreading, Place, Slip

# The one slip that has no place in the tree.
SWAPPED = numbered(14, "swapped-dice")
# For each slip, two expressions that it mixes up.
EXAMPLES = {slip.id: slip.example for slip in SLIPS.values()} | {SWAPPED: ("x − y", "y − x")}
# Enough for every size of number, and for every pair of signs of x and y.
_POINTS = POINTS[:10]

Misread = tuple[Tree, Misreading]


class Diagnosis(NamedTuple):
    """A slip's id, and what was misread; None for swapped dice."""

    slip: str
    misreading: Misreading | None


def diagnose_value(expression: Expression, x: int, y: int, given: Fraction) -> Diagnosis | None:
    return _only(value_diagnoses(expression, x, y, given))


@lru_cache(maxsize=64)
def value_diagnoses(expression: Expression, x: int, y: int, given: Fraction) -> list[Diagnosis]:
    """Every slip that gives this answer."""
    tree = with_numbers(expression, expression.point(x, y))
    value = constant(tree)
    if value is None or value == given:
        return []
    found = list(
        _diagnoses(tree, lambda taken: constant(taken) == given, lambda taken: constant(taken) != value)
    )
    if constant(with_numbers(expression, expression.point(y, x))) == given:
        found.append(Diagnosis(SWAPPED, None))
    return found


@lru_cache(maxsize=64)
def diagnose_match(first: Expression, second: Expression) -> Diagnosis | None:
    if _alike(first.tree, second.tree):
        return None
    return _only([*_turning(first, second), *_turning(second, first)])


def match_slip(first: Expression, second: Expression) -> str | None:
    """The id of the one slip that turns either card into the other."""
    diagnosis = diagnose_match(first, second)
    return diagnosis.slip if diagnosis else None


def _only(found: list[Diagnosis]) -> Diagnosis | None:
    return found[0] if len({diagnosis.slip for diagnosis in found}) == 1 else None


def _turning(card: Expression, other: Expression) -> Iterator[Diagnosis]:
    yield from _diagnoses(
        card.tree, lambda taken: _alike(taken, other.tree), lambda taken: not _alike(taken, card.tree)
    )
    names = sorted({*card.letters, *other.letters})
    if len(names) == 2:
        swaps: dict[Tree, Tree] = {Letter(one): Letter(two) for one, two in (names, names[::-1])}
        if _alike(rewrite(card.tree, lambda node: swaps.get(node, node)), other.tree):
            yield Diagnosis(SWAPPED, None)


def _alike(first: Tree, second: Tree) -> bool:
    compared = False
    for point in _POINTS:
        one, other = value_at(first, point), value_at(second, point)
        if differ(one, other):
            return False
        compared |= one is not None and other is not None
    return compared


def _diagnoses(
    tree: Tree, fits: Callable[[Tree], bool], matters: Callable[[Tree], bool]
) -> Iterator[Diagnosis]:
    everywhere = list(places(Place(tree)))
    for slip in SLIPS.values():
        for made in _ways(slip, everywhere):
            if fits(_misread(tree, made)):
                # The hint is about a place where the slip made a difference.
                telling = (each for each in made if not made[1:] or matters(_misread(tree, [each])))
                yield Diagnosis(slip.id, next(telling, made[0])[1])
                break


def places(place: Place) -> Iterator[Place]:
    tree = place.part
    if tree.parts or place.subtracted:
        yield place
    for index, part in enumerate(tree.parts):
        if isinstance(tree, Sum) and index and tree.signs[index - 1] == MINUS:
            earlier = Sum(tree.operands[:index], tree.signs[: index - 1]) if index > 1 else tree.operands[0]
            yield from places(Place(part, True, earlier))
        else:
            yield from places(Place(part, isinstance(tree, Signed) and tree.sign == MINUS))


def _ways(slip: Slip, everywhere: list[Place]) -> Iterator[list[Misread]]:
    """A slip made at one place of the card, or at every place where it can be made."""
    options = [
        found for place in everywhere if (found := [(place.part, each) for each in slip.misread(place)])
    ]
    for option in options:
        yield from ([each] for each in option)
    if len(options) > 1:
        for index in range(max(map(len, options))):
            yield [option[min(index, len(option) - 1)] for option in options]


def _misread(tree: Tree, made: list[Misread]) -> Tree:
    # By identity, since the two x² of x² + x² are different places.
    def change(node: Tree, taken: Mapping[int, Tree]) -> Tree:
        if id(node) in taken:
            rest = {place: new for place, new in taken.items() if place != id(node)}
            return change(taken[id(node)], rest) if rest else taken[id(node)]
        old = node.parts
        new = [change(part, taken) for part in old]
        return node if all(map(is_, old, new)) else node.with_parts(new)

    return change(tree, {id(part): misreading.taken for part, misreading in made})
