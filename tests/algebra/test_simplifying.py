import json
import re
from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from getsmart_core.algebra import NotationError, parse
from getsmart_core.algebra.exact.expression import parse_stored
from getsmart_core.algebra.exact.samples import refuted, sample
from getsmart_core.algebra.exact.symbolic import proved_equal
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.tutoring.simplifying import MOST_LINES, simplification, simplified
from getsmart_core.algebra.tutoring.simplifying.simplest import simplest_form
from getsmart_core.algebra.tutoring.working import Note, from_data, to_data
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import load_texts
from tests.sample_decks import NUMBER_DECKS, SOLVING_DECKS, built_in

# What no teacher writes: + −3, 1x, x¹.
UNSIGHTLY = re.compile(r"[+−·:] ?−|(?<![0-9,])1[a-z(]|(?<![⁰¹²³⁴⁵⁶⁷⁸⁹⁻])¹(?![⁰¹²³⁴⁵⁶⁷⁸⁹])")
NEWER = ["25 % av x", "1 1/2 · x", "2πx"]
TERMS = st.sampled_from(["x", "y", "2", "3x", "xy", "x²", "5", "2y", "1", "4x²y", "0,5x", "x/2", *NEWER])


def joined(pattern, *parts):
    return st.tuples(*parts).map(lambda texts: pattern.format(*texts))


def schoolbook(parts):
    two = ["{} + {}", "{} − {}", "{} − ({})", "({})({})", "({})/({})", "({}) : ({})"]
    one = ["({})²", "−({})", "3({})", "({})⁻¹", "({})³"]
    return st.one_of(*(joined(each, parts, parts) for each in two), *(joined(each, parts) for each in one))


def check(steps, card, simplest):
    lines = [step.text for step in steps]
    assert (lines[0], lines[-1]) == (str(card), str(simplest))
    assert len(set(lines)) == len(lines) <= MOST_LINES
    for before, after in pairwise(step.tree for step in steps):
        assert not refuted(sample(before), sample(after)), lines
        assert proved_equal(before, after), lines
    assert from_data(json.loads(json.dumps(to_data(steps)))) == steps


def check_text(text):
    try:
        card = parse(text)
    except NotationError:
        assume(False)
    simplest = simplest_form([card])
    steps = simplification(card, simplest)
    check(steps, card, simplest)
    return steps


@pytest.mark.parametrize(
    "name", [name for name in BUILT_IN if name not in (*NUMBER_DECKS, *SOLVING_DECKS, "curves")]
)
def test_every_built_in_formula_comes_to_its_groups_simplest_form(name):
    deck = built_in(name)
    formulas = [card for card in deck.cards if not card.finding or card.finding.shown.way == "formula"]
    assert formulas
    for card in formulas:
        check(
            deck.steps(card),
            card.statement.formula if card.finding else card.expression,
            deck.simplest[deck.group(card)],
        )
        assert Note.SIMPLIFY not in [step.note for step in deck.steps(card)]


@settings(max_examples=settings().max_examples // 2)
@given(st.data())
def test_any_expression_comes_to_its_simplest_form(trees, data):
    check_text(data.draw(trees.map(one_line)))


@settings(max_examples=settings().max_examples // 2)
@given(schoolbook(st.recursive(TERMS, schoolbook, max_leaves=3)))
def test_a_schoolbook_expression_is_written_as_a_teacher_would(text):
    assert [step.text for step in check_text(text)[1:] if UNSIGHTLY.search(step.text)] == []


@pytest.mark.parametrize(
    ("text", "conditions"),
    [
        ("(x² − 9)/(x + 3)", [("x", "−3")]),
        ("(4x² − 1)/(2x − 1)", [("x", "1/2")]),
        ("(x² − y²)/(x − y)", [("x", "y")]),
        ("6x²y/(4xy)", [("x", "0"), ("y", "0")]),
        ("x⁰", [("x", "0")]),
        ("x²/x⁵", []),
        ("(2x² + 2)/(x² + 1)", []),
        ("(x³ − 2x)/(x² − 2)", [("x² − 2", "0")]),
    ],
)
def test_a_condition_is_given_where_the_result_no_longer_shows_it(text, conditions):
    assert [condition for step in simplified(parse(text).tree) for condition in step.conditions] == conditions


@pytest.mark.parametrize(
    "text", ["(x + y)²⁰", "(x + y + 1)²⁰(x + y + 2)²⁰(x − y + 3)²⁰", "1/((x + y + 1)²⁰(x + y + 2)²⁰ + 1)"]
)
def test_what_is_too_long_to_multiply_out_stands_as_it_is(text):
    card = parse_stored(text)
    assert [step.text for step in simplification(card, simplest_form([card]))] == [text]


def test_the_working_ends_at_the_form_that_is_asked_for():
    assert simplification(parse("√2 + √2"), parse("√8"))[-1].text == "√8"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_note_has_a_short_text(language):
    assert all(len(load_texts(language)(f"simplify.{note}")) <= 24 for note in Note)
