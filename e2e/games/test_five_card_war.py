"""Five-card war on the built site, by taps."""

import pytest
from playwright.sync_api import expect

from e2e.games.wars import FAR, NEAR, SIDES, answer_rightly, go_on


@pytest.mark.warm
def test_both_sides_choose_at_once_the_hourglass_runs_out_and_the_game_is_played_to_its_result(tablet):
    page = tablet.open("#play?game=five-card-war&seed=7&time=2&level=1").page
    tablet.tap("Pause")
    tablet.stop_the_clock()
    tablet.tap("Fortsett spillet")
    near, far = (tablet.cards(side) for side in SIDES)
    tablet.touch_together(f'[data-card="{near[1]}"]', f'[data-card="{far[3]}"]')
    tablet.tap("Velg dette kortet", NEAR)
    tablet.think(60_000)
    assert tablet.cards() == [near[1], far[3]]
    for side in SIDES:
        answer_rightly(tablet, side)
    expect(page.locator(".ribbon")).to_have_count(2)
    go_on(tablet)

    tablet.think(60_000)
    expect(page.locator(".rail")).to_contain_text("siste stikk")
    for side in SIDES:
        answer_rightly(tablet, side)
    tablet.tap("Se resultatet", FAR)
    expect(page.locator("#result")).to_contain_text("Tiden er ute.")
