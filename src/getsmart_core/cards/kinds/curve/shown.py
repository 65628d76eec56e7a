"""A curve as one card shows it, and the x at which that card can be asked for its value."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from zlib import crc32

from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact.curves import Curve, Exponential, Hyperbola, Straight
from getsmart_core.algebra.exact.curves.recognising import NoCurve, curve_of
from getsmart_core.algebra.exact.curves.windows import is_short, plot_of, table_for
from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.algebra.exact.grids import Spot
from getsmart_core.algebra.exact.values import value_of
from getsmart_core.algebra.notation.tree import Power, Tree, has_letters, walk
from getsmart_core.cards.card import Show
from getsmart_core.cards.face import Face, ValueTable
from getsmart_core.cards.kinds.function.slips import way_of

# For a formula. With 0 or 1 there is too little to work out, so those are a last resort.
_XS, _EXPONENTS, _LAST_XS = (-3, -2, 2, 3, 4), (2, 3), (1, 5, 6, 7, 0)


def raises_a_letter(tree: Tree) -> bool:
    return any(isinstance(node, Power) and has_letters(node.exponent) for node in walk(tree))


@dataclass(frozen=True)
class ShownCurve:
    statement: Statement
    show: Show
    level: int

    @cached_property
    def curve(self) -> Curve:
        with suppress(NoCurve):
            return curve_of(self.statement.sides)
        return Straight(self.statement.line)

    @property
    def way(self) -> str:
        return way_of(self.statement, self.show)

    @property
    def name(self) -> str:
        """The function's own, where the card shows it."""
        own = self.show is Show.FORMULA and self.statement.name
        return own if own and own.isalpha() and len(own) == 1 else "f"

    @cached_property
    def formula(self) -> Expression:
        """In x alone: as it is written, or else in its simplest form."""
        return self.statement.formula if self.statement.solved else self.curve.formula

    @property
    def has_x_raised(self) -> bool:
        return raises_a_letter(self.formula.tree)

    @cached_property
    def rows(self) -> tuple[Spot, ...]:
        return tuple(table_for(self.curve, self.level)[:-1])

    @property
    def drawing(self) -> Face:
        return plot_of(self.curve) if self.show is Show.GRAPH else ValueTable(self.rows)

    @cached_property
    def asked_at(self) -> Spot:
        """P1: a marked point of a graph, the row after a table's last, or a small x for a formula."""
        if self.show is Show.GRAPH:
            marked = (spot for spot in plot_of(self.curve).grid.points if spot[0].denominator == 1)
            return max(marked, key=lambda spot: (bool(spot[0]), bool(spot[1]), spot[0]))
        if self.show is Show.TABLE:
            following = table_for(self.curve, self.level)[-1]
            return (
                following
                if is_short(following[1])
                else max(self.rows[::-1], key=lambda row: is_short(row[1]))
            )
        # A text is about amounts, which are not negative.
        usual = tuple(x for x in self._usual_xs() if x > 0 or self.show is not Show.TEXT)
        turn = crc32(self.statement.text.encode()) % len(usual)
        spots = [*map(self.curve.spot, filter(self._has_value, (*usual[turn:], *usual[:turn], *_LAST_XS)))]
        return max(spots, key=lambda spot: is_short(spot[1]))

    def _usual_xs(self) -> tuple[int, ...]:
        if isinstance(self.curve, Hyperbola):
            _, second, third, fourth = (int(x) for x, _ in self.rows)
            return -second, third, -third, fourth
        return _EXPONENTS if isinstance(self.curve, Exponential) else _XS

    def _has_value(self, x: int) -> bool:
        return self.curve.has_value(x) and _has_value_as_written(self.statement, x, self.curve.at(x))

    @property
    def can_be_asked(self) -> bool:
        """(y − x²)/(y − x²) = 2 multiplies out to y = x², where it has no value."""
        return any(map(self._has_value, _LAST_XS))


def _has_value_as_written(statement: Statement, x: int, y: Fraction) -> bool:
    with suppress(ArithmeticError):
        point = {"x": Fraction(x), "y": y}
        return all(value_of(side, point) is not None for side in statement.sides.operands)
    return False
