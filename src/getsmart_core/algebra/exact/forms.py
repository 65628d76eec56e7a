"""The forms in which one finished number can be written."""

from enum import StrEnum
from fractions import Fraction
from math import gcd

from getsmart_core.algebra.exact.answers import decimal_places
from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.tree import MINUS, Mixed, Number, Percent, Quotient, Signed, Tree, number


class Form(StrEnum):
    WHOLE = "whole"
    DECIMAL = "decimal"
    FRACTION = "fraction"
    MIXED = "mixed"
    PERCENT = "percent"


def is_decimal(node: Tree) -> bool:
    return isinstance(node, Number) and "." in node.digits


def is_fraction(node: Tree) -> bool:
    """A bar that comes out even, as in (−12)/3, is a division."""
    return isinstance(node, Quotient) and ((value := constant(node)) is None or value.denominator > 1)


def finished_form(tree: Tree) -> Form | None:
    """None where something is left to work out or to shorten."""
    match tree:
        case Signed(sign, size) if sign == MINUS and not isinstance(size, Signed):
            return finished_form(size)
        case Number(digits):
            return Form.DECIMAL if "." in digits else Form.WHOLE
        case Quotient(Number(above), Number(below)) if (above + below).isdecimal():
            return Form.FRACTION if int(below) > 1 and gcd(int(above), int(below)) == 1 else None
        case Mixed(_, fraction) if finished_form(fraction):
            return Form.MIXED
        case Percent(Number() | Mixed() as body) if finished_form(body):
            return Form.PERCENT
    return None


def in_form(value: Fraction, form: Form) -> Tree:
    """As a fraction in lowest terms, where the value has no such form."""
    if value < 0:
        return Signed(MINUS, in_form(-value, form))
    places = decimal_places(value)
    if form is Form.PERCENT and places is not None:
        return Percent(in_form(100 * value, Form.DECIMAL))
    if form is Form.DECIMAL and places:
        digits = str(value * 10**places).zfill(places + 1)
        return Number(f"{digits[:-places]}.{digits[-places:]}")
    if form is Form.MIXED and value > 1 and value.denominator > 1:
        return Mixed(number(int(value)), number(value % 1))
    return number(value)
