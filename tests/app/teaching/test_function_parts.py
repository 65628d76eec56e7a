"""Function cards on the page. Running this module writes the golden working anew."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markupsafe import Markup

from getsmart_app.faces.faces import face, in_a_line
from getsmart_app.teaching.hints import hint, hint_after
from getsmart_app.teaching.steps import steps
from getsmart_core.algebra.exact import symbolic
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.tutoring.solving import Action
from getsmart_core.cards.card import Rank, Show, Suit
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.cards.kinds.function.slips import LINE_SLIPS
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import load_texts
from tests.sample_decks import built_in, deck_of

GOLDEN = Path(__file__).with_name("golden_function_steps.txt")
ENGLISH = load_texts("en")


def card(text, show="formula", level=1):
    return FunctionCard(Suit.SPADES, Rank.FOUR, text, Show(show), level)


def drawn(node):
    return ElementTree.fromstring(str(node))


def read(node):
    return "".join(drawn(node).itertext())


def function_hint(texts, shown, given):
    return hint_after(texts, shown.finding, f"{given.a};{given.b}")


def all_working():
    deck = built_in("purple")
    for each in deck.cards:
        yield f"{each.code}, {each.finding.shown.way}: {each.written}\n"
        notes = re.findall("<small>(.*?)</small>", str(steps(ENGLISH, each.working(deck.steps(each)))))
        for step, words in zip(each.working(deck.steps(each)).steps, notes, strict=True):
            yield f"    {step.text:<44}{Markup(words).striptags()}\n"


def test_the_working_of_the_purple_deck_is_as_it_was_read():
    assert "".join(all_working()) == GOLDEN.read_text("utf-8")


def test_a_formulas_working_is_equal_all_the_way_to_its_line():
    deck = built_in("purple")
    for each in (each for each in deck.cards if each.topic == "formulas"):
        lines = [step.tree.right for step in each.working(deck.steps(each)).steps]
        assert all(symbolic.proved_equal(line, each.statement.formula.tree) for line in lines)
        assert len(set(lines)) == len(lines)
        assert lines[-1] == each.function.tree


def test_a_formulas_working_keeps_its_decimals_and_its_conditions():
    deck = deck_of("K(x) = 0,5x + x", "y = (x² − 1)/(x − 1)", *["x"] * 6)
    first, second = (read(steps(ENGLISH, each.working(deck.steps(each)))) for each in deck.cards[:2])
    assert first.endswith("K(x)=1.5xCollect like terms")
    assert second.endswith("for x ≠ 1")


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_working_is_drawn_and_has_its_words(language):
    texts, deck = load_texts(language), built_in("purple")
    assert all(texts.get(f"function.step.{action}") for action in Action)
    for each in deck.cards:
        shown = drawn(steps(texts, each.working(deck.steps(each))))
        sloping_graph = each.show is Show.GRAPH and each.function.a != 0
        assert (shown.find(".//path[@class='triangle']") is not None) == sloping_graph


@pytest.mark.parametrize("text", ["2 − x/2", "250x + 1200", "x/7 − 2", "20", "3x + 47"])
def test_a_graphs_line_agrees_with_the_numbers_on_its_axes(text):
    graph = card(text, "graph")
    svg = drawn(face(ENGLISH, graph))

    def scale(kind, coordinate):
        labels = [label for label in svg.iter("text") if kind in label.get("class").split()]
        (only,) = {Fraction(each.text.replace("−", "-")) / Fraction(each.get(coordinate)) for each in labels}
        return only

    ends = [Fraction(each) for each in re.findall(r"-?[\d.]+", svg.find(".//path[@class='plot']").get("d"))]
    for x, y in (ends[:2], ends[2:]):
        assert y * scale("up", "y") == graph.function.at(x * scale("across", "x"))


def test_a_graph_or_a_table_keeps_its_formula_back():
    assert face(ENGLISH, card("y = 2x + 3", "graph")) == face(ENGLISH, card("2y − 4x = 6", "graph"))
    svg = drawn(face(ENGLISH, card("y = 2x + 3", "graph")))[0]
    assert svg.get("aria-label") == (
        "A straight line through the point where x is 0 and y is 3 and the point where x is 1 and y is 5"
    )
    assert in_a_line(ENGLISH, card("y = 2x + 3", "table")) == "the table on 4♠"
    for each in built_in("purple").cards:
        if each.show is not Show.FORMULA:
            assert not re.search(r"<math|[\d)][x𝑥]|[x𝑥] ?[+−]", Markup(face(ENGLISH, each)))


def test_points_that_no_grid_holds_are_written_out():
    assert read(face(load_texts("nb"), card("3x + 47,5", "graph"))).endswith("(0; 47,5)(4; 59,5)")


@pytest.mark.parametrize(
    ("level", "cells"), [(1, "0 3 1 5 2 7 3 9"), (2, "−2 −1 0 3 2 7 4 11"), (3, "2 7 4 11 6 15 8 19")]
)
def test_a_table_is_harder_at_each_level(level, cells):
    table = drawn(face(ENGLISH, card("2x + 3", "table", level)))
    assert " ".join(cell.text for cell in table.iter("td")) == cells


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("2y − 4x = 6", ["2y−4x=6"]),
        ("2(x + y) = 2x + 4", ["2(x+y)", "=2x+4"]),
        ("K(x) = 250x + 1200", ["K(x)=", "250x+1200"]),
        ("y = (x + 1)² − x² − 4", ["y=(x+1)2", "−x2−4"]),
    ],
)
def test_where_a_function_is_broken(text, lines):
    assert ["".join(line.itertext()) for line in drawn(face(ENGLISH, card(text))).iter("math")] == lines


def test_a_hint_has_the_pupils_numbers_and_then_the_slip():
    graph = card("2x + 3", "graph")
    assert read(function_hint(ENGLISH, graph, Linear(-2, 3))) == (
        "a=−2? That gives a falling line. Does this one fall?"
    )
    assert read(function_hint(ENGLISH, graph, Linear(7, -1))).startswith("f(x)=7x−1? Where does it cross")
    assert read(hint(ENGLISH, graph.mix_up(card("3 − 2x")))) == "One line rises, and the other falls."
    assert graph.mix_up(card("7x")) is None


def test_a_slip_in_simplifying_gets_the_hint_of_any_expression():
    formula = card("5 − (x + 3)")
    given = function_hint(ENGLISH, formula, Linear(-1, 8))
    assert ENGLISH("hint.bracket-first-term") in read(given)
    assert str(hint(ENGLISH, card("8 − x", "graph").mix_up(formula))) == given


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_slip_has_short_words_on_every_card(language):
    texts = load_texts(language)
    for each, (name, slip) in product(built_in("purple").cards, LINE_SLIPS.items()):
        assert texts(f"slip.{name}")
        assert len(texts(f"function.match.{name}").split()) <= 12
        for given in (*slip(each.finding.shown, each.function), Linear(99, 99)):
            assert 0 < len([*drawn(function_hint(texts, each, given)).itertext()][-1].split()) <= 12


if __name__ == "__main__":
    GOLDEN.write_text("".join(all_working()), "utf-8")
