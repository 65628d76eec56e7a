"""The working that a teacher would write to get from one face of a curve to the others.

A graph or a table leads to the formula. A formula leads to its simplest form, and to the points to look for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from getsmart_core.algebra.exact.curves import (
    SQUARED,
    Curve,
    Exponential,
    Hyperbola,
    Parabola,
    decimal,
    so_many,
)
from getsmart_core.algebra.exact.curves.recognising import slope_and_start
from getsmart_core.algebra.exact.curves.windows import is_short, plot_of
from getsmart_core.algebra.exact.equations import X, Y, chain, equation
from getsmart_core.algebra.exact.functions import called
from getsmart_core.algebra.exact.grids import Spot
from getsmart_core.algebra.exact.lines import amount, joined, sum_of, with_sign
from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.relations import either
from getsmart_core.algebra.notation.tree import (
    BESIDE,
    MINUS,
    PLUS,
    TIMES,
    Brackets,
    Letter,
    Percent,
    Power,
    Product,
    Quotient,
    Sum,
    Tree,
    factors,
    has_letters,
    product,
    rewrite,
    walk,
)
from getsmart_core.algebra.tutoring.evaluating import with_times_signs
from getsmart_core.algebra.tutoring.working import Layout, Note, Pattern, Step, Working
from getsmart_core.cards.card import Show
from getsmart_core.cards.kinds.curve.notes import Doing, over, times, value_at
from getsmart_core.cards.kinds.curve.shown import ShownCurve

_A, _B, _C, _K = map(Letter, "abck")
_ONE = Fraction(1)
_TERMS = (Product((_A, Power(X, SQUARED)), (BESIDE,)), Product((_B, X), (BESIDE,)), _C)
_ANY_PARABOLA = equation(called(), Sum(_TERMS, (PLUS, PLUS)))


def finding(shown: ShownCurve, simplification: Sequence[Step]) -> Working:
    curve = shown.curve
    if shown.show is Show.TABLE:
        steps = (*_from_table(curve, shown.rows), _function(curve))
        return Working(steps, Layout.EQUATIONS, pattern_in(curve, shown.rows))
    if shown.show is Show.GRAPH:
        return Working(_once(_from_graph(curve, plot_of(curve).grid.points)), Layout.EQUATIONS)
    steps = (*from_percent(shown), *_once(_simplified(shown, simplification)), *_landmarks(shown))
    return Working(steps, Layout.EQUATIONS)


def from_percent(shown: ShownCurve) -> Iterator[Step]:
    """A text tells of growth in percent, which must first be made a factor."""
    curve = shown.curve
    if (
        shown.show is Show.TEXT
        and isinstance(curve, Exponential)
        and curve.factor < 2
        and is_short(percent := 100 * abs(curve.factor - 1))
    ):
        change = Sum((decimal(1), Percent(decimal(percent))), (PLUS if curve.factor > 1 else MINUS,))
        yield Step(equation(change, decimal(curve.factor)), Doing.FROM_PERCENT)


def pattern_in(curve: Curve, rows: Sequence[Spot], unknown_at: Fraction | None = None) -> Pattern:
    """What a teacher writes beside a table: its ratios, its products, or its differences and theirs."""
    shown = (*rows, *([] if unknown_at is None else [(unknown_at, None)]))
    if isinstance(curve, Exponential):
        return Pattern(shown, TIMES, ((curve.factor,) * (len(rows) - 1),))
    if isinstance(curve, Hyperbola):
        return Pattern(shown, "", ((curve.k,) * len(rows),))
    first = _differences([y for _, y in rows])
    return Pattern(shown, PLUS, (first, _differences(first)) if isinstance(curve, Parabola) else (first,))


def _differences(values: Sequence[Fraction]) -> tuple[Fraction, ...]:
    return tuple(after - before for before, after in pairwise(values))


def _function(curve: Curve, note: Doing = Doing.FUNCTION) -> Step:
    return Step(equation(called(), curve.tree), note)


def _once(steps: Iterator[Step]) -> tuple[Step, ...]:
    """Without the lines that change nothing."""
    first, *rest = steps
    return first, *(step for before, step in pairwise((first, *rest)) if step.text != before.text)


def _from_table(curve: Curve, rows: Sequence[Spot]) -> Iterator[Step]:
    if isinstance(curve, Parabola):
        yield Step(_ANY_PARABOLA, Doing.SAME_BEND)
        yield Step(chain(_A, over(2 * curve.a, Fraction(2)), amount(curve.a)), Doing.HALF_THE_BEND)
        yield Step(equation(_C, amount(curve.c)), Doing.AT_ZERO)
        taken = [(MINUS if size > 0 else PLUS, amount(abs(size))) for size in (curve.a, curve.c) if size]
        rest = joined([with_sign(decimal(curve.at(1))), *taken])
        yield Step(chain(_B, rest, amount(curve.b)), Doing.AT_ONE)
    else:
        yield from _from_points(curve, rows)


def _from_points(curve: Curve, spots: Sequence[Spot]) -> Iterator[Step]:
    if isinstance(curve, Exponential):
        yield Step(equation(called(), Product((_A, Power(_B, X)), (TIMES,))), Doing.ANY_EXPONENTIAL)
        yield Step(equation(_A, value_at(curve.spot(0)).left, decimal(curve.start)), Doing.START)
        yield Step(chain(_B, over(curve.at(1), curve.start), decimal(curve.factor)), Doing.FACTOR)
    else:
        x, y = spots[-1]
        yield Step(equation(called(), Quotient(_K, X)), Doing.ANY_HYPERBOLA)
        yield Step(equation(_K, times(x, y), decimal(x * y)), Doing.PUT_IN_POINT, by=value_at((x, y)))


def _from_graph(curve: Curve, marked: Sequence[Spot]) -> Iterator[Step]:
    if not isinstance(curve, Parabola):
        yield from (*_from_points(curve, marked), _function(curve))
        return
    zeros, vertex = [*map(curve.spot, curve.zeros)], curve.vertex
    if vertex in marked:
        known, part, rest = [vertex], [Power(_moved(vertex[0]), SQUARED)], vertex[1]
        note, by = Doing.FROM_LOWEST if curve.a > 0 else Doing.FROM_HIGHEST, value_at(vertex)
        yield from _stretched(curve, part, rest, Step("", note, by=by), _other(marked, known))
    elif zeros and {*zeros} <= {*marked}:
        first = Step("", Doing.FROM_ZEROS, by=_zeros(curve))
        yield from _stretched(curve, [*map(_moved, curve.zeros)], Fraction(0), first, _other(marked, zeros))
    else:
        yield from _through_three(curve, marked[:3])


def _moved(by: Fraction) -> Tree:
    """(x − 2)"""
    return Brackets(sum_of([(_ONE, "x"), (-by, "")])) if by else X


def _other(marked: Sequence[Spot], known: Sequence[Spot]) -> Spot:
    return min((spot for spot in marked if spot not in known), key=lambda spot: abs(spot[0]))


def _zeros(curve: Parabola) -> Tree:
    return either(*(equation(X, amount(zero)) for zero in curve.zeros))


def _stretched(
    curve: Parabola, parts: Sequence[Tree], rest: Fraction, first: Step, spot: Spot
) -> Iterator[Step]:
    """The vertex or the zeros give all but a, and one more point gives that."""
    parts = sorted(parts, key=lambda part: part != X)
    with_a = so_many((_ONE, product([_A, *parts], BESIDE)), (rest, None))
    yield replace(first, line=equation(called(), with_a))
    yield Step(equation(decimal(spot[1]), _put(with_a, spot[0])), Doing.PUT_IN_POINT, by=value_at(spot))
    yield Step(equation(_A, amount(curve.a)), Doing.SOLVE)
    lead = [] if abs(curve.a) == 1 else [amount(abs(curve.a))]
    known = so_many((curve.a / abs(curve.a), product([*lead, *parts], BESIDE)), (rest, None))
    yield Step(equation(called(), known), Doing.FUNCTION)
    yield _function(curve, Doing.MULTIPLY_OUT)


def _through_three(curve: Parabola, spots: Sequence[Spot]) -> Iterator[Step]:
    yield Step(_ANY_PARABOLA, Doing.ANY_PARABOLA)
    for x, y in spots:
        line = equation(so_many((x * x, _A), (x, _B), (_ONE, _C)), decimal(y))
        yield Step(line, Doing.PUT_IN_POINT, by=value_at((x, y)))
    yield _function(curve, Doing.SOLVE)


def _put(tree: Tree, x: Fraction) -> Tree:
    return with_times_signs(rewrite(tree, lambda node: decimal(x) if node == X else node))


def _simplified(shown: ShownCurve, simplification: Sequence[Step]) -> Iterator[Step]:
    name, simplest = shown.statement.shown.left, shown.curve.tree
    yield Step(shown.statement.shown, Note.TEXT if shown.show is Show.TEXT else Doing.CARD)
    if not shown.statement.solved:
        yield Step(equation(Y, simplest), Doing.ISOLATE)
    elif shown.has_x_raised:
        split = rewrite(shown.formula.tree, _split)
        yield Step(equation(name, split), Doing.SPLIT_POWER)
        yield Step(equation(name, _worked_out(split)), Doing.WORK_OUT)
        powers = sum(isinstance(node, Power) and node.exponent == X for node in walk(split))
        joined = powers > 1 and isinstance(split, Product)
        yield Step(equation(name, simplest), Doing.SAME_EXPONENT if joined else Doing.WORK_OUT)
    else:
        yield from (replace(step, line=equation(name, step.tree)) for step in simplification[1:])
        yield Step(equation(name, simplest), Note.SIMPLIFY)


def _split(node: Tree) -> Tree:
    """2^(3x + 1) as 2¹ · (2³)^x."""
    if isinstance(node, Product) and {*node.signs} == {TIMES}:
        return product([each for part in node.parts for each in _spread(part)], TIMES)
    if not (isinstance(node, Power) and has_letters(node.exponent)):
        return node
    slope, start = slope_and_start(node.exponent)
    growing = Power(node.base if slope == 1 else Power(node.base, amount(slope)), X)
    return Product((Power(node.base, amount(start)), growing), (TIMES,)) if start else growing


def _spread(part: Tree) -> list[Tree]:
    return [part] if isinstance(part, Product) and part.implied else factors(part)


def _worked_out(tree: Tree) -> Tree:
    """With a number for each largest part that has no x."""
    value = None if has_letters(tree) else constant(tree)
    if value is not None:
        return decimal(value)
    return tree.with_parts([*map(_worked_out, tree.parts)]) if tree.parts else tree


def _landmarks(shown: ShownCurve) -> Iterator[Step]:
    """What the formula says of its graph and its table."""
    curve, name = shown.curve, shown.name
    if isinstance(curve, Parabola):
        if curve.zeros:
            yield Step(_zeros(curve), Doing.ZEROS)
        elif curve.b:
            yield Step(value_at(curve.spot(0), name=name), Doing.CROSSING)
        lowest, highest = (
            (Doing.LOWEST_BETWEEN, Doing.HIGHEST_BETWEEN) if curve.zeros else (Doing.LOWEST, Doing.HIGHEST)
        )
        yield Step(value_at(curve.vertex, name=name), lowest if curve.a > 0 else highest)
    elif isinstance(curve, Exponential):
        yield Step(value_at(curve.spot(0), name=name), Doing.START)
        yield Step(value_at(curve.spot(1), times(curve.start, curve.factor), name=name), Doing.TIMES_FACTOR)
    elif isinstance(curve, Hyperbola):
        spot = plot_of(curve).grid.points[-1]
        yield Step(value_at(spot, over(curve.k, spot[0]), name=name), Doing.A_POINT)
