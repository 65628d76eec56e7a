"""The working that a teacher would write to find a line: from an equation, a formula, a table or a graph."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import lcm

from getsmart_core.algebra.exact.equations import (
    Equation,
    Form,
    Y,
    chain,
    cross_multiplied,
    equation,
    form_of,
    gap,
    is_linear,
)
from getsmart_core.algebra.exact.functions import Statement, called
from getsmart_core.algebra.exact.grids import Spot
from getsmart_core.algebra.exact.lines import Linear, Term, amount, joined, sum_of, with_sign
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import (
    BESIDE,
    MINUS,
    PLUS,
    TIMES,
    Brackets,
    Letter,
    Number,
    Product,
    Quotient,
    Sum,
    Tree,
    unbracketed,
    walk,
)
from getsmart_core.algebra.tutoring.working import Done, Note, Step

_A, _B = Letter("a"), Letter("b")


class Action(Done):
    """In finding a line."""

    CARD = "card"
    CROSS_MULTIPLY = "cross-multiply"
    SIMPLIFY = "simplify"
    MULTIPLY_OUT = "multiply-out"
    COLLECT = "collect"
    SWAP = "swap"
    ADD = "add"
    SUBTRACT = "subtract"
    MULTIPLY = "multiply"
    DIVIDE = "divide"
    REWRITE = "rewrite"
    SLOPE = "slope"
    AT_ZERO = "at-zero"
    PUT_IN = "put-in"
    INTERCEPT = "intercept"
    CROSSING = "crossing"
    TRIANGLE = "triangle"
    FLAT = "flat"
    READ_SLOPE = "read-slope"
    READ_INTERCEPT = "read-intercept"
    FUNCTION = "function"

    @property
    def key(self) -> str:
        return f"function.step.{self}"


def solved_for_y(sides: Equation) -> list[Step]:
    """From an equation that is known to be a line, to y = ax + b."""
    decimals = any(isinstance(node, Number) and "." in node.digits for node in walk(sides))
    lines = [Step(sides, Action.CARD)]
    for stage in (_cross_multiply, _make_linear, _clear_fractions, _multiply_out, _collect, _isolate):
        for line in stage(sides, decimals):
            if line.text != lines[-1].text:
                assert isinstance(line.tree, Equation)
                lines.append(line)
                sides = line.tree
    return lines


def from_formula(statement: Statement, simplification: Sequence[Step]) -> list[Step]:
    if not statement.plain:
        name = statement.shown.left
        return [replace(step, line=equation(name, step.tree)) for step in _until_plain(simplification)]
    return [
        Step(equation(_A, amount(statement.line.a)), Action.READ_SLOPE),
        Step(equation(_B, amount(statement.line.b)), Action.READ_INTERCEPT),
        Step(statement.shown, Action.FUNCTION),
    ]


def _until_plain(simplification: Sequence[Step]) -> Iterator[Step]:
    """As far as a line where a and b can be read, and with each term over its own bar on the way."""
    for before, step in zip([None, *simplification], simplification, strict=False):
        match before and before.tree:
            case Quotient(Sum() as above, below) if step.note is Note.SPLIT:
                split = joined([(sign, Quotient(term, below)) for sign, term in _links(above)])
                yield Step(one_line(split), Note.SPLIT)
                step = replace(step, note=Note.SIMPLIFY)
        yield step
        if Statement(step.text).plain:
            return


def from_table(line: Linear, spots: Sequence[Spot]) -> list[Step]:
    start = next((index for index, (x, _) in enumerate(spots[:-1]) if x == 0), 0)
    first, second = spots[start : start + 2]
    lines = [slope_between(line, first, second), *intercept_from(line, first)]
    return [*lines, Step(equation(called(), line.tree), Action.FUNCTION)]


def slope_between(line: Linear, first: Spot, second: Spot) -> Step:
    (x, y), (next_x, next_y) = first, second
    changes = Quotient(_difference(next_y, y), _difference(next_x, x))
    return Step(chain(_A, changes, _ratio(next_y - y, next_x - x), amount(line.a)), Action.SLOPE)


def intercept_from(line: Linear, spot: Spot) -> list[Step]:
    x, y = spot
    if x == 0:
        return [Step(equation(_B, amount(y)), Action.AT_ZERO)]
    put_in = Sum((Product((amount(line.a), amount(x)), (TIMES,)), _B), (PLUS,))
    rest = sum_of([(y, ""), (-line.a * x, "")])
    return [
        Step(equation(amount(y), put_in), Action.PUT_IN),
        Step(chain(_B, rest, amount(line.b)), Action.INTERCEPT),
    ]


def from_graph(line: Linear, spots: Sequence[Spot]) -> list[Step]:
    (x, y), (next_x, next_y) = sorted(spots)
    slope = Step(chain(_A, _ratio(next_y - y, next_x - x), amount(line.a)), Action.TRIANGLE)
    return [
        Step(equation(_B, amount(line.b)), Action.CROSSING),
        slope if line.a else Step(equation(_A, amount(line.a)), Action.FLAT),
        Step(equation(called(), line.tree), Action.FUNCTION),
    ]


def _difference(first: Fraction, second: Fraction) -> Tree:
    return Sum((amount(first, decimals=True), amount(second, decimals=True)), (MINUS,))


def _ratio(rise: Fraction, run: Fraction) -> Tree:
    return Quotient(amount(rise, decimals=True), amount(run, decimals=True))


def _cross_multiply(sides: Equation, decimals: bool) -> Iterator[Step]:
    yield Step(cross_multiplied(sides), Action.CROSS_MULTIPLY)


def _make_linear(sides: Equation, decimals: bool) -> Iterator[Step]:
    """Squares and the like must cancel, and are taken away in one step."""
    if not all(map(is_linear, _on_both_sides(sides))):
        x, y, number = _form(gap(sides))
        yield Step(_written([(y, "y"), (x, "x")], [(-number, "")], decimals), Action.SIMPLIFY)


def _clear_fractions(sides: Equation, decimals: bool) -> Iterator[Step]:
    """Only where y is in a fraction: y + x/2 = 3 is quicker left as it is."""
    fractions = [term for term in _on_both_sides(sides) if _holds(term, Quotient)]
    if any(_form(term).y.denominator > 1 for term in fractions):
        times = Fraction(lcm(*(part.denominator for term in fractions for part in _form(term))))
        scaled = (
            joined([(sign, _scaled(term, times, decimals)) for sign, term in _links(side)])
            for side in sides.operands
        )
        yield Step(equation(*scaled), Action.MULTIPLY, by=amount(times))


def _multiply_out(sides: Equation, decimals: bool) -> Iterator[Step]:
    if any(_holds(term, Sum) for term in _on_both_sides(sides)):
        yield Step(_written(_terms(sides.left), _terms(sides.right), decimals), Action.MULTIPLY_OUT)


def _collect(sides: Equation, decimals: bool) -> Iterator[Step]:
    both = [_terms(side) for side in sides.operands]
    if any(len({letter for _, letter in terms}) < len(terms) for terms in both):
        yield Step(_written(_collected(both[0]), _collected(both[1]), decimals), Action.COLLECT)


def _isolate(sides: Equation, decimals: bool) -> Iterator[Step]:
    """One term at a time leaves the wrong side, and then y loses its coefficient."""
    on_left, on_right = (_form(side).y for side in sides.operands)
    if on_right and (not on_left or on_right > on_left):
        sides = equation(sides.right, sides.left)
        yield Step(sides, Action.SWAP)
    left, right = _terms(sides.left), _terms(sides.right)
    strays = [term for term in right if term[1] == "y"] + [term for term in left if term[1] != "y"]
    for times, letter in strays:
        left = _collected([*left, (-times, letter)])
        right = sorted(_collected([*right, (-times, letter)]), key=lambda term: not term[1])
        action = Action.ADD if times < 0 else Action.SUBTRACT
        yield Step(_written(left, right, decimals), action, by=sum_of([(abs(times), letter)], decimals))
    ((times, _),) = left
    x, _, number = _form(sum_of(right))
    last = equation(Y, sum_of([(x / times, "x"), (number / times, "")], decimals))
    if times == 1:
        yield Step(last, Action.REWRITE)
    else:
        yield Step(last, Action.MULTIPLY if times == -1 else Action.DIVIDE, by=amount(times, decimals))


def _form(tree: Tree) -> Form:
    form = form_of(tree)
    assert form is not None
    return form


def _on_both_sides(sides: Equation) -> list[Tree]:
    return [term for side in sides.operands for _, term in _links(side)]


def _holds(tree: Tree, kind: type[Tree]) -> bool:
    return any(isinstance(node, kind) for node in walk(tree))


def _links(side: Tree) -> list[tuple[str, Tree]]:
    """Each term with its sign, the first too."""
    (_, first), *rest = side.links if isinstance(side, Sum) else [("", side)]
    return [with_sign(first), *rest]


def _scaled(term: Tree, times: Fraction, decimals: bool) -> Tree:
    """A numerator keeps its brackets, so that a minus in front of them gets a step of its own."""
    if not _holds(term, Sum):
        return sum_of([(times * size, letter) for size, letter in _form(term).terms], decimals)
    match term:
        case Quotient(above, Number() as below):
            term, times = above, times / below.value
        case Product((Number() | Quotient() as first, Brackets() as rest), ("" | "·",)):
            if not _holds(first, Sum) and _form(first).number > 0:
                term, times = rest.body, times * _form(first).number
    if times == 1:
        return term
    return Product((amount(times, decimals), term), (BESIDE if isinstance(term, Sum) else TIMES,))


def _terms(side: Tree) -> list[Term]:
    """Multiplied out but not collected, in the order of writing."""
    terms = []
    for sign, term in _links(side):
        inner = unbracketed(term)
        pieces = _terms(inner) if isinstance(inner, Sum) else _in_order(inner)
        terms += [(-times if sign == MINUS else times, letter) for times, letter in pieces]
    return terms


def _in_order(term: Tree) -> list[Term]:
    """3(2 − x) gives 6 before −3x."""
    inner = next((node for node in walk(term) if isinstance(node, Sum)), None)
    parts = [part for _, part in _links(inner)] if inner else []
    letters = [next((node.name for node in walk(part) if isinstance(node, Letter)), "") for part in parts]
    order = [*letters, "x", "y", ""]
    return sorted((each for each in _form(term).terms if each[0]), key=lambda each: order.index(each[1]))


def _collected(terms: list[Term]) -> list[Term]:
    totals: dict[str, Fraction] = {}
    for times, letter in terms:
        totals[letter] = totals.get(letter, Fraction(0)) + times
    return [(times, letter) for letter, times in totals.items() if times]


def _written(left: list[Term], right: list[Term], decimals: bool) -> Equation:
    return equation(sum_of(left, decimals), sum_of(right, decimals))
