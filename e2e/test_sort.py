"""Sorting on the built site, by taps, a drag and the keyboard."""

from playwright.sync_api import expect

from e2e.fingers import Fingers
from e2e.tablet import A_BREATH_MS
from e2e.test_memory import GROUP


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


READABLE = """all => all.map(maths => {
  const box = maths.getBoundingClientRect(), card = maths.closest(".card").getBoundingClientRect();
  const next = maths.closest(".lane .loose")?.nextElementSibling.querySelector(".card");
  const floor = next ? next.getBoundingClientRect().top : card.bottom;
  return parseFloat(getComputedStyle(maths).fontSize) >= 18 && box.width <= card.width && box.bottom <= floor;
})"""


def test_all_52_cards_can_be_read_in_their_heaps(tablet):
    page = tablet.open("#play?game=sort&groups=all&seed=7").page
    for code, group in GROUP.items():
        drop = f"move 0 put {group + 1} {code}"
        page.evaluate("detail => document.dispatchEvent(new CustomEvent('getsmart:drop', {detail}))", drop)
    for width, height in (1024, 768), (768, 1024), (1366, 650), (390, 844):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#heaps .maths").evaluate_all(READABLE) == [True] * 52
