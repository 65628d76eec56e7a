"""Lightning in the browser, played by pupils who can tell equal cards when they see them."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from e2e.fingers import Fingers
from tests.sample_decks import built_in

WAIT_MS = 3000


def pairs(tablet, *, equal=True):
    """Pairs on the table, with no card in two of them."""
    deck, used = built_in("grey"), set()
    group = {card.code: deck.group(card) for card in deck.cards}
    for one, other in combinations(dict.fromkeys(tablet.cards(".places")), 2):
        if (group[one] == group[other]) == equal and not used & {one, other}:
            used |= {one, other}
            yield one, other


def place(code):
    return f'.place[data-card="{code}"]'


def grip(seat, code):
    return f'[data-do="move {seat} take {code}"]'


@pytest.mark.warm
def test_two_pupils_race_with_fingers_down_at_once_to_the_result(tablet):
    page, fingers = tablet.page, Fingers(tablet)
    tablet.open("#play?game=lightning&seed=7&time=2&check=contest").stop_the_clock()
    trays = [page.locator(f"#tray-{seat}") for seat in (0, 1)]

    # Each taps their own half of a card.
    for near, far in zip(*list(pairs(tablet))[:2], strict=True):
        tablet.touch_together(grip(0, near), grip(1, far))
        tablet.think(500)
    for tray in trays:
        expect(tray).to_contain_text("1 stikkVent litt")
    tablet.think(WAIT_MS)

    # Both drag the same card, and the first to let go has it.
    wanted, mate = next(pairs(tablet))
    for seat in (0, 1):
        fingers.press(seat, grip(seat, wanted))
        fingers.move(seat, f"#tray-{seat}")
    expect(page.locator(".tray[data-lit]")).to_have_count(2)
    fingers.lift(0)
    expect(page.locator(f'#held-0 [data-card="{wanted}"]')).to_be_visible()
    expect(page.locator(".tray[data-lit]")).to_have_id("tray-1")
    fingers.lift(1)
    fingers.drag(place(mate), "#tray-0")
    expect(trays[0]).to_contain_text("2 stikk")
    assert tablet.cards("#tray-1") == []

    # The other drags a card home and back again, and then takes a wrong pair.
    one, other = next(pairs(tablet, equal=False))
    fingers.drag(place(one), "#tray-1")
    fingers.drag("#held-1", "#place-5")
    for code in (one, other):
        fingers.drag(place(code), "#tray-1")
    expect(trays[1]).to_contain_text("2 stikk")

    tablet.think(120_000)
    near_side = ".bench:not(.turned)"
    tablet.tap("Sjekk stikkene", near_side)
    tablet.tap("Neste feil", near_side)
    expect(page.locator("#check-0")).to_contain_text("Riktig!")
    expect(page.locator("#check-1")).to_contain_text("Ikke like")
    tablet.tap("Resultat", near_side)
    expect(page.locator("#result h1")).to_have_text("Spiller 1 vant!")
    expect(page.locator("#record")).to_contain_text("Ny rekord!Spiller 1: 2 poeng.")


def test_on_a_laptop_the_mouse_drags_and_the_keyboard_is_enough(new_tablet):
    laptop = new_tablet(has_touch=False, viewport={"width": 1366, "height": 650})
    laptop.open("#play?game=lightning&seed=7").stop_the_clock()
    page, cards = laptop.page, laptop.cards(".places")
    page.locator(grip(0, cards[3])).drag_to(page.locator("#tray-1"))
    page.locator("#held-1").click()
    expect(page.locator(".ghost, .held")).to_have_count(0)

    page.keyboard.type("2c")
    expect(page.locator(f'#held-1 [data-card="{cards[2]}"]')).to_be_visible()
    page.keyboard.press("Backspace")
    expect(page.locator(place(cards[2]))).to_be_visible()

    page.locator(grip(0, cards[0])).focus()
    for key in ("Enter", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#tray-0")).to_contain_text("1 stikk")
    assert laptop.cards("#tray-0") == cards[:2]
    expect(page.locator("#grip-1-0")).to_be_focused()
