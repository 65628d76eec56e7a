"""Every game is played to its result on the built site, with all that it needs in view when it is needed."""

from itertools import product

import pytest

from e2e.fingers import Fingers
from e2e.games.reaching import Reacher
from e2e.games.whole_games import PLAYS
from getsmart_core.play.registry import GAMES
from tests.sample_decks import built_in, decks_for

USUAL_SEATING = {"phone": "facing", "tablet": "facing", "chromebook": "beside"}
CROWDED = {
    "sort": ["groups=all"],
    "war": ["players=4"],
    "crazy-eights": ["players=4&open=on"],
    "memory": ["players=4&level=3", "faceup=on&size=10"],
    "lightning": ["players=1", "players=4", "each=on"],
}


def test_no_game_is_left_out():
    assert {*PLAYS} == {*GAMES}, "Add a function that plays it by touch to PLAYS in whole_games.py"


@pytest.mark.parametrize("device", USUAL_SEATING)
@pytest.mark.long(every=3)
def test_every_game_is_played_to_its_result_within_reach(new_tablet, device, sample):
    pupil = Reacher(new_tablet, device)
    for game in GAMES.values():
        faces = "war" in game.id or game.id == "lightning"
        published = [deck for deck in decks_for(game) if deck in ("grey", "purple")]
        usual = product(sample(published, decks_for(game)), [""], [USUAL_SEATING[device]])
        # Every seating and crowd with every deck would take too long.
        others = product(published, ["", *CROWDED.get(game.id, [])], ["facing", "beside"][: 1 + faces])
        for deck, more, seating in dict.fromkeys([*usual, *sample([], others)]):
            pupil.deal(f"game={game.id}&deck={deck}&seed=7&time=2&{more}", seating)
            PLAYS[game.id](pupil, built_in(deck), sample(1, 3) if deck in published else 1)
            pupil.sees_each("#result :is(h1, .button):not(.update)")


@pytest.mark.parametrize("seating", ["facing", "beside"])
@pytest.mark.long
def test_a_finger_scrolls_from_lightnings_cards_to_the_last_one(new_tablet, seating):
    pupil = Reacher(new_tablet, "phone")
    pupil.deal("game=lightning&deck=purple&seed=7", seating)
    fingers = Fingers(pupil.tablet)
    fingers.press(0, {"x": 195, "y": 600})
    for y in range(550, 0, -50):
        fingers.move(0, {"x": 195, "y": y})
    fingers.lift(0)
    pupil.page.wait_for_function("scrollY + innerHeight >= document.documentElement.scrollHeight - 1")
    pupil.may_scroll = False
    pupil.sees("#place-15", "#tray-0")
    assert not pupil.has(".held")
