"""Hints, worked steps and the number line, as HTML."""

import csv
import re
from fractions import Fraction
from itertools import pairwise

import htpy as h
import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder import ROOT
from getsmart_app.pages.teacher.results.overview import overview_screen
from getsmart_app.teaching.comparing import mix_up, two_unequal, why
from getsmart_app.teaching.hints import hint_after, slip_title
from getsmart_app.teaching.number_line import NEAREST, WIDTH, number_line
from getsmart_app.teaching.steps import steps
from getsmart_core.algebra import parse
from getsmart_core.algebra.tutoring.diagnosis import EXAMPLES
from getsmart_core.algebra.tutoring.simplifying import simplified
from getsmart_core.cards.card import Rank, Suit
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.cards.question import Throw, Value
from getsmart_core.classroom.overview import overview
from getsmart_core.play.comparing import compared
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import load_texts
from tests.algebra.slips.number_slips import NUMBER_SLIPS
from tests.classroom.classroom import made_up
from tests.sample_decks import built_in

with (ROOT / "tests/algebra/answers.tsv").open(encoding="utf-8") as table:
    SLIPPED = {row["slip"]: row for row in csv.DictReader(table, delimiter="\t") if row["slip"]}
for text, answer, slip in NUMBER_SLIPS:
    SLIPPED.setdefault(slip, {"expression": text, "x": 0, "y": 0, "answer": answer})
EN = load_texts("en")


def read(html):
    marked = re.sub(r"</msup>", "^", str(html))
    return re.sub(r"<[^>]*>", "", marked)


def card(text):
    return ExpressionCard(Suit.SPADES, Rank.FOUR, text)


def hint(text, x, y, given, texts=EN):
    return read(hint_after(texts, Value(parse(text), Throw(int(x), int(y))), given))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("slip", EXAMPLES)
def test_a_hint_is_maths_and_then_a_few_words_and_keeps_the_result_back(language, slip):
    texts, row = load_texts(language), SLIPPED[slip]
    words = texts(f"hint.{slip}")
    shown = hint(row["expression"], row["x"], row["y"], row["answer"], texts)
    assert shown.endswith(f" {words}")
    assert len(words.split()) <= 12
    # One line at the table, under the maths.
    assert len(words) <= 42
    value = str(parse(row["expression"]).value(int(row["x"]), int(row["y"]))).replace("-", "−")
    assert value not in re.split("[=≠]", shown.removesuffix(f" {words}"))
    assert read(slip_title(texts, slip)).count("≠") == 1


@pytest.mark.parametrize(
    ("text", "x", "y", "given", "maths"),
    [
        ("x² − 3y", -3, 4, "-21", "(−3)2^=(−3)·(−3) "),
        ("x² + y²", 4, -5, "-9", "(−5)2^=(−5)·(−5) "),
        ("x³ + y³", 0, 5, "15", "53^=5·5·5 "),
        ("1 + 3a", 5, 1, "36", "3a=3·5 "),
        ("x − y", 5, -3, "2", "5−(−3)=5+3 "),
        ("a − b", 7, 3, "-4", "a=7, b=3 "),
        ("1/2 + 1/3", 0, 0, "2/5", "12+13=36+26 "),
        ("−9 + 4", 0, 0, "-13", "−9+4=−(9−4) "),
        ("−9 + 4", 0, 0, "977", "Number line"),
        ("7 · 8", 0, 0, "", "Estimate first"),
        ("xy", 6, 7, "977", "Put in:6·7"),
        ("xy", 6, 7, "-", "Put in:6·7"),
    ],
)
def test_a_hint_has_the_pupils_own_numbers(text, x, y, given, maths):
    assert hint(text, x, y, given).startswith(maths)


def test_a_hint_too_long_for_its_place_gives_the_general_example():
    assert hint("1000(x + 2000 + 3000y + 4000)", 1, 1, "10000").startswith("3(x+2)≠3x+2 ")


def test_a_false_match_is_explained_with_the_cards_letters():
    assert read(mix_up(EN, card("2a"), card("a²"))).startswith("a2^=a·a ")
    assert read(mix_up(EN, card("2a"), card("2b"))).startswith("a≠b ")
    assert mix_up(EN, card("x²y²"), card("x − y")) is None


def test_steps_carry_their_notes_and_conditions():
    fraction = card("(x² − 9)/(x + 3)")
    shown = read(steps(EN, fraction.working(simplified(fraction.tree))))
    assert shown.endswith("Factorise=x−3Cancelfor x≠−3")


def test_unequal_cards_show_both_simplest_forms_and_a_throw():
    shown = read(two_unequal(EN, [parse("x · x"), parse("x + x")], [parse("x²"), parse("2x")]))
    assert shown == "x·x=x2^x+x=2xTry x=332^=92·3=69≠6, so the cards are not equal."


@pytest.mark.parametrize(
    ("codes", "forms"),
    [
        ("6C AD", "0.6≠0.75"),
        ("AH AS", "2≠0.2"),
        ("5H AS", "0.2=0.2"),
        ("KH 6S", "120≠14"),
        ("6C 8D", "35≠13"),
    ],
)
def test_two_numbers_are_compared_in_one_form_that_follows_the_cards(codes, forms):
    deck = built_in("fractions")
    comparison = compared(deck, *deck.coded(codes.split()))
    assert read(why(EN, comparison, taken_as_equal=False)).endswith(f":{forms}")


def test_unequal_numbers_give_each_value_once():
    shown = read(two_unequal(EN, [parse("0.6"), parse("75 %")], [parse("0.6"), parse("0.75")]))
    assert "".join(shown.split()) == "0.675%=0.750.6≠0.75,sothecardsarenotequal."


VALUES = st.integers(-12, 12).map(Fraction) | st.fractions(-10_000, 10_000, max_denominator=100)


@given(VALUES | st.integers(-(10**40), 10**40).map(Fraction), VALUES)
def test_the_number_line_keeps_order_and_nothing_overlaps(own, other):
    svg = str(number_line(EN, own, other))
    zero, *dots = map(int, re.findall(r'(?:"zero" x|cx)="(\d+)"', svg))
    places = sorted({(0, zero), *zip((other, own), dots, strict=True)})
    assert len(places) == len({0, own, other})
    assert all(right - left >= NEAREST for (_, left), (_, right) in pairwise(places))
    boxes = [map(int, box) for box in re.findall(r'<rect x="(-?\d+)" y="1" width="(\d+)"', svg)]
    labels = sorted({(value, x, x + width) for value, (x, width) in zip((other, own), boxes, strict=True)})
    edges = [0, *(edge for _, *both in labels for edge in both), WIDTH]
    assert edges == sorted(edges)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_teachers_overview_names_any_slip(language):
    texts = load_texts(language)
    for slip in EXAMPLES:
        shown = overview_screen(texts, overview([made_up(slips={slip: 2})], {}), on_paper=False)
        assert str(h.b[texts(f"slip.{slip}")]) in str(h.fragment[shown])


def test_a_number_line_stands_under_the_line_that_it_leads_to():
    card = next(card for card in built_in("integers").cards if str(card.expression) == "−1 + 7 − 4")
    rows = re.findall(r"<li[^>]*>", str(steps(load_texts("nb"), card.working(()))))
    assert rows == ["<li>", "<li>", '<li class="figure">', "<li>"]
