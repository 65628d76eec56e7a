"""Writes a tree as MathML. Only our own markup and escaped text come out, whatever the tree holds."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from getsmart_core.algebra.notation.bracketing import tidy
from getsmart_core.algebra.notation.printing import grouped
from getsmart_core.algebra.notation.tree import (
    OF,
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
    Quotient,
    Root,
    Signed,
    Tree,
)
from getsmart_core.cards.breaking import (
    BAR_OVERHANG,
    MIXED_GAP,
    SIGN_SPACE,
    broken,
    holds_fraction,
    space_around,
)

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def mathml(tree: Tree, decimal_sign: str = ",", of: str = OF) -> str:
    return _Writer(decimal_sign, of).line([("", tidy(tree))])


class _Writer(NamedTuple):
    decimal_sign: str
    of: str

    def line(self, links: Iterable[tuple[str, Tree]]) -> str:
        """One line of a broken expression: tidy operands, each with the sign in front of it."""
        return f"<math>{self.chain(links)}</math>"

    def chain(self, links: Iterable[tuple[str, Tree]]) -> str:
        markup = ""
        for sign, operand in links:
            if sign:
                space = space_around(sign)
                markup += _sign(self.of if sign == OF else sign, "infix", space if markup else 0, space)
            markup += self.element(operand)
        return markup

    def element(self, tree: Tree) -> str:  # noqa: C901 - a case to each kind of node.
        """Always exactly one element, as the children of mfrac and msup must be."""
        match tree:
            case Number(digits):
                return f"<mn>{_escape(grouped(digits).replace('.', self.decimal_sign))}</mn>"
            case Letter(name):
                return f"<mi>{_escape(name)}</mi>"
            case Fixed(text=text):
                return f"<mtext>{_escape(text)}</mtext>"
            case Pi():
                return "<mi>π</mi>"
            case Mixed(whole, fraction):
                gap = f'<mspace width="{MIXED_GAP}em"></mspace>'
                return f"<mrow>{self.element(whole)}{gap}{self.element(fraction)}</mrow>"
            case Percent(body):
                return f"<mrow>{self.element(body)}{_sign('%', 'postfix', SIGN_SPACE, 0)}</mrow>"
            case DieValue(die, body):
                return f'<mrow class="die-{_escape(die)}">{self.element(body)}</mrow>'
            case Signed(sign, body):
                return f"<mrow>{_sign(sign, 'prefix', 0, 0)}{self.element(body)}</mrow>"
            case Chain():
                return f"<mrow>{self.chain(tree.links)}</mrow>"
            case Quotient():
                return self.fraction(tree)
            case Power():
                return self.power(tree)
            case Root():
                return self.root(tree)
            case Absolute(body):
                return self.fenced(body, "||")
            case Brackets(body, shape):
                return self.fenced(body, shape)
        raise TypeError(tree)

    def fraction(self, quotient: Quotient) -> str:
        parts = [self.element(part) for part in quotient.parts]
        if any(map(holds_fraction, quotient.parts)):
            space = f'<mspace width="{BAR_OVERHANG}em"></mspace>'
            parts = [f"<mrow>{space}{part}{space}</mrow>" for part in parts]
        return f"<mfrac>{''.join(parts)}</mfrac>"

    def power(self, power: Power) -> str:
        raised = self.element(power.exponent)
        if holds_fraction(power.exponent):
            # Lifted further than a browser would, or 8 to the power ⅓ looks like the mixed number 8⅓.
            raised = f'<mrow>{raised}<mspace depth="0.85em"></mspace></mrow>'
        return f"<msup>{self.element(power.base)}{raised}</msup>"

    def root(self, root: Root) -> str:
        if root.index == 2:
            return f"<msqrt>{self.element(root.radicand)}</msqrt>"
        return f"<mroot>{self.element(root.radicand)}<mn>{root.index:d}</mn></mroot>"

    def fenced(self, body: Tree, shape: str) -> str:
        stretchy = "true" if holds_fraction(body) else "false"
        left, right = (
            f'<mo stretchy="{stretchy}" lspace="0" rspace="0">{_escape(fence)}</mo>' for fence in shape
        )
        return f"<mrow>{left}{self.element(body)}{right}</mrow>"


def _sign(sign: str, form: str, before: float, after: float) -> str:
    return f'<mo form="{form}" lspace="{before}em" rspace="{after}em">{_escape(sign)}</mo>'


def _escape(text: str) -> str:
    return text.translate(_ESCAPES)


class Fitted(NamedTuple):
    """One `<math>` to a line. `width` is the widest line's and `height` the block's, in em."""

    lines: tuple[str, ...]
    width: float
    height: float


@lru_cache(maxsize=256)
def fit(tree: Tree, ems: float, decimal_sign: str = ",", of: str = OF) -> Fitted:
    """In lines no wider than `ems`, where it can be broken."""
    block = broken(tree, ems)
    return Fitted(tuple(map(_Writer(decimal_sign, of).line, block.lines)), block.width, block.height)
