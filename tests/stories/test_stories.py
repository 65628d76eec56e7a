"""The deck of stories, read as a pupil reads it: from the words and the pictures alone."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product
from xml.etree import ElementTree

import htpy as h
import pytest

from getsmart_app.faces.faces import face
from getsmart_app.teaching.steps import note_of
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.tutoring.working import Layout
from getsmart_core.cards.card import Rank, Show, Suit
from getsmart_core.cards.kinds.function.card import StoryCard
from getsmart_core.cards.kinds.function.stories import left_to_find, numbers_in
from getsmart_core.cards.kinds.function.windows import window_of
from getsmart_core.games.function_war.rules import x_given_by
from getsmart_text import LANGUAGES
from getsmart_text.prose import told
from tests.app.pretend import library, opened
from tests.sample_decks import built_in


def cards(show):
    return [card for card in built_in("stories").cards if card.show is show]


def own(maths, show, prose=""):
    return StoryCard(Suit.SPADES, Rank.ACE, maths, show, prose=prose)


def drawing(card):
    return ElementTree.fromstring(str(h.fragment[face(library().texts("en"), card)]))


def read_off(card):
    """The line through the dots of a graph, by the numbers that the smallest card has on its axes."""
    parts = [*drawing(card).iter()]
    paths = {part.get("class"): [*map(float, re.findall(r"[0-9.]+", part.get("d", "")))] for part in parts}
    left, _, bottom, *_ = paths["axes"]
    across, up = (
        next(part for part in parts[::-1] if part.get("class") == f"{axis} even") for axis in ("across", "up")
    )

    def point(x, y):
        shares = (x - left) / (float(across.get("x")) - left), (bottom - y) / (bottom - float(up.get("y")))
        beside = (
            float(part.text) for part in parts if part.get("class") == "up even" and float(part.get("y")) == y
        )
        return shares[0] * float(across.text), next(beside, shares[1] * float(up.text))

    (zero, start), (x, y) = point(*paths["dots"][:2]), point(*paths["dots"][3:5])
    far, high = point(*paths["plot"][2:])
    assert zero == 0
    assert high == pytest.approx(start + far * (y - start) / x, abs=float(up.text) / 100)
    return Linear(Fraction(round(2 * (y - start) / x), 2), round(start))


def test_each_line_is_a_story_a_formula_a_table_and_a_graph():
    deck = built_in("stories")
    for group in deck.grouped(deck.cards):
        assert {card.show for card in group} == {Show.TEXT, *StoryCard.shows}
        assert len({card.units for card in group if card.units}) == 1


def test_a_graph_gives_its_line_and_no_two_look_alike():
    graphs = cards(Show.GRAPH)
    assert [read_off(card) for card in graphs] == [card.function for card in graphs]
    # Even with its numbers covered, no line lies on its squares as another does.
    windows = [window_of(card.face.line) for card in graphs]
    assert len({tuple((x / each.across, y / each.up) for x, y in each.points) for each in windows}) == 13
    for card in graphs:
        paths = {part.get("class"): part.get("d") for part in drawing(card).iter()}
        x, y = re.findall(r"M([0-9.]+) ([0-9.]+)h0", paths["dots"])[1]
        assert f"M{x} " in paths["squares"]
        assert f" {y}H" in paths["squares"]


@pytest.mark.parametrize("maths", ["y = 12x + 50", "y = 250x + 1200", "y = 80 − 7x", "y = 2,5x", "y = 399"])
def test_a_teachers_line_can_be_read_off_too(maths):
    assert read_off(own(maths, Show.GRAPH)) == own(maths, Show.GRAPH).function


def test_a_table_gives_its_line_and_no_two_look_alike():
    seen = set()
    for card in cards(Show.TABLE):
        heads, *rows = (tuple(cell.text for cell in row) for row in drawing(card).iter("tr"))
        (x, y), (next_x, next_y), *_ = spots = [tuple(map(Fraction, row)) for row in rows]
        slope = (next_y - y) / (next_x - x)
        assert (Linear(slope, y - slope * x), ", ".join(heads)) == (card.function, card.units)
        assert min(map(min, spots)) >= 0
        assert (x > 0) == (card.level == 3)
        seen.add(tuple(y for _, y in spots))
    assert len(seen) == 13


def test_no_unit_or_number_gives_a_group_away():
    assert min(Counter(card.units for card in cards(Show.GRAPH)).values()) >= 4
    lines = [card.function for card in cards(Show.GRAPH)]
    assert min(Counter(abs(part) for line in lines for part in (line.a, line.b)).values()) >= 2


def test_the_levels_are_as_promised():
    for card in built_in("stories").cards:
        line = card.function
        assert card.level == 3 or (card.level == 1) == (line.a > 0 and line.b > 0)
        assert not card.worded or (card.level == 3) == (left_to_find(card.prose, line) != "text")
        assert line.at(13) >= 0


def test_all_but_one_group_lies_a_named_slip_from_another():
    mixed = [pair for pair in combinations(cards(Show.TEXT), 2) if pair[0].mix_up(pair[1])]
    assert len({card for pair in mixed for card in pair}) >= 12


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_story_is_short_has_its_numbers_and_says_what_x_and_y_are(language):
    for card in cards(Show.TEXT):
        story = told(library().texts(language), card.prose)
        assert len(story) <= 80
        assert numbers_in(story) == numbers_in(card.prose)
        assert re.search(r"\bx [a-z]+.* y (kr|L)\.$", story)


@pytest.mark.parametrize(
    ("maths", "prose", "lines"),
    [
        ("y = 20x + 50", "story.taxi:50:20", "b = 50 «50 kr i startpris» a = 20 «20 kr per km»"),
        ("y = 300 − 20x", "story.spending:300:20", "b = 300 «Du har 300 kr» a = −20 «bruker 20 kr i uka»"),
        (
            "y = 20x + 100",
            "story.taxi-trip:20:3:160",
            "a = 20 «20 kr per km» 160 = 20 · 3 + b «3 km koster 160 kr» b = 160 − 60 = 100",
        ),
        (
            "y = 10x + 100",
            "story.taxi-start:100:5:150",
            "b = 100 «100 kr i startpris» a = (150 − 100)/(5 − 0) = 50/5 = 10",
        ),
        ("y = 2,5x + 1200", "Leie 1 200 kr + 2,50 per km", "b = 1200 «Leie 1 200 kr» a = 5/2 «2,50 per km»"),
        ("y = 2x + 1", "Gjennom punktene", "a = 2 b = 1"),
    ],
)
def test_the_working_says_which_words_give_what(maths, prose, lines):
    *steps, _ = own(maths, Show.TEXT, prose).working(()).steps
    notes = [str(note_of(library().texts("nb"), step, Layout.EQUATIONS)) for step in steps]
    said = [
        part
        for step, note in zip(steps, notes, strict=True)
        for part in (step.text, *re.findall("«.*»", note))
    ]
    assert " ".join(said) == lines


@pytest.mark.parametrize(
    ("maths", "show", "given", "slip"),
    [
        ("y = 15x + 50", "text", "50;15", "slope-intercept-swapped"),
        ("y = 15x + 50", "text", "15;0", "start-left-out"),
        ("y = −5x + 100", "text", "5;100", "slope-sign"),
        ("y = 15x + 50", "table", "30;50", "step-left-out"),
        ("y = 15x + 50", "graph", "150;50", "step-left-out"),
        ("y = 20x + 100", "text", "20;160", None),
    ],
)
def test_a_slip_is_named(maths, show, given, slip):
    card = next(card for card in cards(Show(show)) if card.text == maths)
    assert card.finding.hint(given).slip == slip


def test_t8_x_is_never_negative_in_function_war():
    assert {x_given_by(card, 10) for card in built_in("stories").cards} == {*range(1, 13)}
    app = opened("#play?game=function-war&deck=stories&x=dice&dice=-9to10&seed=7")
    match = app.live.match
    states = (replace(match.state, trick=trick) for trick in range(60))
    assert min(match.game.x_for(state, side)[0].x for state, side in product(states, (0, 1))) == 0
