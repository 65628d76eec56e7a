"""The slips that pupils make, each a small reinterpretation of one place in the written tree.

A slip is given the card with the throw's numbers put in, or with its letters when two cards were matched.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.tree import (
    BESIDE,
    DIVIDED,
    MINUS,
    PLUS,
    TIMES,
    Brackets,
    DieValue,
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Signed,
    Sum,
    Tree,
    factors,
    number,
    product,
    unbracketed,
    walk,
)
from getsmart_core.algebra.tutoring.numbering import numbered

_MOST_FACTORS = 4


class Place(NamedTuple):
    """A part of the tree, whether a minus stands straight before it, and the terms before that."""

    part: Tree
    subtracted: bool = False
    earlier: Tree | None = None


class Misreading(NamedTuple):
    """What a place was `taken` as. The hint is `shown` = `meant`, or else `shown` ≠ `taken`."""

    taken: Tree
    shown: Tree
    meant: Tree | None = None


Misreadings = Iterator[Misreading]


@dataclass(frozen=True)
class Slip:
    """`example` is two expressions that the slip mixes up."""

    id: str
    example: tuple[str, str]
    misread: Callable[[Place], Misreadings]


SLIPS: dict[str, Slip] = {}


def _slip(place: int, name: str, right: str, wrong: str) -> Callable[[Callable[[Place], Misreadings]], Slip]:
    return lambda misread: SLIPS.setdefault(name, Slip(numbered(place, name), (right, wrong), misread))


def _minus(tree: Tree) -> Tree:
    return Signed(MINUS, tree)


def _short(tree: Tree) -> Tree:
    """Its value, which is how a pupil who has got this far sees it."""
    value = None if isinstance(tree, DieValue | Number) else constant(tree)
    return tree if value is None else number(value)


def _size_if_negative(tree: Tree) -> Tree | None:
    if (value := constant(tree)) is not None:
        return number(-value) if value < 0 else None
    inner = unbracketed(tree)
    return inner.body if isinstance(inner, Signed) and inner.sign == MINUS else None


def _times(tree: Tree) -> int:
    """How many equal factors a power stands for; 0 for anything else."""
    exponent = constant(tree.exponent) if isinstance(tree, Power) else None
    return int(exponent) if exponent and exponent >= 2 and exponent.denominator == 1 else 0


def _written_out(base: Tree, times: int) -> Tree | None:
    return product([base] * times, TIMES) if 0 < times <= _MOST_FACTORS else None


def _sum_in(tree: Tree) -> Sum | None:
    inner = unbracketed(tree)
    return inner if isinstance(inner, Sum) else None


def _flipped(signs: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(PLUS if sign == MINUS else MINUS for sign in signs)


@_slip(0, "negative-power", "(−3)²", "−9")
def _negative_power(place: Place) -> Misreadings:
    times = _times(place.part)
    if times and times % 2 == 0 and (size := _size_if_negative(place.part.parts[0])):
        base, exponent = _short(place.part.parts[0]), number(times)
        yield Misreading(_minus(Power(size, exponent)), Power(base, exponent), _written_out(base, times))


@_slip(1, "power-as-product", "x³", "3x")
def _power_as_product(place: Place) -> Misreadings:
    if times := _times(place.part):
        base, exponent = place.part.parts
        taken = product([exponent, base], TIMES)
        yield Misreading(taken, Power(_short(base), exponent), _written_out(_short(base), times))


@_slip(2, "coefficient-in-power", "3x²", "(3x)²")
def _coefficient_in_power(place: Place) -> Misreadings:
    if not isinstance(place.part, Product) or DIVIDED in place.part.signs:
        return
    parts = place.part.operands
    index, power = next(((i, part) for i, part in enumerate(parts) if isinstance(part, Power)), (0, None))
    if index and power:
        front, sign = parts[:index], place.part.signs[0]
        swallowed = Power(product([*front, power.base], sign), power.exponent)
        meant = product([*front, _written_out(power.base, _times(power)) or Brackets(power)], TIMES)
        yield Misreading(
            product([swallowed, *parts[index + 1 :]], TIMES), product([*front, power], sign), meant
        )


def _digits(tree: Tree) -> str:
    value = constant(tree) if isinstance(tree, Number | DieValue) else None
    return str(value) if value is not None and value.denominator == 1 else ""


@_slip(3, "digits-joined", "3 · 5", "35")
def _digits_joined(place: Place) -> Misreadings:
    if not isinstance(place.part, Product) or not place.part.implied:
        return
    parts = place.part.operands
    digits = [_digits(part) for part in parts]
    for start in range(len(parts) - 1):
        end = start + 1
        while digits[start] and end < len(parts) and digits[end].isdecimal():
            end += 1
            joined = number(int("".join(digits[start:end])))
            run = product(parts[start:end], BESIDE)
            yield Misreading(product([*parts[:start], joined, *parts[end:]], TIMES), _lettered(run), run)


def _lettered(tree: Tree) -> Tree:
    if isinstance(tree, DieValue):
        return Letter(tree.letter)
    return tree.with_parts([_lettered(part) for part in tree.parts])


@_slip(4, "product-as-sum", "3 · (−2)", "3 − 2")
def _product_as_sum(place: Place) -> Misreadings:
    if not isinstance(place.part, Product) or not place.part.implied:
        return
    parts = place.part.operands
    gaps = [index for index in range(1, len(parts)) if isinstance(parts[index], DieValue | Letter)]
    for cuts in [[gap] for gap in gaps] + [gaps] * (len(gaps) > 1):
        terms = tuple(product(parts[a:b], TIMES) for a, b in zip([0, *cuts], [*cuts, None], strict=True))
        # After a minus, 5 − 3x at x = −2 is as often written 5 − 3 − 2.
        for sign in (PLUS, MINUS)[: 1 + place.subtracted]:
            yield Misreading(Sum(terms, (sign,) * len(cuts)), _lettered(place.part), product(parts, TIMES))


@_slip(5, "minus-negative", "5 − (−3)", "5 − 3")
def _minus_negative(place: Place) -> Misreadings:
    if place.subtracted and (size := _size_if_negative(place.part)):
        part = _short(place.part)
        if place.earlier:
            earlier = _short(place.earlier)
            yield Misreading(size, Sum((earlier, part), (MINUS,)), Sum((earlier, size), (PLUS,)))
        else:
            yield Misreading(size, _minus(part), product([number(-1), part], TIMES))


@_slip(6, "left-to-right", "2 + 3x", "(2 + 3)x")
def _left_to_right(place: Place) -> Misreadings:
    if not isinstance(place.part, Sum):
        return
    taken, lesson = place.part.operands[0], None
    links = place.part.links
    for (before, previous), (sign, term) in pairwise(links):
        if isinstance(term, Product):
            taken = term.with_parts([Sum((taken, term.operands[0]), (sign,)), *term.operands[1:]])
            first = _minus(previous) if before == MINUS else previous
            lesson = lesson or (Sum((first, term), (sign,)), Sum((first, Brackets(term)), (sign,)))
        else:
            taken = Sum((taken, term), (sign,))
    if lesson:
        yield Misreading(taken, *lesson)


@_slip(7, "bracket-first-term", "3(x + 2)", "3x + 2")
def _bracket_first_term(place: Place) -> Misreadings:
    if place.subtracted and (total := _sum_in(place.part)):
        first, *rest = total.operands
        meant = Sum((_minus(first), *rest), _flipped(total.signs))
        yield Misreading(Sum(total.operands, meant.signs), _minus(place.part), meant)
    if not isinstance(place.part, Product) or DIVIDED in place.part.signs:
        return
    parts = place.part.operands
    for index, part in enumerate(parts):
        others = [*parts[:index], *parts[index + 1 :]]
        if not (total := _sum_in(part)) or any(map(_sum_in, others)):
            continue
        each = [product([*others, term], TIMES) for term in total.operands]
        only_first = (each[0], *total.operands[1:])
        yield Misreading(Sum(only_first, total.signs), place.part, total.with_parts(each))
        if place.subtracted:
            meant = Sum((_minus(each[0]), *each[1:]), _flipped(total.signs))
            for terms in (only_first, tuple(each)):
                yield Misreading(Sum(terms, meant.signs), _minus(place.part), meant)


@_slip(8, "square-of-sum", "(x + y)²", "x² + y²")
def _square_of_sum(place: Place) -> Misreadings:
    if (times := _times(place.part)) and (total := _sum_in(place.part.parts[0])):
        powers = tuple(Power(term, number(times)) for term in total.operands)
        meant = _written_out(total, times) if times == 2 else None
        yield Misreading(Sum(powers, total.signs), place.part, meant)
        if MINUS in total.signs and times % 2 == 0:
            yield Misreading(Sum(powers, (PLUS,) * len(total.signs)), place.part, meant)


@_slip(9, "minus-in-power", "−x²", "(−x)²")
def _minus_in_power(place: Place) -> Misreadings:
    if not place.subtracted or not (times := _times(place.part)) or times % 2:
        return
    base = place.part.parts[0]
    # In 5 − (−3)² the two minuses are apart, and 14 is the work of `negative-power`.
    if not place.earlier or not _size_if_negative(base):
        meant = _minus(Brackets(_written_out(_short(base), times) or place.part))
        yield Misreading(_minus(place.part), _minus(Power(_short(base), number(times))), meant)


@_slip(10, "exponents-multiplied", "x² · x³", "x⁶")
def _exponents_multiplied(place: Place) -> Misreadings:
    parts = factors(place.part)
    powers = [part if isinstance(part, Power) else Power(part, Number("1")) for part in parts]
    for base in dict.fromkeys(part.base for part in parts if parts[1:] and isinstance(part, Power)):
        exponents = tuple(power.exponent for power in powers if power.base == base)
        if len(exponents) > 1:
            others = [part for part, power in zip(parts, powers, strict=True) if power.base != base]
            yield Misreading(
                product([*others, Power(base, product(exponents, TIMES))], TIMES),
                product([Power(base, exponent) for exponent in exponents], TIMES),
                Power(base, Sum(exponents, (PLUS,) * (len(exponents) - 1))),
            )


@_slip(11, "zero-power", "x⁰", "0")
def _zero_power(place: Place) -> Misreadings:
    if isinstance(place.part, Power) and constant(place.part.exponent) == 0:
        base = _short(place.part.base)
        yield Misreading(number(0), Power(base, number(0)), Product((base, base), (DIVIDED,)))


@_slip(12, "negative-exponent", "x⁻²", "−x²")
def _negative_exponent(place: Place) -> Misreadings:
    if isinstance(place.part, Power) and (size := _size_if_negative(place.part.exponent)):
        base, exponent = place.part.parts
        meant = Product((number(1), Power(_short(base), size)), (DIVIDED,))
        yield Misreading(_minus(Power(base, size)), Power(_short(base), exponent), meant)


def _goes_into(divisor: Tree, term: Tree) -> bool:
    """Whether the term shows every factor of the divisor, which is what tempts a pupil to strike them."""
    seen = [node for node in walk(_lettered(term)) if isinstance(node, Letter)]
    size = next((part.value for part in factors(term) if isinstance(part, Number)), Fraction(1))
    return all(
        bool(part.value) and size % part.value == 0
        if isinstance(part, Number)
        else (part.base if isinstance(part, Power) else part) in seen
        for part in factors(_lettered(divisor))
    )


@_slip(13, "cancel-terms", "(2x + 6)/2", "x + 6")
def _cancel_terms(place: Place) -> Misreadings:
    part = place.part
    divides = isinstance(part, Quotient) or (isinstance(part, Product) and part.signs == (DIVIDED,))
    if not divides or not (above := _sum_in(part.parts[0])):
        return
    divisor, terms = unbracketed(part.parts[1]), above.operands
    if not isinstance(divisor, Sum):
        each = [Quotient(term, divisor) for term in terms]
        for index, term in enumerate(terms):
            if _goes_into(divisor, term):
                taken = above.with_parts([*terms[:index], each[index], *terms[index + 1 :]])
                yield Misreading(taken, part, above.with_parts(each))
    elif len(terms) == len(divisor.operands) == 2:
        pairs = list(zip(terms, divisor.operands, strict=True))
        if all(_goes_into(below, term) for term, below in pairs):
            yield Misreading(above.with_parts([Quotient(*pair) for pair in pairs]), part)
        for (term, below), other in zip(pairs, reversed(pairs), strict=True):
            if term == below:
                yield Misreading(Quotient(*other), part)
