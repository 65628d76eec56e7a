"""Function war on the built site, by taps."""

import re

import pytest
from playwright.sync_api import expect

from e2e.games.wars import NEAR
from tests.sample_decks import built_in


@pytest.mark.warm
def test_a_pupil_sets_up_a_game_against_the_computer_and_plays_it_to_its_result(tablet):
    page = tablet.open().page
    tablet.tap(re.compile("^Tradisjonell krig"))
    tablet.tap("La en robot være spiller 2")
    tablet.tap("Del ut kortene")
    expect(page.locator(".who .name")).to_have_text(["Spiller 1", "Robot 2"])

    tablet.open("#play?game=function-war&seed=5&jokers=on&seat2=hard&time=2")
    expect(page.locator(f'{NEAR} [data-card="8S"]')).to_be_visible()
    page.locator(f"{NEAR} [data-card]").tap()
    assert page.locator(".lens .card").bounding_box()["width"] == 340
    page.locator(".lens").tap()
    expect(page.locator(".lens")).to_have_count(0)

    function = next(card.function for card in built_in("purple").cards if card.code == "8S")
    tablet.answer(str(function.a), NEAR)
    tablet.answer(str(function.b), NEAR)
    tablet.think(120_000)
    expect(page.locator(f"{NEAR} .from-card")).to_contain_text("x=8")
    tablet.answer(str(function.at(8)), NEAR)
    tablet.tap("Se resultatet", NEAR)
    expect(page.locator("#result h1")).to_have_text("Robot 2 vant!")
