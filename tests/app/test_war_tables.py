"""The tables of the three wars."""

import pytest

from getsmart_text import LANGUAGES
from tests.app.pretend import actions, cards, opened, tap, wait, words
from tests.games.random_play import random_moves

FUNCTIONS = "#play?game=function-war&seed=5&jokers=on"


@pytest.mark.parametrize("check", ["practice", "contest", "paper"])
@pytest.mark.parametrize("game", ["war", "five-card-war", "function-war"])
def test_every_state_can_be_drawn(game, check, sample):
    for seed in range(sample(2, 20)):
        jokers = "" if game == "five-card-war" else "&jokers=on"
        address = f"#play?game={game}&check={check}&seed={seed}&players={2 + seed % 3}&time=10{jokers}"
        app = opened(address, language=[*LANGUAGES][seed % len(LANGUAGES)])
        app.sitting.lingering = True
        for _ in random_moves(app.sitting.match, seed):
            assert cards(app)
            assert any(action.startswith(("move", "type", "mark", "finish")) for action in actions(app))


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
        "draft 0 2;|",
        "type 0 0",
        "typist 0 2|;0",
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
    tap(app, "mark solution-0 read-0-1-0", "type 0 1")
