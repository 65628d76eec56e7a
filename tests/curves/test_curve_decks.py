"""The built-in deck of curves and the maker's, and what their graphs and tables tell without the key."""

from itertools import combinations

import pytest

from getsmart_core.cards.card import Rank, Show, Suit
from getsmart_core.cards.kinds.curve.card import CurveCard
from getsmart_core.chance import Chance
from getsmart_core.decks.maker.drafting import draft, proved
from getsmart_core.decks.maker.plans import KINDS, LEVELS, order
from getsmart_text.speech import spoken_face
from tests.app.pretend import library
from tests.curves.reading_off import crosses_the_y_axis, drawn, functions_in, marked_points
from tests.decks.conditions import OF_ANY_DECK, formulas, groups, unmet
from tests.sample_decks import built_in

TOPICS = [*combinations(KINDS["curves"], 3), *combinations(KINDS["curves"], 2), *zip(KINDS["curves"])]


def card(text, show=Show.GRAPH, level=1):
    return CurveCard(Suit.SPADES, Rank.ACE, text, show, level)


def each_drawing_gives_its_group_and_no_other(deck):
    found = [
        [functions_in(each) for each in group if each.show is not Show.FORMULA] for group in groups(deck)
    ]
    told = all(len(graph) == 1 and graph == table for graph, table in found)
    return told and len({graph[0] for graph, _ in found}) == len(found)


def the_formulas_are_what_the_drawings_show(deck):
    return all(
        functions_in(group[0]) == [(each.shown.curve.shape, *each.shown.curve.numbers)]
        for group in groups(deck)
        for each in formulas(group)
    )


def one_formula_of_a_group_is_finished(deck):
    return all(
        sum(each.statement.sides.right == each.expression.tree for each in formulas(group)) == 1
        for group in groups(deck)
    )


def graphs_and_tables_are_level_1_and_decay_is_level_3(deck):
    decays = [each for each in formulas(deck.cards) if each.topic == "growth" and each.shown.curve.factor < 1]
    easy = all((each.level == 1) == (each.show is not Show.FORMULA) for each in deck.cards)
    return easy and all(each.level == 3 for each in decays)


def groups_lie_a_slip_apart(deck, but=2):
    pairs = combinations((group[0] for group in groups(deck)), 2)
    return len({each for pair in pairs if pair[0].mix_up(pair[1]).slip for each in pair}) >= 13 - but


OF_CURVES = (
    *(*OF_ANY_DECK, each_drawing_gives_its_group_and_no_other, the_formulas_are_what_the_drawings_show),
    *(one_formula_of_a_group_is_finished, graphs_and_tables_are_level_1_and_decay_is_level_3),
    groups_lie_a_slip_apart,
)


def test_the_built_in_deck_meets_the_conditions():
    assert unmet(built_in("curves"), OF_CURVES) == []
    assert groups_lie_a_slip_apart(built_in("curves"), but=0)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topics", TOPICS, ids=" ".join)
@pytest.mark.long
def test_a_made_deck_meets_the_conditions(topics, level):
    deck = proved(draft(order(topics, level), Chance(level, *topics)))
    assert unmet(deck, OF_CURVES) == []
    assert {each.topic for each in deck.cards} == {*topics}


@pytest.mark.parametrize("show", [Show.GRAPH, Show.TABLE])
@pytest.mark.parametrize(
    "text",
    [
        *("x^2", "0,5x^2 - 2", "10x^2", "x^2 - x - 6", "x^2 + 2x - 8", "-5x^2 + 20x", "2x - 0,05x^2"),
        *("(x - 50)^2", "x^2 + 100", "1/x", "7/x", "1200/x", "0,5/x", "1/(3x)", "2^x", "-2^x", "10^x"),
        *("8·0,5^x", "1000·1,05^x", "250000·0,85^x", "(1/3)^x", "2x + 3"),
    ],
)
@pytest.mark.long(every=5)
def test_a_teachers_curve_can_be_told_from_its_drawing(text, show):
    shown = card(text, show, level=3)
    assert functions_in(shown) == [(shown.shown.curve.shape, *shown.shown.curve.numbers)]


def test_a_parabolas_vertex_zeros_and_intercept_are_marked():
    assert marked_points(drawn(card("(x - 1)(x + 3)"))) == [(-3, 0), (-1, -4), (0, -3), (1, 0)]


def test_a_hyperbolas_branches_are_not_joined():
    assert crosses_the_y_axis(drawn(card("x^2")))
    for text in ("12/x", "-1/x", "1200/x", "0,5/x"):
        assert not crosses_the_y_axis(drawn(card(text)))


def test_a_face_is_read_aloud_by_its_points_and_no_two_groups_sound_alike():
    texts, deck = library().texts("en"), built_in("curves")
    assert spoken_face(texts, card("3·2^x").face) == (
        "An exponential curve through the point where x is 0 and y is 3 and the point where x is 1 and y is 6"
    )
    assert spoken_face(texts, card("(x - 2)^2").face).startswith(
        "A parabola that turns at the point where x is 2"
    )
    assert len({spoken_face(texts, each.face) for each in deck.cards}) == 52
