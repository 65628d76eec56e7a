"""Function war, rule by rule."""

from dataclasses import replace

import pytest

from getsmart_core.cards.card import JOKERS, Rank, Show, Suit
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.faults import BadInput
from getsmart_core.games.wars.sides import Side
from getsmart_core.play.moves import Moment
from tests.games.rigging import both_right, dealt, go_on, open_moves, play, scores
from tests.sample_decks import built_in

SUITS = {suit.symbol: suit for suit in Suit}


def card(text, show=Show.FORMULA):
    name, _, face = text.partition(" ")
    return FunctionCard(SUITS[name[-1]], Rank(name[:-1]), face, show)


def turning(near, far, **options):
    """Each side's draw pile, top card first, over a card that keeps the game going."""
    match = dealt("function-war", **options)
    piles = ([card(face) if isinstance(face, str) else face for face in pile] for pile in (near, far))
    sides = tuple(Side((seat,), (*pile, card("2♥ y = x"))) for seat, pile in enumerate(piles))
    match.state = match.game.lay(replace(match.state, sides=sides, ruling=None), Moment(0))
    return match


def xs(match):
    return [side.throw and side.throw.x for side in match.view().sides]


def test_t1_a_side_answers_with_a_and_b():
    match = turning(["7♦ 2y − 4x = 6"], [card("4♠ y = −x/2 + 2", Show.GRAPH)])
    assert [open_moves(match, seat) for seat in (0, 1)] == [["function …"], ["function …"]]
    play(match, 0, "function 3;2")
    assert match.view([0]).sides[0].finding.value is None
    play(match, 0, "function 2;3")
    play(match, 1, "function -0,5; 4/2")
    assert [(answer.question, answer.right) for answer in match.answers] == [
        ("function", right) for right in (False, True, True)
    ]


@pytest.mark.parametrize("given", ["2", "2;", ";3", "2;3;4", "0,33;3"])
def test_t1_half_an_answer_or_a_rounded_one_is_no_miss(given):
    match = turning(["7♦ 3y − x = 9"], ["4♠ y = x"], check="contest")
    play(match, 0, f"function {given}")
    assert (open_moves(match, 0), match.answers) == (["function …"], [])


def test_t1_a_card_that_shows_just_the_function_is_not_asked_for_it():
    match = turning(["7♦ f(x) = 2x + 3"], ["4♠ y = 2(x + 1)"])
    assert [open_moves(match, seat) for seat in (0, 1)] == [[], ["function …"]]


def test_t1_on_paper_the_function_is_shown_and_then_the_value():
    match = turning(["7♦ 2y − 4x = 6"], ["4♠ y = x"], check="paper")
    play(match, 0, "show")
    assert (match.view().sides[0].finding.value.b, match.view().sides[0].question.value) == (3, None)
    play(match, 0, "show")
    assert match.view().sides[0].question.value == -5


def test_t2_the_same_function_means_war_at_once_also_in_a_war():
    down = ["3♥ y = x", "3♦ y = x", "3♣ y = x"]
    match = turning(["7♦ 2y − 4x = 6", *down, "9♥ y = 5"], ["4♠ y = 2x + 3", *down, "9♣ f(x) = 5"])
    assert match.state.ruling is None
    play(match, 0, "function 2;3")
    assert (match.state.ruling, xs(match)) == ((None, "same-function"), [None, None])
    go_on(match)
    assert (match.state.wars, match.state.ruling, xs(match)) == (1, (None, "same-function"), [None, None])


def test_t2_neither_side_goes_on_before_both_have_their_function():
    match = turning(["7♦ 2y − 4x = 6"], ["4♠ y − x = 1"])
    play(match, 0, "function 2;3")
    assert (open_moves(match, 0), xs(match)) == ([], [None, None])


def test_t3_the_ten_of_diamonds_gives_10_and_the_king_of_clubs_minus_12():
    match = turning(["K♣ y = 2x + 1"], ["10♦ y = −3x"])
    assert xs(match) == [10, -12]
    assert [side.question.value for side in match.state.sides] == [21, 36]
    both_right(match)
    assert scores(match) == [1, 3]


def test_t3_equal_values_mean_war():
    match = turning(["3♥ y = 3x"], ["2♥ y = 2x"])
    both_right(match)
    assert match.state.ruling == (None, "equal")


@pytest.mark.parametrize(("court", "given"), [("10to12", [1, -10, 11, -12]), ("11to13", [1, -11, 12, -13])])
def test_t4_the_ace_is_one_and_the_court_is_a_setting(court, given):
    names = ("A♥", "J♠", "Q♦", "K♠")
    assert [xs(turning(["5♥ y = x"], [f"{name} y = 2"], court=court))[0] for name in names] == given


def test_t5_with_dice_each_side_throws_its_own_x_and_again_in_a_war():
    down = ["3♥ y = x", "3♦ y = x", "3♣ y = x"]
    thrown = []
    for seed in range(60):
        match = turning(
            ["K♥ y = x", *down, "K♦ y = 7"], ["K♠ y = x", *down, "K♣ y = 8"], x="dice", dice="1to6", seed=seed
        )
        go_on(match)
        thrown.append(xs(match))
    assert {x for pair in thrown for x in pair} == set(range(1, 7))
    assert any(near != far for near, far in thrown)


def test_t6_the_graph_cards_can_be_left_out():
    def shows(**settings):
        state = dealt("function-war", **settings).state
        return [card.show for side in state.sides for card in (*side.draw, side.card)]

    assert (shows().count(Show.GRAPH), shows(graphs="off").count(Show.GRAPH), len(shows(graphs="off"))) == (
        13,
        0,
        38,
    )


def test_t7_in_a_contest_a_wrong_function_loses_ahead_of_a_war():
    match = turning(["7♦ 2y − 4x = 6"], ["4♠ y = 2x + 3"], check="contest")
    play(match, 0, "function 4;6")
    assert match.state.ruling == (1, "miss")


def test_t7_if_both_functions_are_wrong_the_true_ones_are_shown_and_the_value_still_counts():
    match = turning(["7♦ 2y − 4x = 6"], ["4♥ y + x = 0"], check="contest")
    play(match, 0, "function 4;6")
    play(match, 1, "function 1;0")
    assert [side.finding.value.a for side in match.view().sides] == [2, -1]
    play(match, 0, "answer 0")
    play(match, 1, "answer -7")
    assert match.state.ruling == (1, "miss")


def test_w8_against_a_joker_nobody_finds_a_function():
    match = turning([JOKERS[0]], ["4♠ y − x = 1"])
    assert (match.state.ruling, open_moves(match, 1)) == ((0, "joker"), ["next"])


@pytest.mark.parametrize(
    ("game", "deck", "cause"),
    [
        ("function-war", "grey", "needs-functions"),
        ("war", "purple", "needs-expressions"),
        ("five-card-war", "purple", "needs-expressions"),
    ],
)
def test_each_war_needs_its_own_kind_of_deck(game, deck, cause):
    with pytest.raises(BadInput, match=cause):
        dealt(game, deck=built_in(deck))
