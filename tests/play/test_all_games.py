"""A2, A3 and A5–A7, shown in war. A1 and A4 are about the screen, and are tested in tests/app and e2e."""

from collections import Counter
from fractions import Fraction

import pytest

from getsmart_core.play.match import accuracy
from getsmart_core.play.moves import IllegalMove
from getsmart_core.play.registry import GAMES
from getsmart_core.play.settings import MINUTE
from tests.games.random_play import random_moves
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


@pytest.mark.parametrize(
    ("settings", "faces"),
    [({}, range(-9, 11)), ({"dice": "-5to5"}, range(-5, 6)), ({"dice": "1to6"}, range(1, 7))],
)
def test_a2_each_die_shows_its_faces_equally_often(settings, faces):
    throws = [side.throw for seed in range(1000) for side in dealt(seed=seed, **settings).state.sides]
    for die in zip(*throws, strict=True):
        counts, expected = Counter(die), len(die) / len(faces)
        assert sorted(counts) == list(faces)
        # Chi-squared; 44 is its 99.9th percentile for twenty faces.
        assert sum((count - expected) ** 2 / expected for count in counts.values()) < 44


def test_a2_red_is_x_and_white_is_y():
    side = stacked("100x+y", "1").state.sides[0]
    assert side.throw.x != side.throw.y
    assert side.question.value == 100 * side.throw.x + side.throw.y


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_the_settings_that_matches_and_lessons_count_on(game):
    missing = {"check", "level", "time"} - {setting.key for setting in GAMES[game].settings}
    assert not missing, "Add them to its `settings`, from play/settings.py"


@pytest.mark.parametrize("game", GAMES)
def test_a6_every_game_keeps_the_tries_at_its_maths(game):
    match = dealt(game)
    assert any(match.answers for _ in random_moves(match, seed=1)), (
        "Add an `Answer` to `now.answers` for each try: summaries, practice and hand-ins are made from them"
    )


@pytest.mark.parametrize("game", GAMES)
def test_a3_every_game_offers_the_same_playing_times(game):
    (time,) = (setting for setting in GAMES[game].settings if setting.key == "time")
    assert list(time.choices.values()) == [*(minutes * MINUTE for minutes in (2, 3, 5, 10, 15, 20, 30)), None]


def test_a3_at_time_the_trick_is_finished_first_a_war_included():
    match = stacked("5 1 1 1 9 1", "5 1 1 1 2 1", time="2")
    match.advance(2 * MINUTE)
    play_trick(match)
    assert not match.over
    both_right(match)
    assert (match.state.ending, scores(match), winners(match)) == ("time", [11, 1], [0])


def test_a3_time_between_two_tricks_ends_the_game_at_once():
    match = stacked("1 1", "2 2", time="2")
    both_right(match)
    match.advance(2 * MINUTE - 1)
    assert not match.over
    match.advance(2 * MINUTE)
    assert (match.state.ending, winners(match)) == ("time", [1])


def test_a3_with_no_agreed_time_no_clock_runs_out():
    assert dealt(time="none").deadline is None


def test_a3_a_game_ended_early_is_scored_as_it_stands():
    match = stacked("9 5 1 1 1 1", "2 5 1 1 1 1")
    play_trick(match)
    play_trick(match)
    match.stop(5000)
    assert (match.state.ending, scores(match), winners(match)) == ("stopped", [7, 5], [0])


@pytest.mark.parametrize("game", GAMES)
def test_a3_any_game_can_be_ended_at_any_moment(game):
    match = dealt(game)
    match.stop(0)
    assert match.state.ending == "stopped"
    with pytest.raises(IllegalMove):
        match.stop(0)


def test_a3_equal_scores_share_the_win():
    match = dealt()
    match.stop(0)
    assert winners(match) == [0, 1]


@pytest.mark.parametrize(
    ("check", "commit"), [("practice", "answer 7"), ("contest", "answer 1"), ("paper", "show")]
)
def test_a5_a_value_is_shown_only_once_its_player_has_committed(check, commit):
    match = stacked("7", "8", check=check)
    assert [side.question.value for side in match.view([0, 1]).sides] == [None, None]
    assert not any("7" in move for move in open_moves(match, 0))
    play(match, 0, commit)
    assert [side.question.value for side in match.view([0, 1]).sides] == [7, None]


@pytest.mark.parametrize(("check", "offered"), [("practice", True), ("contest", False), ("paper", False)])
def test_a5_the_key_is_offered_in_practice_only(check, offered):
    assert (dealt(check=check).answer_key is not None) == offered


def test_a6_practice_gives_another_try_and_a_miss_costs_nothing():
    match = stacked("9 1", "2 1")
    play(match, 0, "answer 8")
    assert (open_moves(match, 0), match.view().sides[0].question.value) == (
        ["answer …", "line …", "step …"],
        None,
    )
    both_right(match)
    assert scores(match) == [3, 1]


def test_a6_after_two_misses_play_goes_on_with_the_true_value():
    match = stacked("9 1", "2 1")
    play(match, 0, "answer 0")
    play(match, 0, "answer 1")
    assert (open_moves(match, 0), match.view().sides[0].question.value) == ([], 9)
    play(match, 1, "answer 2")
    assert scores(match) == [3, 1]


def test_a6_contest_gives_one_try():
    match = stacked("9", "2", check="contest")
    play(match, 0, "answer 8")
    assert open_moves(match, 0) == []


@pytest.mark.parametrize("check", ["practice", "contest"])
def test_a6_an_inexact_or_unreadable_answer_is_no_miss(check):
    match = stacked("1/3", "0", check=check)
    for answer in ("0,33", "-", "0,3", "1/0", "1/3"):
        play(match, 0, f"answer {answer}")
    assert match.view().sides[0].question.value == Fraction(1, 3)
    assert accuracy(match.answers, 0) == (1, 1)


def test_a6_on_paper_nothing_is_typed():
    match = stacked("9 1", "2 1", check="paper")
    with pytest.raises(IllegalMove):
        play(match, 0, "answer 9")
    play(match, 0, "show")
    play(match, 1, "show")
    assert (scores(match), match.answers) == ([3, 1], [])


def test_a6_accuracy_is_kept_apart_from_who_won():
    match = stacked("9 9", "2 2")
    play(match, 0, "answer 8")
    both_right(match)
    go_on(match)
    both_right(match)
    assert winners(match) == [0]
    assert [accuracy(match.answers, seat) for seat in (0, 1)] == [(1, 2), (2, 2)]


@pytest.mark.parametrize(
    ("settings", "levels"),
    [({}, {1, 2, 3}), ({"level": "2"}, {1, 2}), ({"level": "1"}, {1}), ({"level": "hard"}, {2, 3})],
)
def test_a7_the_level_leaves_out_harder_cards(settings, levels):
    state = dealt(**settings).state
    in_play = [*state.aside, *(card for side in state.sides for card in (*side.draw, side.card))]
    assert set(in_play) == {card for card in state.table.deck.cards if card.level in levels}
