"""Practice on the built site: to its goal with every deck, and at the speed of a quick pupil."""

import pytest
from playwright.sync_api import expect

from e2e.games.practising import asked_on, on_the_keyboard, on_the_keypad, right_keys
from e2e.games.reaching import Reacher
from e2e.games.whole_games import practice
from e2e.input import test_keyboard
from getsmart_core.decks.builtin import BUILT_IN
from tests.sample_decks import built_in


@pytest.mark.parametrize("device", ["phone", "tablet"])
@pytest.mark.long
def test_every_deck_is_practised_to_its_goal_by_touch(new_tablet, device):
    pupil = Reacher(new_tablet, device)
    pupil.may_scroll = False
    for deck in BUILT_IN:
        pupil.deal(f"game=practice&deck={deck}&goal=10&seed=3")
        practice(pupil, built_in(deck), rounds=None)
        expect(pupil.page.locator("#result")).to_contain_text("Målet er nådd")


@pytest.mark.long
def test_every_deck_is_practised_to_its_goal_by_keyboard_alone(new_tablet):
    chromebook = new_tablet(viewport={"width": 1366, "height": 650}, has_touch=False, locale="en-GB")
    chromebook.open().complete().stop_the_clock()
    keys = test_keyboard.Keyboard(chromebook)
    for deck in BUILT_IN:
        chromebook.open(f"#play?game=practice&deck={deck}&goal=10&seed=3")
        expect(keys.page.locator("#table")).to_be_visible()
        test_keyboard.practice(keys, built_in(deck))
        expect(keys.page.locator("#result")).to_contain_text("The goal is reached")


def test_typing_straight_on_loses_no_key_and_a_double_ok_answers_no_card(new_tablet):
    tablet, deck = new_tablet(reduced_motion="no-preference").hasty(), built_in("grey")
    page = tablet.open("#play?game=practice&goal=10&seed=3").complete().page
    tablet.stop_the_clock()
    for won in range(1, 7):
        asked = asked_on(page, deck)
        if won <= 3:
            for key in on_the_keyboard(right_keys(asked)):
                page.keyboard.press(key)
            page.keyboard.press("Enter")
        else:
            *digits, ok = (tablet.centre(on_the_keypad(asked, key)) for key in right_keys(asked))
            for spot in digits:
                page.touchscreen.tap(**spot)
            # The least that a hand takes from one OK to the next.
            tablet.think(600)
            page.touchscreen.tap(**ok)
            page.touchscreen.tap(**ok)
        expect(page.locator("#way .won")).to_have_count(won)
    (saved,) = tablet.saved_matches()
    assert len(saved["moves"]) == 6
