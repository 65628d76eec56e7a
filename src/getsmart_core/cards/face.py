"""What a card shows between its corners. A face never changes what the card means."""

from typing import NamedTuple

from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.notation.tree import Tree


class Formula(NamedTuple):
    tree: Tree


class Graph(NamedTuple):
    line: Linear


class ValueTable(NamedTuple):
    line: Linear
    level: int


Face = Formula | Graph | ValueTable
