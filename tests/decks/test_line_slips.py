from itertools import combinations

import pytest

from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.cards.card import Rank, Show, Suit
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.cards.kinds.function.slips import LINE_SLIPS
from tests.sample_decks import built_in


def card(text, show="formula"):
    return FunctionCard(Suit.SPADES, Rank.FOUR, text, Show(show))


def line_match_slip(first, second):
    hint = first.mix_up(second)
    return hint and hint.slip


@pytest.mark.parametrize(
    ("text", "show", "given", "slip"),
    [
        ("2x + 3", "graph", "3x + 2", "slope-intercept-swapped"),
        ("3 + 2x", "formula", "3x + 2", "slope-intercept-swapped"),
        ("2x + 3", "table", "x/2 + 3", "slope-inverted"),
        ("2x − 3y = 3", "formula", "1,5x − 1", "slope-inverted"),
        ("x + x + 3", "formula", "x/2 + 3", None),
        ("2 − x/2", "graph", "x/2 + 2", "slope-sign"),
        ("2y − 4x = 6", "formula", "−4x + 6", "not-solved-for-y"),
        ("2y − 4x = 6", "formula", "4x + 6", "not-solved-for-y"),
        ("2x − y = 3", "formula", "−2x + 3", "not-solved-for-y"),
        ("x = 2y − 6", "formula", "2x − 6", "not-solved-for-y"),
        ("2 − x/2", "graph", "4 − x/2", "x-intercept"),
        ("x − 2", "table", "x + 2", "x-intercept"),
        ("x − 9", "table", "x + 9", None),
        ("2", "graph", "2x", "slope-intercept-swapped"),
        ("2x + 3", "graph", "7x", None),
        ("5 − (x + 3)", "formula", "8 − x", "bracket-first-term"),
        ("5 − (x + 3)", "graph", "8 − x", None),
        ("(2x + 6)/2", "formula", "x + 6", "cancel-terms"),
        # It is the answer, and not the card, that a slip would turn into the other.
        ("x + 1 + 2", "formula", "3x", None),
        # Both the sign and reading it as it stands would give this.
        ("x + y = 2", "formula", "x + 2", None),
        # Swapping, inverting and reading the x axis all give the right answer here.
        ("−x − 1", "graph", "−x − 1", None),
    ],
)
def test_a_slip_is_named_where_it_alone_gives_the_answer(text, show, given, slip):
    line = Statement(given).line
    assert card(text, show).finding.hint(f"{line.a};{line.b}").slip == slip


def test_a_false_match_is_tried_both_ways():
    equation, formula = card("2y − 4x = 6"), card("y = 4x + 6")
    assert line_match_slip(equation, formula) == line_match_slip(formula, equation) == "not-solved-for-y"


def test_purple_and_stories_invite_every_slip_and_equal_cards_get_none():
    pairs = [pair for deck in ("purple", "stories") for pair in combinations(built_in(deck).cards, 2)]
    assert {line_match_slip(*pair) for pair in pairs} >= {*LINE_SLIPS, None}
    assert {line_match_slip(one, other) for one, other in pairs if one.function == other.function} == {None}
