from collections import Counter

import pytest

from getsmart_core.algebra.exact.grids import grid_of, table_of
from getsmart_core.cards.card import Rank, Show, Suit
from tests.sample_decks import built_in


@pytest.fixture
def purple():
    return built_in("purple")


def test_the_thirteen_functions(purple):
    assert "; ".join(map(str, purple.simplest)) == (
        "2x + 3; 3x + 2; −2x + 3; 2x − 3; (1/2)x + 3; −(1/2)x + 2; x + 2; −x + 2; x − 2; 2x; 2; −3x + 1; "
        "(2/3)x − 1"
    )


def test_each_is_a_graph_an_equation_a_formula_and_a_table_or_a_plain_formula(purple):
    for line in {card.function for card in purple.cards}:
        topics = {card.topic for card in purple.cards if card.function == line}
        assert topics - {"graphs", "equations", "formulas"} in ({"tables"}, {"functions"})
        assert len(topics) == 4


def test_each_kind_is_spread_over_the_suits(purple):
    for topic in {card.topic for card in purple.cards}:
        counts = Counter(card.suit for card in purple.cards if card.topic == topic)
        assert max(counts.values()) - min(counts[suit] for suit in Suit) <= 1


def test_every_graph_has_unit_squares_and_two_grid_points(purple):
    for card in purple.cards:
        grid = grid_of(card.function)
        assert (grid.across, grid.up, grid.readable) == (1, 1, True)


def test_every_table_has_whole_numbers(purple):
    tables = [table_of(card.function, card.level) for card in purple.cards if card.show is Show.TABLE]
    assert {y.denominator for table in tables for _, y in table} == {1}


def test_level_one_has_small_whole_numbers_and_no_brackets(purple):
    for card in (card for card in purple.cards if card.level == 1):
        assert {card.function.a, card.function.b} <= set(range(-3, 4))
        assert not set(card.written.removeprefix("f(x)")) & set("(/²")


def test_level_one_without_graphs_still_makes_a_function_war(purple):
    cards = [card for card in purple.cards if card.level == 1 and card.show is not Show.GRAPH]
    assert len(cards) == 18
    assert len({card.rank for card in cards}) >= len(Rank) - 1
    assert sum(count > 1 for count in Counter(card.function for card in cards).values()) >= 7
