"""An expression as MathML in lines that fit a card."""

from functools import lru_cache
from typing import NamedTuple

from getsmart_core.algebra.notation.tree import Tree
from getsmart_core.cards.breaking import broken
from getsmart_text.mathml import line


class Fitted(NamedTuple):
    """One `<math>` to a line. `width` is the widest line's and `height` the block's, in em."""

    lines: tuple[str, ...]
    width: float
    height: float


@lru_cache(maxsize=1024)
def fit(tree: Tree, ems: float, decimal_sign: str = ",") -> Fitted:
    block = broken(tree, ems)
    return Fitted(tuple(line(each, decimal_sign) for each in block.lines), block.width, block.height)
