"""The screens of Lightning, on the pretend device."""

import re
from dataclasses import replace
from itertools import combinations

import pytest

from getsmart_app.widgets.icons import ICONS
from getsmart_core.play.settings import MINUTE
from tests.app.pretend import actions, cards, opened, reloaded, tap, wait, words
from tests.games.racing import a_pair, lying
from tests.games.random_play import random_moves


def race(keys="", **options):
    return opened(f"#play?game=lightning&seed=7&{keys}", **options)


def trick(app, seat, *, equal=True):
    pair = a_pair(app.live.match, seat, equal=equal)
    tap(app, *(f"move {seat} take {card.code}" for card in pair))
    return [card.code for card in pair]


def tricks(app, *taken):
    for seat, equal in taken:
        trick(app, seat, equal=equal)
        wait(app, 3000)


def timers(app):
    return re.findall(r'id="timer-(\d)-(\w+)"[^>]*><b>(\d+)', app.draw())


def keyed(app, key):
    return re.findall(rf'data-do="([^"]*)" data-key="{key}"', app.draw())


@pytest.mark.parametrize("seating", ["facing", "beside"])
def test_every_person_and_no_computer_has_a_grip_on_every_card(seating):
    app = race("players=4&seat3=easy")
    app.act(f"seating {seating}")
    wanted = {f"move {seat} take {card.code}" for seat in (0, 1, 3) for card in lying(app.live.match)}
    assert {action for action in actions(app) if action.startswith("move")} == wanted
    assert sorted(re.findall(r'data-drop="move (\d)"', app.draw())) == ["0", "1", "3"]


def test_facing_players_get_every_face_both_ways():
    app = race("deck=purple")
    assert app.draw().count('class="print turned"') == 16
    app.act("seating beside")
    assert "turned" not in app.draw()


def test_the_loose_card_and_the_wait_count_down():
    app = race()
    code = lying(app.live.match)[0].code
    tap(app, f"move 1 take {code}")
    trick(app, 0)
    assert timers(app) == [("0", "waiting", "3"), ("1", "holding", "10")]
    assert 'data-drop="move 0"' not in app.draw()
    wait(app, 4000)
    assert timers(app) == [("1", "holding", "6")]
    tap(app, f"move 1 back {code}")
    assert timers(app) == []


def test_a4_a_pause_covers_the_cards_and_stops_the_ten_seconds():
    app = race()
    tap(app, f"move 0 take {lying(app.live.match)[0].code}", "cover pause")
    wait(app, MINUTE)
    assert cards(app) == []
    tap(app, "cover")
    assert timers(app) == [("0", "holding", "10")]


def test_a_letter_takes_a_card_for_whoever_has_the_keyboard():
    app = race()
    code = lying(app.live.match)[2].code
    assert keyed(app, "c") == [f"move 0 take {code}"]
    tap(app, *keyed(app, "2"))
    assert keyed(app, "c") == [f"move 1 take {code}"]


def test_l6_with_a_deck_each_both_have_letters_and_reach_only_their_own_cards():
    app = race("each=on")
    own, other = (lying(app.live.match, seat) for seat in (0, 1))
    assert keyed(app, "a") + keyed(app, "m") == [f"move 0 take {own[0].code}", f"move 1 take {other[0].code}"]
    assert sum(" take " in action for action in actions(app)) == 24


@pytest.mark.parametrize("check", ["practice", "contest"])
def test_l2_no_screen_tells_a_right_trick_from_a_wrong_one_before_the_end(check):
    """The same moves are drawn the same, though the second deck's key says that no cards are equal."""
    screens = []
    for rigged in (False, True):
        app = race(f"check={check}")
        trick(app, 0)
        match = app.live.match
        if rigged:
            deck = replace(match.table.deck, groups=tuple(range(len(match.table.deck.cards))))
            match.state = replace(match.state, table=replace(match.table, deck=deck))
        screens.append([])
        for action in ("cover", "cover pause", "cover stop", "go #", "go #matches"):
            app.act(action)
            screens[-1].append(app.draw())
    assert screens[0] == screens[1]


def test_l2_the_players_go_through_their_tricks_together():
    app = race("check=contest&time=2")
    tricks(app, (0, True), (0, True), (1, True))
    wrong = trick(app, 0, equal=False)
    wait(app, 2 * MINUTE)
    assert "Time is up!" in words(app)
    assert set(actions(app)) == {"trick 1"}
    tap(app, "trick 1")
    assert words(app).count("Right!") == 2
    tap(app, "trick 3")
    assert cards(app) == wrong
    assert "Not equal: −1" in words(app)
    assert "1 of 1 trick was right." in words(app)
    tap(app, f"show-working near {','.join(wrong)}", "cover", "finish")
    assert "A draw!" in words(app)
    tap(app, "review")
    assert "Time is up!" in words(app)


def test_a3_a_game_ended_early_is_reviewed_too_and_sets_no_record():
    app = race("players=1")
    trick(app, 0)
    tap(app, "cover pause", "cover stop", "finish", "trick 1")
    assert "Right!" in words(app)
    tap(app, "finish")
    assert "No record yet. A game ended early sets no record." in words(app)
    assert "Wins so far" not in words(app)


def test_with_no_tricks_there_is_nothing_to_go_through():
    app = race("time=2")
    wait(app, 2 * MINUTE)
    assert set(actions(app)) == {"finish"}


def to_result(app, *taken):
    tricks(app, *taken)
    wait(app, 5 * MINUTE)
    tap(app, "trick 1", "finish")
    return words(app)


def test_l7_the_result_shows_the_tally_and_the_record():
    app = opened("#setup?game=lightning")
    for action in ("name 0 Nora", "name 1 <b>", "start"):
        app.act(action)
    first = to_result(app, (0, True), (0, True))
    assert "Wins so far N Nora 1 < <b> 0 New record! Nora: 2 tricks." in first
    tap(app, "rematch")
    second = to_result(app, (1, True))
    assert "Wins so far N Nora 1 < <b> 1 Record Nora: 2 tricks. 5 minutes · Level 1 · Practice" in second
    assert words(reloaded(app)) == second


def test_l7_a_device_that_cannot_save_still_shows_this_game():
    app = race()
    app.device.storage.clear()
    app.device.full = True
    app.open(app.device.address)
    assert "New record! Player 2: 1 trick." in to_result(app, (1, True))


@pytest.mark.parametrize(
    ("keys", "language", "seating"),
    [
        ("players=1&deck=purple&time=none&level=1", "nb", "beside"),
        ("players=2&each=on&time=none&level=1", "en", "facing"),
        ("players=2&each=on&deck=purple&time=2", "nb", "beside"),
        ("players=3&seat1=hard&spread=12&check=contest", "en", "facing"),
        ("players=4&deck=purple&check=contest", "nb", "facing"),
        ("players=2&seat1=easy&seat2=easy&time=2", "en", "beside"),
    ],
)
@pytest.mark.long(every=5)
def test_every_state_of_a_random_match_is_drawn_with_no_id_twice(keys, language, seating):
    app = race(keys, language=language)
    app.act(f"seating {seating}")
    app.live.lingering = True

    def check():
        ids = re.findall(r' id="([^"]*)"', app.draw())
        assert len(ids) == len(set(ids)) > 0

    for _ in random_moves(app.live.match, seed=3):
        check()
    for page in range(1, max(len(tray.tricks) for tray in app.live.match.state.trays) + 1):
        tap(app, f"trick {page}")
        check()
    tap(app, "finish")
    check()


def wrong_trick(app, seat):
    deck, lying = app.live.match.table.deck, app.live.match.view().spreads[0].places
    other = next(card for card in lying if deck.group(card) != deck.group(lying[0]))
    tap(app, *(f"move {seat} take {card.code}" for card in (lying[0], other)))


def right_trick(app, seat):
    deck, lying = app.live.match.table.deck, app.live.match.view().spreads[0].places
    pair = next(pair for pair in combinations(lying, 2) if len({*map(deck.group, pair)}) == 1)
    tap(app, *(f"move {seat} take {card.code}" for card in pair))


def test_l7_a_game_that_is_stopped_at_nil_nil_is_nobodys_win():
    app = opened("#play?game=lightning&seed=7")
    wrong_trick(app, 0)
    app.act("finish")
    app.act("finish")
    assert "Player 1 0 2 Player 2 0 Record" in words(app)
    assert ICONS["trophy"] not in app.draw()


def test_l3_a_contest_is_told_in_points_and_its_record_is_there_to_beat():
    app = opened("#play?game=lightning&seed=7&check=contest")
    right_trick(app, 0)
    wrong_trick(app, 1)
    wait(app, 301_000)
    app.act("finish")
    assert "Player 1 1 point 2 Player 2 −1 point" in words(app)
    tap(app, "rematch", "cover pause")
    assert "Record Player 1: 1 point." in words(app)
    app.go("#setup?game=lightning")
    assert "Record" not in words(app)
    app.act("choose check contest")
    assert "Record Player 1: 1 point." in words(app)


@pytest.mark.parametrize(
    ("deck", "signs", "said"),
    [
        ("grey", "=≠", "equals"),
        ("equations", "⇔⇎", "has the same solution as"),
        ("inequalities", "⇔⇎", "has the same solution as"),
    ],
)
def test_the_kind_says_what_stands_between_two_cards(deck, signs, said):
    app = race(f"deck={deck}&players=1")
    assert re.findall(r'class="equals"[^>]*>(.)<', app.draw()) == [signs[0]]
    tricks(app, (0, True), (0, False))
    tap(app, "cover pause", "cover stop", "finish")
    joined = []
    for page in (1, 2):
        tap(app, f"trick {page}")
        joined += re.findall(
            r'</div><math aria-label="([^"]*)"><mo>(.)</mo></math><div class="card', app.draw()
        )
    assert ("".join(sign for _, sign in joined), joined[0][0]) == (signs, said)
