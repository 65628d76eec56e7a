"""The faces of a curve deck: 13 functions, each as a graph, a table, its simplest formula and another form.

The functions come in families whose members lie a typical slip apart.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, product, zip_longest

from getsmart_core.algebra.exact.curves import (
    SQUARED,
    Curve,
    Exponential,
    Hyperbola,
    Parabola,
    decimal,
    so_many,
)
from getsmart_core.algebra.exact.curves.windows import is_short, plot_of, table_for
from getsmart_core.algebra.exact.equations import X
from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import Power, Tree
from getsmart_core.cards.card import Show
from getsmart_core.cards.kinds.curve.slips import slips_between
from getsmart_core.chance import Chance
from getsmart_core.decks.maker.plans import GROUPS, HARD_CARDS, DeadEnd, Face, Order, fits_a_card

Family = list[Curve]

# For each level that can be ordered. Of a parabola: its a, and how far its vertex is from the y axis.
_STRETCHES = {1: ("1",), 2: ("1", "-1"), 3: ("1", "-1", "2", "-2")}
_SHIFTS = {1: (1, 2), 2: (1, 2, 3), 3: (1, 2, 3)}
_PRODUCTS = {
    1: (2, 3, 4, 6, 8, 12, 16),
    2: (4, 6, 8, 12, 16, 18, 20, 24),
    3: (12, 18, 24, 30, 36, 40, 60, 100),
}
# Start values, each with a change in percent.
_CHANGES = {
    1: ((200, 50), (400, 50), (500, 20), (80, 50)),
    2: ((500, 20), (1000, 20), (400, 50), (2000, 50), (160, 25)),
    3: ((500, 20), (250, 20), (800, 25), (400, 25), (1000, 40), (500, 40)),
}
_SMALL_GROWTHS = (("3", "2"), ("2", "2"), ("2", "1.5"), ("4", "1.5"), ("2", "2.5"))
# Both formulas of a decay are of level 3, and some of those cards must go to other groups.
_MOST_DECAYS = 3


def curve_groups(order: Order, luck: Chance) -> list[list[Face]]:
    families = [_FAMILIES[topic](order.level, luck) for topic in order.topics]
    curves: list[Curve] = []
    for family in filter(None, chain(*zip_longest(*map(luck.shuffled, families)))):
        if len(curves) < GROUPS:
            curves += _joining(family, curves)[: GROUPS - len(curves)]
    if len(curves) < GROUPS:
        raise DeadEnd
    # Decay, vertex forms and factored forms are what level 3 is about.
    by_need = sorted(
        luck.shuffled(curves), key=lambda curve: (not _decays(curve), not isinstance(curve, Parabola))
    )
    hard = by_need[: HARD_CARDS - sum(map(_decays, curves))]
    return [_group(curve, 3 if curve in hard else 2, luck) for curve in curves]


def _joining(family: Family, chosen: list[Curve]) -> list[Curve]:
    """Those that can be shown well, and still have a neighbour when the others are left out."""
    new = [curve for curve in dict.fromkeys(family) if curve not in chosen and _is_plain(curve)]
    too_many = [*filter(_decays, (*chosen, *new))][_MOST_DECAYS:]
    new = [curve for curve in new if curve not in too_many]
    return [one for one in new if any(slips_between(one, other) for other in (*chosen, *new) if other != one)]


def _parabolas(level: int, luck: Chance) -> list[Family]:
    """(x − 2)² with (x + 2)², x² − 4 and 4 − x²; and one with zeros with its mirror images."""
    families: list[Family] = []
    for a, shift in product(map(Fraction, _STRETCHES[level]), _SHIFTS[level]):
        squares, low = [_turning(a, shift, 0), _turning(a, -shift, 0)], -a * shift**2
        families.append([*squares, _turning(a, 0, low), _turning(-a, 0, -low)])
        for half in {1, 2, 3} - {shift}:
            low, side = -a * half**2, luck.pick((shift, -shift))
            families.append([_turning(a, side, low), _turning(a, -side, low), _turning(-a, side, -low)])
    return families


def _turning(a: Fraction, x: int, y: Fraction | int) -> Parabola:
    return Parabola(a, -2 * a * x, a * x * x + y)


def _hyperbolas(level: int, luck: Chance) -> list[Family]:
    return [[Hyperbola(Fraction(k)), Hyperbola(Fraction(-k))] for k in _PRODUCTS[level]]


def _exponentials(level: int, luck: Chance) -> list[Family]:
    """3 · 2^x with 6^x and 2 · 3^x, and a rise of 20 % with a fall of 20 % and a factor of 0,2."""
    families: list[Family] = []
    for start, factor in (map(Fraction, pair) for pair in _SMALL_GROWTHS):
        pairs = ((start, factor), (Fraction(1), start * factor), (factor, start))
        families.append([Exponential(*pair) for pair in pairs if pair[0].denominator == 1])
    for size, change in _CHANGES[level]:
        percents = (100 + change, 100 - change, change)
        families.append([Exponential(Fraction(size), Fraction(percent, 100)) for percent in percents])
    return families


_FAMILIES = {"parabolas": _parabolas, "inverse-proportion": _hyperbolas, "growth": _exponentials}


def _is_plain(curve: Curve) -> bool:
    """Its marked points are on crossings and include any vertex, and its table has short numbers."""
    plot = plot_of(curve)
    turns = plot.turn is not None or not isinstance(curve, Parabola)
    return plot.grid.readable and turns and all(is_short(y) for _, y in table_for(curve, 1)[:-1])


def _decays(curve: Curve) -> bool:
    return isinstance(curve, Exponential) and curve.factor < 1


def _group(curve: Curve, level: int, luck: Chance) -> list[Face]:
    plain, (one, other) = _text(curve.tree), luck.shuffled(("y", "f(x)"))
    forms = (
        text if "=" in text else f"{luck.pick((one, other))} = {text}" for text in _other_forms(curve, level)
    )
    fitting = [
        text for text in forms if not text.endswith(f"= {plain}") and fits_a_card(Statement(text).shown)
    ]
    if not fitting:
        raise DeadEnd
    return [
        Face(f"{one} = {plain}", 1, Show.GRAPH, "graph"),
        Face(f"g(x) = {plain}", 1, Show.TABLE, "table"),
        Face(f"{other} = {plain}", 3 if _decays(curve) else 2, kind="simplest"),
        Face(luck.pick(fitting), level, kind="other"),
    ]


def _text(maths: Tree | Fraction | int) -> str:
    """With a decimal point, since commas part a deck file's columns."""
    return one_line(maths if isinstance(maths, Tree) else decimal(maths), ".")


def _other_forms(curve: Curve, level: int) -> Iterator[str]:
    if isinstance(curve, Parabola):
        return _vertex_and_factors(curve) if level == 3 else _rearranged(curve)
    if isinstance(curve, Hyperbola):
        return _of_hyperbola(curve.k, level)
    assert isinstance(curve, Exponential)
    return _of_exponential(curve, level)


def _plus(number: Fraction) -> str:
    return f" {'+' if number > 0 else '−'} {_text(abs(number))}" if number else ""


def _in_front(number: Fraction) -> str:
    return {1: "", -1: "−"}.get(number.numerator, _text(number))


def _vertex_and_factors(curve: Parabola) -> Iterator[str]:
    (x, y), lead = curve.vertex, _in_front(curve.a)
    if x:
        yield f"{lead}(x{_plus(-x)})²{_plus(y)}"
    if curve.zeros:
        yield lead + "".join(f"(x{_plus(-zero)})" if zero else "x" for zero in sorted(curve.zeros, key=abs))


def _rearranged(curve: Parabola) -> Iterator[str]:
    if curve.b:
        yield f"x({_text(so_many((curve.a, X), (curve.b, None)))}){_plus(curve.c)}"
    if curve.c:
        yield f"y{_plus(-curve.c)} = {_text(so_many((curve.a, Power(X, SQUARED)), (curve.b, X)))}"


def _of_hyperbola(k: Fraction, level: int) -> Iterator[str]:
    if level == 2:
        yield from (f"xy = {_text(k)}", f"{_text(2 * k)}/(2x)", f"{_text(3 * k)}/(3x)")
    else:
        yield from (f"x = {_text(k)}/y", f"2xy{_plus(-2 * k)} = 0", f"{_text(k + 5)}/x − 5/x")


def _of_exponential(curve: Exponential, level: int) -> Iterator[str]:
    start, factor = curve.numbers
    times = "" if start == 1 else f"{_text(start)} · "
    if factor < 1 or (factor < 2 and level == 2):
        yield f"{times}(1{_plus(100 * (factor - 1))} %)^x"
        if factor.numerator == 1:
            yield f"{_text(start)}/{factor.denominator}^x"
    elif level == 3:
        yield f"{_text(start * factor)} · {_text(factor)}^(x − 1)"
        if start % factor == 0:
            yield f"{'' if start == factor else f'{_text(start / factor)} · '}{_text(factor)}^(x + 1)"
    elif start > 1:
        yield from (f"y/{_text(start)} = {_text(factor)}^x", f"{_text(2 * start)} · {_text(factor)}^x/2")
    else:
        yield f"{factor}^(x + 1)/{factor}"
        yield from (
            f"{part}^x · {factor / part}^x" for part in (2, 3) if factor % part == 0 and factor > part
        )
