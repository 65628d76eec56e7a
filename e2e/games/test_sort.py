"""Sorting on the built site, by taps, a drag and the keyboard."""

import pytest
from playwright.sync_api import expect

from e2e.fingers import Fingers
from e2e.games.reaching import Reacher
from e2e.games.test_memory import GROUP
from e2e.tablet import A_BREATH_MS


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


def heap_up(pupil, number, codes):
    pupil.act(*(f"move 0 put {number} {code}" for code in codes))


def leaf_through(pupil, number):
    """Every card that «Vis flere» brings into view. The heap must never be blank."""
    seen, lane = set(), f"#heap-{number}"
    for _ in pupil.cards(lane):
        pupil.sees_each(f"{lane} .loose:first-child", f"{lane} .loose:not([data-tucked])")
        seen |= set(pupil.cards(f"{lane} .loose:not([data-tucked])"))
        if pupil.has(f"{lane}[data-full]"):
            pupil.tap(f"#more-{number}")
    return seen


@pytest.mark.parametrize("device", ["tablet", "chromebook"])
@pytest.mark.long
def test_every_card_of_a_heap_can_be_reached_as_the_heap_shrinks(new_tablet, device):
    pupil, codes = Reacher(new_tablet, device), ["AS", "7H", "JS", "5C", "2D"]
    for groups in ("4", "all"):
        pupil.deal(f"game=sort&deck=purple&seed=6&groups={groups}")
        heap_up(pupil, 1, codes)
        # A second check explains the fault, which leaves the heaps less room.
        for extra in ([], pupil.cards("#tray")[:1]):
            heap_up(pupil, 1, extra)
            assert leaf_through(pupil, 1) == {*codes, *extra}
            pupil.act("move 0 check")
        pupil.sees(".explanation")
        while cards := pupil.cards("#heap-1"):
            assert leaf_through(pupil, 1) == set(cards)
            pupil.act(f"move 0 take {pupil.cards('#heap-1')[0]}")


def test_a_tucked_card_shows_when_it_is_left_alone(new_tablet):
    pupil = Reacher(new_tablet, "chromebook")
    pupil.deal("game=sort&deck=purple&seed=6&groups=all")
    heap_up(pupil, 1, ["7H", "JS"])
    pupil.act("move 0 check")
    assert pupil.cards("#heap-1 [data-tucked]") == ["JS"]
    pupil.act("move 0 take 7H")
    pupil.sees("#loose-JS")


def test_a_drag_turns_the_page_and_scrolls_to_the_last_heap(new_tablet):
    pupil = Reacher(new_tablet, "phone")
    pupil.deal("game=sort&groups=all&seed=7")
    fingers, clock, code = Fingers(pupil.tablet), pupil.tablet.context.clock, pupil.cards("#tray")[0]
    fingers.press(0, f"#loose-{code}")
    fingers.move(0, "[data-turns]")
    expect(pupil.page.locator(".ghost")).to_be_attached()
    clock.run_for(A_BREATH_MS)
    heaps = pupil.page.locator("#heaps").bounding_box()
    fingers.move(0, {"x": heaps["width"] * 0.75, "y": heaps["y"] + heaps["height"] - 20})
    expect(pupil.page.locator(".lane[data-lit]")).to_be_attached()
    clock.run_for(1000)
    fingers.lift(0)
    expect(pupil.page.locator(f"#heap-13 #loose-{code}")).to_be_attached()
