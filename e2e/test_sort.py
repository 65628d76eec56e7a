"""Sorting on the built site, by taps, a drag and the keyboard."""

import pytest
from playwright.sync_api import expect

from e2e.fingers import Fingers
from e2e.tablet import A_BREATH_MS
from e2e.test_memory import GROUP


@pytest.mark.warm
def test_the_cards_are_sorted_with_one_mistake_that_is_mended(tablet):
    page = tablet.open("#play?game=sort&seed=7").page
    heaps = {}

    def heap_for(code):
        return heaps.setdefault(GROUP[code], len(heaps) + 1)

    def drag(code, target):
        Fingers(tablet).drag(f"#loose-{code}", target)
        expect(page.locator(f"{target} #loose-{code}")).to_be_visible()

    first = tablet.cards("#tray")[0]
    page.locator(f"#loose-{first}").press("Enter")
    page.get_by_role("button", name=f"Legg her, i bunke {heap_for(first)}").press("Enter")
    assert tablet.cards("#heap-1") == [first]
    drag(first, "#tray")

    while tray := tablet.cards("#tray"):
        page.locator(f"#loose-{tray[0]}").tap()
        page.locator(f"#heap-{heap_for(tray[0])}").tap()
        tablet.think(A_BREATH_MS)
    drag(first, "#heap-2")
    tablet.tap("Sjekk")
    expect(page.locator("#heap-1")).to_contain_text("Det mangler kort")
    expect(page.locator("#heap-2")).to_contain_text("Ikke alle er like")
    assert len(tablet.cards()) == 8

    drag(first, "#heap-1")
    tablet.tap("Sjekk")
    tablet.tap("Se resultatet")
    expect(page.locator("#result")).to_contain_text("2 sjekker")


@pytest.mark.warm
def test_a_heap_that_is_taller_than_its_lane_is_paged_through(tablet):
    page = tablet.open("#play?game=sort&groups=all&seed=7").page
    codes = set(list(GROUP)[:16])
    for code in sorted(codes):
        drop = f"move 0 put 9 {code}"
        page.evaluate("detail => document.dispatchEvent(new CustomEvent('getsmart:drop', {detail}))", drop)
    tablet.tap("Bunke 8–13")
    expect(page.locator("#more-9")).to_be_visible()
    assert set(tablet.cards("#heap-9 .loose:visible")) < codes
    seen = set()
    for _ in range(6):
        seen |= set(tablet.cards("#heap-9 .loose:visible"))
        tablet.tap("Vis flere")
    assert seen == codes
