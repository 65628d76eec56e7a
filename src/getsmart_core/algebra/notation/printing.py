"""Writes a tree as one line of notation, which the parser reads back as the same tree."""

import re

from getsmart_core.algebra.notation.bracketing import tidy
from getsmart_core.algebra.notation.tokens import RAISE, ROOT_SIGNS
from getsmart_core.algebra.notation.tree import (
    DIVIDED,
    Absolute,
    Brackets,
    Chain,
    DieValue,
    Fixed,
    Letter,
    Mixed,
    Number,
    Percent,
    Pi,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Tree,
    walk,
)

THIN_SPACE = "\u2009"
# Side by side, these letters would be read as π, or as the "av" after a percent.
_LIKE_A_WORD = re.compile(r"(?<=(?<![a-z])p)(?=i(?![a-z]))|(?<=%a)(?=v)|(?<=%o)(?=f)")
_LONG_WHOLE = re.compile(r"(?<![0-9.,])[0-9]{5,}")


def grouped(text: str) -> str:
    """With the digits of each long number in threes, as a reader is shown them."""
    return _LONG_WHOLE.sub(lambda long: re.sub(r"\B(?=(?:...)+$)", THIN_SPACE, long[0]), text)


def one_line(tree: Tree, decimal_sign: str = ",") -> str:
    return _write(tidy(tree)).replace(".", decimal_sign)


def _write(tree: Tree) -> str:  # noqa: C901 - a case to each kind of node.
    match tree:
        case Number(text) | Letter(text) | Fixed(text=text):
            return text
        case Pi():
            return "π"
        case Mixed(whole, Quotient(Number(above), Number(below))) if len(above) == 3:
            # 2 100/300 would be read as 2100/300.
            return f"{_write(whole)}\\frac{{{above}}}{{{below}}}"
        case Mixed(whole, fraction):
            return f"{_write(whole)} {_write(fraction)}"
        case Percent(body):
            return f"{_enclose(body, isinstance(body, Quotient))} %"
        case DieValue(_, body):
            return _write(body)
        case Signed(sign, body):
            return sign + _write(body)
        case Chain():
            return _chain(tree)
        case Quotient():
            return _quotient(tree, is_divisor=False)
        case Power(base, exponent):
            raised = _write(exponent)
            is_whole = raised.lstrip("+−").isdecimal()
            after = f"^{_enclose(exponent, not isinstance(exponent, Letter))}"
            return _write(base) + (raised.translate(RAISE) if is_whole else after)
        case Root(radicand, index):
            return ROOT_SIGNS[index] + _enclose(radicand, not isinstance(radicand, Number))
        case Absolute(body):
            # Bars within bars do not show which of them open.
            nested = any(isinstance(node, Absolute) for node in walk(body))
            return f"abs({_write(body)})" if nested else f"|{_write(body)}|"
        case Brackets(body, shape):
            return shape[0] + _write(body) + shape[1]
    raise TypeError(tree)


def _enclose(tree: Tree, needed: bool) -> str:
    return f"({_write(tree)})" if needed else _write(tree)


def _chain(chain: Chain) -> str:
    if isinstance(chain, Product) and chain.implied:
        together = "".join(map(_followed, chain.operands[:-1])) + _write(chain.operands[-1])
        return _LIKE_A_WORD.sub(" ", together)
    text = _write(chain.operands[0])
    for sign, operand in chain.links[1:]:
        written = _quotient(operand, sign == DIVIDED) if isinstance(operand, Quotient) else _write(operand)
        text += f" {sign} {written}"
    return text


def _followed(factor: Tree) -> str:
    if isinstance(factor, Root):
        return f"{ROOT_SIGNS[factor.index]}({_write(factor.radicand)})"
    return _enclose(factor, isinstance(factor, Quotient))


def _quotient(quotient: Quotient, is_divisor: bool) -> str:
    above, below = quotient.numerator, quotient.denominator
    loose = Chain | Signed | Quotient | Mixed | Percent
    bare = isinstance(above, Product) and above.implied and not is_divisor
    numerator = _enclose(above, isinstance(above, loose) and not bare)
    return f"{numerator}/{_enclose(below, isinstance(below, loose))}"
