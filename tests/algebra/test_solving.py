from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from getsmart_core.algebra.exact import symbolic
from getsmart_core.algebra.exact.equations import Y, form_of, gap
from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.algebra.exact.grids import REACH, grid_of, table_of
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.exact.values import value_of
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import Letter, Product, number
from getsmart_core.algebra.tutoring.solving import from_graph, from_table, solved_for_y
from tests.sample_decks import built_in


def sums(terms):
    links = st.lists(st.tuples(st.sampled_from("+−"), terms), min_size=1, max_size=3)
    return links.map(lambda links: "".join(sign + term for sign, term in links).removeprefix("+"))


SIMPLE = st.sampled_from(["x", "y", "2x", "3y", "4", "1", "0,5y", "1,5x", "x/2", "y/3", "(2/3)x", "3/4"])
AROUND = st.sampled_from(["({})", "2({})", "({})/4", "(1/2)({})", "({})·3", "({}):2"])
SIDES = sums(SIMPLE | SIMPLE | st.builds(str.format, AROUND, sums(SIMPLE)))
NUMBERS = st.one_of(
    st.integers(-12, 12), st.fractions(-50, 50, max_denominator=12), st.integers(-(10**7) + 1, 10**7 - 1)
).flatmap(lambda size: st.sampled_from([Fraction(size), Fraction(size) / 100]))
LINES = st.builds(Linear, NUMBERS, NUMBERS)


def check_solving(statement):
    lines = solved_for_y(statement.sides)
    for before, after in pairwise(line.tree for line in lines):
        # Two linear equations are equivalent where one is the other times a number that is not 0.
        times = form_of(gap(after)).y / form_of(gap(before)).y
        assert times != 0
        assert symbolic.proved_equal(Product((number(times), gap(before)), ("·",)), gap(after))
    texts = [one_line(line.tree) for line in lines]
    assert len(set(texts)) == len(texts)
    assert not any(bad in f" {text}" for text in texts for bad in ("+ −", "− −", " 1x", "−1x", " 1y", " 0x"))
    last = Statement(texts[-1])
    assert (last.plain, last.sides.left, last.line) == (True, Y, statement.line)
    return texts


def test_every_purple_equation_is_solved():
    equations = [card.statement for card in built_in("purple").cards if card.finding.shown.way == "equation"]
    assert [len(check_solving(statement)) <= 4 for statement in equations] == [True] * 13


@given(SIDES, SIDES)
def test_any_linear_equation_is_solved(left, right):
    statement = Statement(f"{left} = {right}")
    assume(form_of(gap(statement.sides)).y and not statement.solved)
    check_solving(statement)


@pytest.mark.parametrize(
    "working",
    [
        "(y + 1)/2 = (x − 1)/3; 3(y + 1) = 2(x − 1); 3y + 3 = 2x − 2; 3y = 2x − 5; y = (2/3)x − 5/3",
        "y/2 − (x + 4)/4 = 0; 2y − (x + 4) = 0; 2y − x − 4 = 0; 2y − 4 = x; 2y = x + 4; y = (1/2)x + 2",
        "(y − 1)/(x − 2) = 3; y − 1 = 3(x − 2); y − 1 = 3x − 6; y = 3x − 5",
        "0,5y + 1,5x = 2; 0,5y = −1,5x + 2; y = −3x + 4",
        "y + x² = (x + 1)²; y − 2x = 1; y = 2x + 1",
        "3 + 2x = y; y = 3 + 2x; y = 2x + 3",
        "5 = 2x + y + x; 5 = 3x + y; 3x + y = 5; y = −3x + 5",
    ],
)
def test_a_teachers_equations(working):
    assert "; ".join(check_solving(Statement(working.partition(";")[0]))) == working


@given(LINES, st.integers(1, 3))
def test_the_working_for_any_table_or_graph_is_true(line, level):
    known = {"a": line.a, "b": line.b}
    for lines in (from_table(line, table_of(line, level)), from_graph(line, grid_of(line).points)):
        for each in lines[:-1]:
            assert len({value_of(side, known) for side in each.tree.operands}) == 1
        assert {Letter("a"), Letter("b")} <= {each.tree.left for each in lines}
        assert lines[-1].tree.right == line.tree


@given(LINES)
def test_any_graph_shows_its_intercept_and_one_more_point(line):
    grid = grid_of(line)
    assert grid.points[0][0] == 0 != grid.points[1][0]
    assert grid.lowest < 0 < grid.lowest + 2 * REACH
    for x, y in grid.points:
        across, up = grid.place((x, y))
        assert y == line.at(x)
        assert abs(across) <= REACH
        assert 0 <= up - grid.lowest <= 2 * REACH


@pytest.mark.parametrize(
    ("formula", "across", "up", "readable"),
    [
        ("x/3", 1, 1, True),
        ("x/7 − 2", 7, 1, True),
        ("250x + 1200", 1, 200, True),
        ("−40x + 600", 5, 100, True),
        ("2x + 0,5", 1, Fraction(1, 2), True),
        ("20", 1, 5, True),
        ("3x + 47", 2, 10, False),
    ],
)
def test_a_graphs_scales(formula, across, up, readable):
    grid = grid_of(Statement(formula).line)
    assert (grid.across, grid.up, grid.readable) == (across, up, readable)
