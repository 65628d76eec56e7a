"""The tables of the three wars."""

import pytest

from getsmart_text import LANGUAGES
from tests.app.pretend import PretendDevice, actions, cards, opened, tap, wait, words
from tests.games.random_play import random_moves

FUNCTIONS = "#play?game=function-war&seed=5&jokers=on"


@pytest.mark.parametrize("check", ["practice", "contest", "paper"])
@pytest.mark.parametrize("game", ["war", "five-card-war", "function-war"])
@pytest.mark.long(every=4)
def test_every_state_can_be_drawn(game, check, sample):
    for seed in range(sample(2, 20)):
        jokers = "" if game == "five-card-war" else "&jokers=on"
        address = f"#play?game={game}&check={check}&seed={seed}&players={2 + seed % 3}&time=10{jokers}"
        app = opened(address, language=[*LANGUAGES][seed % len(LANGUAGES)])
        app.live.lingering = True
        for _ in random_moves(app.live.match, seed):
            assert cards(app)
            assert any(
                action.startswith(("move", "type", "solution-read", "finish")) for action in actions(app)
            )


def test_f4_the_hourglass_runs_and_the_marked_card_is_played():
    app = opened("#play?game=five-card-war&seed=7")
    third = cards(app)[2]
    tap(app, f"move 0 mark {third}")
    wait(app, 19_000)
    assert "0:41" in words(app)
    wait(app, 41_000)
    assert cards(app)[0] == third
    assert len(cards(app)) == 2


def test_t1_ok_goes_to_the_empty_field_and_then_answers():
    app = opened(FUNCTIONS)
    tap(
        app,
        "type 0 2",
        "draft 0 2;@1",
        "type 0 0",
        "typist 0 2;0",
        "type 0 -",
        "type 0 -",
        "move 0 function 2;0",
    )
    assert "Right!" in words(app)


@pytest.mark.parametrize(("setting", "shown"), [("x=card", True), ("x=dice", False)])
def test_t4_every_card_shows_the_x_it_gives(setting, shown):
    said = words(opened(f"{FUNCTIONS}&{setting}"))
    assert ("gives x = −8" in said, "gives x = 8" in said) == (shown, shown)


def test_a_worked_function_stays_until_its_side_goes_on():
    app = opened(FUNCTIONS)
    app.act("move 1 function -3;1")
    for _ in range(2):
        app.act("move 0 function 5;5")
    assert "type 0 1" not in actions(app)
    tap(app, "solution-read 0 0-1-0", "type 0 1")


def test_f4_a_time_out_is_told_and_the_first_card_gets_no_praise():
    praised = 0
    for seed in range(12):
        app = opened(f"#play?game=five-card-war&seed={seed}&level=1&check=paper")
        tap(app, f"move 1 mark {cards(app)[6]}")
        wait(app, 60_000)
        assert "Time ran out You got the first card" in words(app)
        assert "Time ran out You got the card you marked" in words(app)
        tap(app, "move 0 show", "move 1 show")
        own = app.live.match.view().sides[0]
        praised += own.best.value == own.question.value
        assert "ribbon best" not in app.draw().partition('id="side-1"')[0]
    assert praised, "no first card was the best"


def test_a6_a_second_miss_stands_crossed_out_over_the_working():
    app = opened("#play?game=war&seed=7")
    for answer in ("998", "-997"):
        app.act(f"move 0 answer {answer}")
    assert "−997 is wrong" in words(app)


def test_t1_a_miss_leaves_a_and_b_to_be_mended():
    app = opened(FUNCTIONS)
    app.act("move 0 function 9;0")
    assert not [action for action in actions(app) if action.startswith("move 0 function")]
    tap(app, "type 0 2 9;0*")
    assert not [action for action in actions(app) if action.startswith("move 0 function")]
    tap(app, "draft 0 2;0@1*", "move 0 function 2;0")
    assert "Right!" in words(app)


def test_the_keyboard_passes_to_a_side_that_has_not_begun_and_to_no_other():
    app = opened("#play?game=war&seed=7&check=contest")
    app.act("keyed")
    app.act("move 0 answer 64")
    assert app.live.tabletop.typist == 1
    tap(app, "type 1 1", "move 1 answer 1", "move 1 next", "move 0 next", "type 1 4")
    app.act(f"move 0 answer {app.live.match.state.sides[0].question.value}")
    assert app.live.tabletop.typist == 0


def test_the_keyboard_stays_with_a_side_that_has_missed_and_at_a_click_on_the_other_keypad():
    laptop = PretendDevice()
    laptop.touch = False
    app = opened("#play?game=war&seed=7&check=contest", laptop)
    tap(app, "type 1 -", "type 1 Backspace", "type 0 1", "move 0 answer 1")
    assert app.live.tabletop.typist == 0
