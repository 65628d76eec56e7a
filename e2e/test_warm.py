"""Nothing of one test is left for the next on the warm tablet."""

from playwright.sync_api import expect

from e2e.games.wars import NEAR

DEAL = "#play?game=war&seed=7"


def test_a_warm_tablet_is_as_new_for_each_test(warm_tablet):
    tablet = warm_tablet

    def seen():
        page = tablet.open(DEAL).page
        table = page.locator("#table").get_attribute("class"), page.locator(".side").all_inner_texts()
        return table, page.evaluate("[innerWidth, localStorage.length, matchMedia('print').matches]")

    new = seen()
    tablet.answer("999", NEAR)
    for name in ("Pause", "Side om side"):
        tablet.tap(name)
    tablet.open().tap("English")
    tablet.stop_the_clock()
    tablet.page.set_viewport_size({"width": 390, "height": 844})
    tablet.page.emulate_media(media="print")

    tablet.as_new()
    assert seen() == new
    clock = tablet.page.locator(".clock").last
    expect(clock).not_to_have_text(clock.inner_text())
