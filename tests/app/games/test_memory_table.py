"""Memory's table on the pretend device."""

from random import Random

import pytest

from getsmart_text import LANGUAGES
from tests.app.pretend import actions, cards, opened, reloaded, tap, wait, words
from tests.games.matching import places, turn_of


def table(keys="players=2", language="en"):
    return opened(f"#play?game=memory&seed=7&{keys}", language=language)


def tap_turn(app, **turn):
    match = app.live.match
    tap(app, *(f"move {match.state.seat} {move}" for move in turn_of(match, **turn)))


def moves(app):
    return [action.split(" ", 2)[2] for action in actions(app) if action.startswith("move ")]


def test_only_turned_cards_are_drawn_each_in_the_grid_and_large():
    app = table()
    state = app.live.match.state
    assert (cards(app), app.draw().count("data-back")) == ([], 42)
    tap(app, f"move {state.seat} turn C2", f"move {state.seat} turn F4")
    assert cards(app) == [state.lying["C2"].code, state.lying["F4"].code] * 2
    assert moves(app) == ["say equal", "say unequal"]
    assert "Simplified" not in words(app)


def test_a_pupil_who_was_right_is_not_held_up():
    app = table()
    tap_turn(app, equal=True)
    assert "Right, that is a trick!" in words(app)
    assert "goes again" in words(app)
    tap_turn(app, equal=False)
    assert "Right, they differ" in words(app)
    assert len(moves(app)) == 40


def test_a_miss_stays_with_its_reason_until_its_player_goes_on():
    app = table("players=2&seat2=hard")
    tap_turn(app, equal=False, say="equal")
    wait(app, 120_000)
    assert "The cards are not equal" in words(app)
    assert "≠" in words(app)
    assert any(action.startswith("show-working") for action in actions(app))
    assert moves(app) == moves(reloaded(app)) == ["next"]


def test_a_contest_gives_no_reason():
    app = table("players=2&check=contest")
    tap_turn(app, equal=True, say="unequal")
    assert "The cards go back" in words(app)
    tap_turn(app, equal=False, say="equal")
    assert "That costs the next turn." in words(app)
    assert "≠" not in words(app)
    assert not any(action.startswith("show-working") for action in actions(app))


def test_a_computer_players_cards_and_verdict_wait_for_the_person_who_plays_next():
    app = table("players=2&seat1=hard&again=off")
    assert moves(app) == []
    while not moves(app):
        wait(app, 500)
    wait(app, 120_000)
    assert "Robot 1 said" in words(app)
    assert len(cards(app)) == 2


def test_a4_a_pause_covers_the_cards():
    app = table("players=2&size=6&faceup=on")
    assert len(cards(app)) == 12
    tap(app, "cover pause")
    assert cards(app) == []


def test_face_up_a_second_tap_puts_the_card_back():
    app = table("players=1&size=6&faceup=on")
    first, _ = places(app.live.match, equal=True)
    tap(app, f"move 0 turn {first}", "move 0 back")
    assert len(moves(app)) == 12


@pytest.mark.parametrize(("pairs", "score"), [(6, "6 turns"), (1, "26 turns")])
def test_the_result_of_a_game_alone_says_if_it_was_cut_short(pairs, score):
    app = table("players=1&size=6")
    for _ in range(pairs):
        tap_turn(app, equal=True)
    while "rematch" not in actions(app):
        app.act("finish")
    assert f"Player 1 {score}" in words(app)
    assert ("Each pair that was left counts as 5 turns" in words(app)) == (pairs < 6)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "keys",
    [
        "players=1&size=6&faceup=on&deck=purple&time=3",
        "players=3&size=6&seat2=easy&check=contest&time=5",
        "players=4&level=3&seat1=easy&seat3=hard&deck=purple&time=3",
    ],
)
@pytest.mark.long(every=4)
def test_random_taps_reach_the_result(keys, language):
    app, luck = table(keys, language), Random(1)
    while "finish" not in (offered := actions(app)):
        if open_moves := [action for action in offered if action.startswith("move ")]:
            app.act(luck.choice(open_moves))
        wait(app, 2000)
    tap(app, "finish")
    assert "rematch" in actions(app)


def test_m5_the_cards_left_over_are_turned_up_at_the_end():
    app = table("size=6")
    tap_turn(app, equal=True)
    tap(app, "cover pause", "cover stop", "finish")
    assert app.draw().partition("left-over")[2].partition("</section>")[0].count("data-card") == 10
    assert "10 cards were left over" in words(app)
    tap(app, "finish", "review")
    assert "Cards in one frame are equal" in words(app)
