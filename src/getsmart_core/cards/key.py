"""The value of a group of number cards, as a teacher's answer key would give it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from getsmart_core.algebra.exact.answers import decimal_places
from getsmart_core.algebra.exact.forms import Form, in_form, is_decimal, is_fraction
from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import (
    MINUS,
    TIMES,
    Mixed,
    Number,
    Percent,
    Power,
    Product,
    Signed,
    Tree,
    number,
    walk,
)

# A longer number is not taken in at a glance.
_MOST_DIGITS = 7
_TEN = Number("10")


def as_in_a_key(value: Fraction, cards: Sequence[Tree]) -> Tree:
    """In the form that most of the cards use. A long number gives way to a power or to standard form."""
    votes = Counter(filter(None, map(_form_of, cards)))
    plain = in_form(value, max((Form.FRACTION, Form.DECIMAL, Form.MIXED), key=votes.__getitem__))
    if _longest(plain) <= _MOST_DIGITS:
        return plain
    sizes = [*_powers(abs(value), cards), *_standard_form(abs(value))]
    short = [Signed(MINUS, size) if value < 0 else size for size in sizes if _longest(size) <= _MOST_DIGITS]
    if short or _longest(plain) <= 2 * _MOST_DIGITS:
        return next(iter(short), plain)
    return min((*cards, plain), key=lambda tree: len(one_line(tree)))


def _form_of(card: Tree) -> Form | None:
    nodes = list(walk(card))
    if any(isinstance(node, Mixed) for node in nodes):
        return Form.MIXED
    tens = any(isinstance(node, Power) and node.base == _TEN for node in nodes)
    if tens or any(is_decimal(node) or isinstance(node, Percent) for node in nodes):
        return Form.DECIMAL
    return Form.FRACTION if any(map(is_fraction, nodes)) else None


def _longest(tree: Tree) -> int:
    return max(len(node.digits.replace(".", "")) for node in walk(tree) if isinstance(node, Number))


def _powers(size: Fraction, cards: Sequence[Tree]) -> Iterator[Tree]:
    """Of a base that one of the cards has, the smallest first."""
    bases = {constant(node.base) for card in cards for node in walk(card) if isinstance(node, Power)}
    for base in sorted({abs(base) for base in bases if base} - {1}):
        for step, sign in ((base, 1), (1 / base, -1)):
            power, times = step, 1
            while power.numerator + power.denominator < size.numerator + size.denominator:
                power, times = power * step, times + 1
            if power == size:
                yield Power(number(base), number(sign * times))


def _standard_form(size: Fraction) -> Iterator[Tree]:
    places = decimal_places(size)
    if places is not None and (times := len(str(size * 10**places)) - 1 - places):
        front, power = in_form(size / Fraction(10) ** times, Form.DECIMAL), Power(_TEN, number(times))
        yield power if front == number(1) else Product((front, power), (TIMES,))
