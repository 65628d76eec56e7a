"""Every worked line is right by SymPy, and the working ends."""

import subprocess
import sys
from itertools import pairwise

import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from getsmart_core.algebra import NotationError, check_line, worked_lines
from getsmart_core.algebra.exact.symbolic import _translate, proved_equal
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.relations import (
    EveryNumber,
    NoSolution,
    Statement,
    alternatives,
    parse_line,
)
from getsmart_core.algebra.notation.tree import Quotient, Root, number, walk
from getsmart_core.algebra.tutoring.balancing.notes import Balancing, on_both_sides
from getsmart_core.algebra.tutoring.simplifying.factoring import factorised
from getsmart_core.algebra.tutoring.worked import working_of
from tests.algebra.test_simplifying import UNSIGHTLY, joined, schoolbook
from tests.algebra.worked.test_golden_lines import EXERCISES

X = sympy.Symbol("x", real=True)
RELATIONS = {"=": sympy.Eq, "<": sympy.Lt, ">": sympy.Gt, "≤": sympy.Le, "≥": sympy.Ge}
FEW = settings(max_examples=settings().max_examples // 4)

SIZES = st.sampled_from(["2", "3", "4", "6", "10", "0,5", "1,2"])
NUMBERS = SIZES | st.sampled_from(["0", "1", "1/2", "2/3"])
TERMS = st.just("x") | joined("{}x", SIZES) | NUMBERS
SUMS = TERMS | joined("{} {} {}", TERMS, st.sampled_from("+−"), TERMS)
LINEAR = SUMS | joined("{}({})", SIZES, SUMS) | joined("({})/{}", SUMS, SIZES) | joined("({})/(−3)", SUMS)
SIDES = LINEAR | joined("{} + {}", LINEAR, LINEAR) | joined("{} − ({})", LINEAR, LINEAR)
SQUARES = joined("({})²", SUMS) | joined("({})({})", SUMS, SUMS) | joined("{}x² − {}", SIZES, SUMS)
BELOW = st.sampled_from(["x", "2x", "x − 2", "2 − x", "2x − 4"])
EQUATIONS = st.one_of(
    joined("{} {} {}", SIDES, st.sampled_from("==<>≤≥"), SIDES),
    joined("{} {} {}", SQUARES, st.sampled_from("===<≥"), SQUARES | LINEAR),
    joined("({})/({}) = {}", SUMS, BELOW, SUMS | joined("({})/({})", SUMS, BELOW)),
    joined("(x − 2)({})/({}) = {}", SUMS, BELOW, NUMBERS),
)
FOUR_LETTERS = st.sampled_from(["a", "b", "2c", "3d", "ab", "a²", "5", "0,5b", "c/2"])


def formula(tree):
    return _translate(tree, {"x": X})


def excluded(line):
    below = (formula(node.denominator) for node in walk(line) if isinstance(node, Quotient))
    return sympy.FiniteSet(*(zero for each in below for zero in sympy.solve(each, X)))


def by_sympy(line):
    if isinstance(line, NoSolution | EveryNumber):
        return sympy.S.EmptySet if isinstance(line, NoSolution) else sympy.S.Reals

    def holds(sign, left, right):
        gap = sympy.expand(sympy.cancel(formula(left) - formula(right)))
        gap = sympy.numer(sympy.together(gap)) if sign == "=" else gap
        return sympy.solveset(RELATIONS[sign](gap, 0), X, sympy.S.Reals)

    def every(part):
        pairs = zip(part.signs, pairwise(part.parts), strict=True)
        under = (node.radicand for node in walk(part) if isinstance(node, Root))
        real = (holds("≥", radicand, number(0)) for radicand in under)
        return sympy.Intersection(*(holds(sign, *sides) for sign, sides in pairs), *real)

    return sympy.Union(*map(every, alternatives(line))) - excluded(line)


def readable(text):
    try:
        return worked_lines(text)
    except NotationError as error:
        assume(error.cause == "notation.unworked")
        raise


def check(lines):
    assert all(lines)
    assert len(set(lines)) == len(lines)
    first, *rest = map(parse_line, lines)
    if isinstance(first, Statement):
        wanted = by_sympy(first)
        identity = wanted == sympy.S.Reals - excluded(first)
        for line in rest:
            assert by_sympy(line) - (excluded(first) if identity else sympy.S.EmptySet) == wanted, lines
    else:
        assert all(proved_equal(first, line) for line in rest), lines
    assert {check_line(*pair).verdict for pair in pairwise(lines)} <= {"right"}, lines
    assert check_line(lines[0], lines[-1]).finished, lines


@FEW
@given(EQUATIONS)
def test_every_line_of_an_equation_or_inequality_has_its_solutions(text):
    check(readable(text))


@FEW
@given(schoolbook(st.recursive(FOUR_LETTERS, schoolbook, max_leaves=2)))
def test_every_line_of_an_expression_equals_it(text):
    lines = readable(text)
    check(lines)
    assert [line for line in lines[1:] if UNSIGHTLY.search(line)] == []


@FEW
@given(st.data())
def test_any_text_is_worked_or_refused(trees, scribbles, data):
    side = trees.map(one_line) | scribbles
    text = data.draw(side | joined("{}{}{}", side, st.sampled_from("=<≥"), side)).replace("y", "x")
    try:
        lines = worked_lines(text)
    except NotationError:
        return
    assert len(set(lines)) == len(lines) > 0


@pytest.mark.long(every=4)
@pytest.mark.parametrize("text", EXERCISES)
def test_the_golden_exercises_are_right_and_can_be_taken_up_at_any_line(text):
    lines = worked_lines(text)
    check(lines)
    assert worked_lines(lines[-1]) == lines[-1:]
    for line in lines[1:-1]:
        assert check_line(text, worked_lines(line)[-1]).finished


@pytest.mark.parametrize(
    ("exercise", "own"),
    [("5x − 3 = 2x + 9", "5x=2x+12"), ("x/2 + 1/3 + y", "y+2/6+x/2"), ("1/2 + 1/7", "1/7+1/2")],
)
def test_one_step_at_a_time_goes_on_from_a_pupils_own_line(exercise, own):
    reached = [own]
    while steps := working_of(exercise, *reached).steps[1:]:
        assert steps[0].text not in reached
        reached.append(steps[0].text)
    assert reached[1:] == worked_lines(own)[1:]


@pytest.mark.parametrize(
    ("text", "margins"),
    [
        ("5x − 3 = 2x + 9", ["− 2x", "+ 3", ": 3"]),
        ("x/2 = 1 − x", ["· 2", "+ 2x", ": 3"]),
        ("−3x > 6", [": (−3)"]),
        ("3/(x + 1) = 1", ["· (x + 1)", "− 1"]),
        ("x² = 2 − x", ["− 2 + x"]),
    ],
)
def test_what_is_done_to_both_sides_is_noted(text, margins):
    assert [*filter(None, map(on_both_sides, working_of(text).steps))] == margins


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("−2x < 6", Balancing.DIVIDE_AND_TURN),
        ("−x ≥ 6", Balancing.MULTIPLY_AND_TURN),
        ("6 < 2x", Balancing.SWAP_AND_TURN),
    ],
)
def test_a_turned_sign_is_pointed_out(text, note):
    assert working_of(text).steps[1].note is note


@pytest.mark.parametrize(
    ("text", "check"),
    [
        ("3x + 5 = 20", ["3 · 5 + 5 = 15 + 5 = 20", "20", "20 = 20"]),
        ("−2x < 6", ["−2 · (−2) = 4", "6", "4 < 6"]),
        ("x = 3", []),
    ],
)
def test_the_solution_is_put_in(text, check):
    assert [step.text for step in working_of(text).check] == check


def test_a_pupil_who_has_gained_a_solution_is_told_to_strike_it():
    last = working_of("(x² − 4)/(x − 2) = 0", "x² − 4 = 0").steps[-1]
    assert (last.text, last.note) == ("x = −2", Balancing.EXCLUDED)
    assert working_of("x/(x − 3) = 3/(x − 3)", "x = 3").steps[-1].text == "L = ∅"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3x + = 2", "misplaced"), ("x + y = 2", "second-unknown"), ("x³ + x = 1", "unworked")],
)
def test_what_cannot_be_worked_is_refused_with_its_cause(text, cause):
    with pytest.raises(NotationError) as refused:
        worked_lines(text)
    assert refused.value.cause == f"notation.{cause}"


@pytest.mark.parametrize(
    ("text", "factors"),
    [
        ("6x² + x − 2", "(2x − 1)(3x + 2)"),
        ("2x⁴ − 8", "2(x² − 2)(x² + 2)"),
        ("x³ − y³", "(x − y)(x² + xy + y²)"),
        ("x² + 2xy + y² − 1", "(x + y − 1)(x + y + 1)"),
        ("ac + ad − bc − bd", "(a − b)(c + d)"),
        ("x³ + 3x² + 3x + 1", "(x + 1)³"),
        ("x² + 1", "x² + 1"),
    ],
)
def test_factors(text, factors):
    assert one_line(factorised(parse_line(text)).written()) == factors


def test_no_working_loads_sympy():
    program = (
        "import sys; from getsmart_core.algebra import worked_lines; "
        "[worked_lines(text) for text in sys.argv[1:]]; assert 'sympy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program, *EXERCISES[::3]], check=True)
