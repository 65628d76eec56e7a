import random
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from getsmart_core.algebra import NotationError, check_line
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.relations import line_text, parse_line
from getsmart_core.algebra.tutoring.numbering import SLIP_AT
from getsmart_core.algebra.tutoring.slips import equations
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import load_texts

ROWS = [
    row.split("  |  ")
    for row in Path(__file__).with_name("lines.txt").read_text("utf-8").splitlines()
    if not row.startswith("#")
]
OF_LINES = [slip for slip in SLIP_AT.values() if slip in vars(equations).values()]


def outcome(line):
    said = (
        line.verdict,
        line.side,
        line.slip,
        line.reason and line.reason.cause,
        line.finished and "finished",
    )
    return " ".join(filter(None, said))


@pytest.mark.parametrize(("before", "after", "expected"), ROWS)
def test_a_line(before, after, expected):
    line = check_line(before, after)
    assert outcome(line) == expected
    if line.reason:
        assert all(load_texts(language).fault(line.reason) for language in LANGUAGES)


@pytest.mark.parametrize("slip", OF_LINES)
def test_every_slip_has_a_case_and_a_short_hint_with_no_number(slip):
    assert any(slip in expected.split() for *_, expected in ROWS)
    for language in LANGUAGES:
        hint = load_texts(language)(f"hint.{slip}")
        assert len(hint.split()) <= 12
        assert len(hint) <= 42
        assert not re.search(r"[0-9{]", hint)


FINISHED = (
    "0; −3/4; (−3)/4; 1 1/3; 2,50; 25 %; 3π; 2√2; (1 + √5)/2; 6,02·10²³; x; −x; 2 − x; 3x/4; (3/4)x; 0,5xy²; "
)
FINISHED += "1/(16x⁸); −2a/b; (x + 1)/2; (x + 1)/(x(x − 1)²); |x|; 3 = x; x ≥ −1/2; x = ±√2; 0 = 3; 0 < 1"
UNFINISHED = (
    "−0; 6/8; 3/1; 3/(−4); 2³; 1 + 2; √8; √2·√3; 60,2·10²²; 1x; 0x; x¹; x + 0; xx; x + x; xy + yx; x⁻²; "
)
UNFINISHED += "2·3x; x + (−2); 2(x + 1); 2x/4; x²/x; x/1; (2x + 2)/4; (x² − y²)/(x + y); (x/2 + 1)/3; √(x³); "
UNFINISHED += "−x = 3; x = x; x = 6/2; 2x = 1; 1 + 2 = 3; x = ±0; x < 1 ∨ x < 2"


@pytest.mark.parametrize("text", FINISHED.split("; "))
def test_finished(text):
    assert check_line(text, text).finished


@pytest.mark.parametrize("text", UNFINISHED.split("; "))
def test_unfinished(text):
    assert not check_line(text, text).finished


def test_only_numbers_for_which_the_first_line_has_a_meaning_count():
    first = "(x² − 4)/(x − 2) = 0"
    assert outcome(check_line("x² = 4", "x = −2")) == "wrong root-lost finished"
    assert outcome(check_line("x² = 4", "x = −2", first)) == "right finished"
    assert outcome(check_line("x² = 4", "x = ±2", first)) == "right"


def test_a_first_line_that_cannot_be_read_raises():
    with pytest.raises(NotationError):
        check_line("3x + = 5", "x = 1")


def test_stray_numbers_seldom_get_a_slip(sample):
    luck, slips = random.Random(1), []
    for _ in range(sample(100, 1500)):
        a, b, x = (luck.choice((-1, 1)) * luck.randint(2, 12) for _ in range(3))
        stray = luck.choice((-1, 1)) * luck.randint(1, 40)
        before = f"{a}x + ({b}) = {a * x + b}"
        after = luck.choice((f"{a}x = {a * x + stray}", f"x = {x + stray}"))
        slips.append(check_line(before, after).slip)
    assert sum(map(bool, slips)) <= 0.05 * len(slips)


@pytest.mark.parametrize(
    "text",
    [
        "+".join(f"|x-{n}|" for n in range(1, 20)) + "=1",
        "+".join(f"√(x+{n})" for n in range(1, 9)) + "=30",
        "+".join(f"1/(x+{n})" for n in range(1, 16)) + "=1",
        "(x + 1)^100 = 2",
    ],
)
def test_what_would_take_long_is_unreadable(text):
    assert check_line("x = 1", text).verdict == "unreadable"


@given(st.data())
def test_no_text_crashes(scribbles, data):
    joints = st.sampled_from(["=", "=", "<", ">=", " eller x=", "∨", "±", "=±", "\\leq", ",", ""])
    text = "".join(data.draw(part) for part in (scribbles, joints, scribbles, joints))
    for before in ("3x + 5 = 20", "x + y"):
        line = check_line(before, text)
        assert (line.verdict == "unreadable") == bool(line.reason)
    with suppress(NotationError):
        assert parse_line(line_text(parse_line(text))) == parse_line(text)


@given(st.data(), st.sampled_from(["=", "<", "≥", "−"]))
def test_any_line_follows_from_itself_and_any_other_gets_a_verdict(trees, data, sign):
    left, right, other = (one_line(data.draw(trees)).replace("y", "x") for _ in range(3))
    before = f"{left} {sign} ({right})"
    try:
        same = check_line(before, f"({left}) + 1 {sign} ({right}) + {int(sign != '−')}")
    except NotationError:
        assume(False)
    assert same.verdict in (("right", "unreadable") if sign != "−" else ("wrong", "unreadable"))
    line = check_line(before, f"{left} {sign} ({other})")
    assert line.verdict == "wrong" or not (line.side or line.slip)


def test_it_never_loads_sympy():
    script = """
import sys
from getsmart_core.algebra import check_line
assert check_line("√(8x²y)", "2|x|√(2y)").verdict == "right" and check_line("x² = 2", "x = √2").slip
assert "sympy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("before", "after", "verdict", "finished"),
    [
        ("2x = 6", "x = 6/2 = 3", "right", True),
        ("2x = 6", "x = 6/2 = 4", "wrong", True),
        ("2x = 6", "x = 6/3 = 3", "wrong", False),
        ("2x = 6", "x = 6/2 = 8/2 = 3", "wrong", False),
        ("2x + 1 = 7", "2x = 7 − 1 = 6", "right", False),
        ("2x <= 6", "x <= 6/2 = 3", "right", True),
        ("3x = 1", "x = 1/3 ≈ 0,33", "inexact", True),
        ("x² = 9", "x = ±√9 = ±3", "right", True),
        ("x² = 9", "x = 6/2 = 3 eller x = −3", "right", True),
        ("x = 6/2 = 3", "3 = x", "right", True),
        ("2x + 3x = 10", "2x + 3x = 5x = 10", "unreadable", False),
        ("2 + 4", "6 = 6 = 6", "unreadable", False),
        *(("x² = 9", f"L = {{{both}}}", "right", True) for both in ("−3, 3", "-3,3", "3; −3", "±3", "3,-3")),
        ("t² = 9", "L = {3}", "wrong", True),
        ("2t = 6", "L = {3}", "right", True),
        ("2t = 6", "t ∈ {3}", "right", True),
        ("2t = 6", "x ∈ {3}", "unreadable", False),
        ("2x = 3", "L = {1,5}", "right", True),
        ("(x − 1)(x − 5) = 0", "L = {1,5}", "right", True),
        ("4x² = 9", "L = {−1,5, 1,5}", "right", True),
        ("x = x + 1", "L = Ø", "right", True),
        ("2x = 6", "L = Ø", "wrong", True),
        ("L = {−3, 3}", "t = ±3", "right", True),
    ],
)
def test_a_pupils_shorthand_is_read_and_each_of_its_steps_judged(before, after, verdict, finished):
    line = check_line(before, after)
    assert (line.verdict, line.finished) == (verdict, finished)
