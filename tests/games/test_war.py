"""W1–W10 and K1–K3."""

from dataclasses import replace

import pytest

from getsmart_core.cards.card import JOKERS
from getsmart_core.faults import BadInput
from getsmart_core.games.wars.trick import Reason
from getsmart_core.play.moves import IllegalMove, Moment
from getsmart_core.play.settings import MINUTE
from getsmart_core.play.table import Back
from tests.games.rigging import (
    both_right,
    dealt,
    go_on,
    open_moves,
    play,
    play_trick,
    scores,
    stacked,
    winners,
)
from tests.sample_decks import AWKWARD, compiled, deck_of


def faces(cards):
    return ["▒" if isinstance(card, Back) else card.expression.text for card in cards]


def on_table(match, index):
    side = match.view().sides[index]
    return " ".join(faces([*side.stake, side.card] if side.card else side.stake))


@pytest.mark.parametrize(
    ("players", "teams"), [(2, [(0,), (1,)]), (3, [(0, 2), (1,)]), (4, [(0, 2), (1, 3)])]
)
def test_w1_there_are_two_sides(players, teams):
    assert [side.seats for side in dealt(players=players).view().sides] == teams


def test_w1_a_team_shares_its_piles_and_takes_turns_to_answer():
    match = stacked("9 9 9 9", "1 1 1 1", players=3)
    asked = []
    for _ in range(3):
        asked.append([seat for seat in range(3) if open_moves(match, seat)])
        play_trick(match)
    assert asked == [[0, 1], [1, 2], [0, 1]]
    assert match.standings[0][:2] == ((0, 2), 7)


def test_w1_a_joker_uses_up_nobodys_turn():
    match = stacked("joker 9", "1 1", players=4)
    go_on(match)
    assert [seat for seat in range(4) if open_moves(match, seat)] == [0, 1]


def test_w2_the_whole_deck_gives_26_to_a_side_shuffled():
    assert scores(dealt()) == [26, 26]
    assert len({dealt(seed=seed).state.sides[0].draw for seed in range(20)}) == 20


def test_w2_an_odd_card_is_set_aside():
    match = dealt(deck=deck_of(*(f"x + {n}" for n in range(1, 10))))
    assert (scores(match), len(match.state.aside)) == ([4, 4], 1)


@pytest.mark.parametrize(("near", "far", "winner"), [("3", "2", 0), ("-9", "-2", 1), ("1/3", "0,333", 0)])
def test_w3_the_higher_value_takes_the_trick_into_its_won_pile(near, far, winner):
    match = stacked(f"{near} 7", f"{far} 7")
    play_trick(match)
    assert faces(match.state.sides[winner].won) == [near, far]
    assert match.state.sides[1 - winner].won == ()


def test_w4_a_tie_means_three_down_and_a_fourth_that_decides():
    match = stacked("5 90 90 90 1 7", "10/2 0 0 0 2 7")
    play_trick(match)
    assert [on_table(match, 0), on_table(match, 1)] == ["5 ▒ ▒ ▒ 1", "10/2 ▒ ▒ ▒ 2"]
    play_trick(match)
    assert (scores(match), len(match.state.sides[1].won), match.view().trick) == ([1, 11], 10, 2)


def test_w4_another_tie_means_another_war():
    match = stacked("5 0 0 0 6 0 0 0 2 7", "5 0 0 0 6 0 0 0 1 7")
    play_trick(match)
    play_trick(match)
    assert on_table(match, 0) == "5 ▒ ▒ ▒ 6 ▒ ▒ ▒ 2"
    both_right(match)
    assert scores(match) == [19, 1]


def test_w5_an_empty_draw_pile_is_made_anew_from_the_won_pile():
    orders = set()
    for seed in range(10):
        side = stacked("", "1", won=("1 2 3 4 5 6", ""), seed=seed).state.sides[0]
        orders.add(tuple(faces([side.card, *side.draw])))
        assert side.won == ()
    assert {tuple(sorted(order)) for order in orders} == {tuple("123456")}
    assert len(orders) > 5


def test_w5_also_in_the_middle_of_a_lay():
    match = stacked("5 0", "5 0 0 0 1", won=("8 8 8 8", ""))
    play_trick(match)
    side = match.state.sides[0]
    assert (faces(side.on_table), faces(side.draw), side.won) == (["5", "0", "8", "8", "8"], ["8"], ())


@pytest.mark.parametrize(("pile", "laid"), [("5 9", "5 9"), ("5 0 9", "5 ▒ 9"), ("5 0 0 9", "5 ▒ ▒ 9")])
def test_w6_a_side_short_of_cards_keeps_one_to_turn_up(pile, laid):
    match = stacked(pile, "5 0 0 0 1 7")
    play_trick(match)
    assert (on_table(match, 0), on_table(match, 1)) == (laid, "5 ▒ ▒ ▒ 1")


@pytest.mark.parametrize(("near", "far", "winner"), [("5", "5 0 0", 1), ("5 0 0", "5", 0)])
def test_w6_with_no_card_to_turn_up_a_side_loses(near, far, winner):
    match = stacked(near, far)
    play_trick(match)
    assert (match.state.ruling, winners(match)) == ((winner, Reason.OUT_OF_CARDS), [winner])


def test_w6_if_neither_side_has_a_card_the_game_is_drawn():
    match = stacked("5 6", "5 0 0 6")
    play_trick(match)
    play_trick(match)
    assert (match.state.ending, winners(match)) == ("drawn", [0, 1])


def test_w7_the_game_ends_when_one_side_holds_every_card():
    match = stacked("1 1", "2 2")
    play_trick(match)
    assert not match.over
    both_right(match)
    assert (match.state.ending, scores(match), winners(match)) == ("all-cards", [0, 4], [1])


def test_w7_after_twenty_minutes_the_side_with_more_cards_in_both_piles_wins():
    match = stacked("1 1 1", "2", won=("", "2 2"))
    assert match.deadline == 20 * MINUTE
    match.advance(20 * MINUTE)
    both_right(match)
    assert (match.state.ending, scores(match), winners(match)) == ("time", [2, 4], [1])


@pytest.mark.parametrize("level", ["1", "3"])
def test_w8_two_jokers_are_dealt_only_when_asked_for(level):
    for seed in range(30):
        with_jokers, without = (
            dealt(seed=seed, level=level, **more).state for more in ({"jokers": "on"}, {})
        )
        assert set(JOKERS) <= {card for side in with_jokers.sides for card in (*side.draw, side.card)}
        assert [len(side.draw) for side in with_jokers.sides] == [
            len(side.draw) + 1 for side in without.sides
        ]
    assert [len(side.draw) + 1 for side in dealt(jokers="on").state.sides] == [27, 27]


def test_w8_a_joker_always_wins_and_nobody_calculates():
    match = stacked("10000 1", "joker 1")
    assert (match.state.ruling, scores(match)) == ((1, Reason.JOKER), [1, 3])
    assert open_moves(match, 0) == open_moves(match, 1) == ["next"]


def test_w8_joker_against_joker_is_a_tie():
    match = stacked("joker 0 0 0 1", "joker 0 0 0 2")
    assert match.state.ruling == (None, Reason.JOKERS)
    go_on(match)
    both_right(match)
    assert winners(match) == [1]


def test_w8_a_face_down_joker_decides_nothing():
    match = stacked("5 joker 0 0 1", "5 0 0 0 2")
    play_trick(match)
    both_right(match)
    assert winners(match) == [1]


def test_w9_a_throw_that_gives_no_value_is_made_again_by_that_side_alone():
    match = next(
        m for seed in range(200) if (m := stacked("1/x", "x", seed=seed)).state.sides[0].throw.x == 0
    )
    other = match.state.sides[1]
    assert (open_moves(match, 0), open_moves(match, 1)) == (["throw"], ["answer …", "line …", "step …"])
    play(match, 0, "throw")
    side = match.state.sides[0]
    assert side.question.value * side.throw.x == 1
    assert match.state.sides[1] == other


def test_w9_after_twenty_such_throws_the_trick_is_a_tie():
    match = stacked("1 0 0 0 1", "1 0 0 0 2")
    near = match.state.sides[0]
    never = replace(near.card, text="1/(x-x)")
    match.state = match.game.throw(
        match.state.with_side(0, replace(near, card=never, throws=0, question=None)), 0, Moment(0)
    )
    for _ in range(19):
        assert match.state.ruling is None
        play(match, 0, "throw")
    assert match.state.ruling == (None, Reason.NO_VALUE)
    go_on(match)
    assert on_table(match, 1) == "1 ▒ ▒ ▒ 2"


@pytest.mark.parametrize(
    ("near", "far", "answers", "ruling"),
    [
        ("9", "2", ("8", "2"), (1, Reason.MISS)),
        ("2", "9", ("2", "8"), (0, Reason.MISS)),
        ("5", "5", ("5", "4"), (0, Reason.MISS)),
        ("9", "2", ("0", "99"), (0, Reason.HIGHER)),
        ("5", "5", ("1", "2"), (None, Reason.EQUAL)),
    ],
)
def test_w10_in_a_contest_a_lone_miss_loses_and_two_leave_it_to_the_true_values(near, far, answers, ruling):
    match = stacked(near, far, check="contest")
    for seat, answer in enumerate(answers):
        play(match, seat, f"answer {answer}")
    assert match.state.ruling == ruling


def test_k1_each_side_has_its_top_card_at_its_own_throw():
    near, far = stacked("x-2y 1", "xy 1").state.sides
    assert near.throw != far.throw
    assert (near.question.value, far.question.value) == (
        near.throw.x - 2 * near.throw.y,
        far.throw.x * far.throw.y,
    )


def test_k2_only_equal_values_tie():
    match = stacked("x+x", "2x")
    both_right(match)
    assert match.state.ruling.reason is Reason.HIGHER


def test_k3_both_sides_throw_again_in_a_war():
    match = stacked("5 0 0 0 x", "5 0 0 0 y")
    before = [side.throw for side in match.state.sides]
    play_trick(match)
    assert all(side.throw != throw for side, throw in zip(match.state.sides, before, strict=True))


def test_a_ruling_stays_until_both_sides_have_seen_it():
    match = stacked("9 1", "2 1")
    both_right(match)
    play(match, 0, "next")
    assert (match.view().trick, on_table(match, 1)) == (1, "2")
    with pytest.raises(IllegalMove):
        play(match, 0, "next")


def test_a_deck_with_irrational_values_cannot_carry_a_war():
    with pytest.raises(BadInput, match="irrational-deck"):
        dealt(deck=compiled(AWKWARD["irrational"]))


@pytest.mark.parametrize(("others", "odd"), [("2x = {}", "x² = 9"), ("{}/2", "√2")])
def test_a_refusal_names_the_card_that_keeps_the_deck_out(others, odd):
    cards = [others.format(number) for number in range(1, 9)]
    deck = compiled("\n".join([*cards[:4], odd, *cards[4:]]))
    with pytest.raises(BadInput) as refused:
        dealt(deck=deck)
    assert refused.value.faults[0].details["card"].partition(" ")[2] == odd
