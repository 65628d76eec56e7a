"""Second taps and keys that were aimed at the screen before, and the brisk ones that were not."""

import pytest
from playwright.sync_api import expect

from e2e.fingers import Fingers
from e2e.games.wars import FAR, NEAR, true_value
from e2e.tour import Tour

pytestmark = pytest.mark.warm

PHONE = {"width": 390, "height": 844}


class Hands:
    def __init__(self, tablet):
        self.tablet, self.page, self.act = tablet, tablet.page, Tour(tablet).act

    def open(self, address, *actions):
        self.act(f"go {address}", *actions)
        self.tablet.think(1000)

    def taps(self, selector, times=2, apart=200):
        self.page.locator(selector).first.scroll_into_view_if_needed()
        spot = self.tablet.centre(f"{selector} >> nth=0")
        for _ in range(times):
            self.page.touchscreen.tap(**spot)
            self.tablet.think(apart)
        self.tablet.think(1300)

    def keys(self, *keys, apart=100):
        for key in keys:
            self.page.keyboard.press(key)
            self.tablet.think(apart)
        self.tablet.think(1000)

    def sees(self, selector):
        return self.page.locator(selector).count() > 0

    @property
    def moves(self):
        return [move.split(" ", 1)[1] for move in self.tablet.saved_matches()[-1]["moves"]]


@pytest.fixture
def hands(tablet):
    tablet.hasty().open().stop_the_clock()
    return Hands(tablet)


def test_a_second_tap_does_not_act_on_what_the_first_has_drawn(hands):
    hands.open("#play?game=crazy-eights&players=3&seed=21", "take-over")
    call = hands.tablet.centre(".bar [id^=call]")
    hands.taps("#held-10C", times=5, apart=350)
    assert [move.split()[1:] for move in hands.moves] == [["play", "10C"]]
    assert hands.sees("#take-over")
    assert hands.tablet.centre(".bar [id^=call]") == call
    hands.taps("#take-over", times=1)
    hands.taps("[data-do=hide-hand]")
    assert hands.sees("#take-over")

    hands.open("#play?game=war&seed=7", "move 0 answer 998", "move 1 answer 998", "cover stop")
    hands.taps("[data-do=finish]")
    assert hands.sees("#result")

    for tile in range(7):
        hands.open("#")
        hands.taps(f"[data-do^='go #setup'] >> nth={tile}", apart=450)
        assert hands.sees("#setup h1:focus"), tile
    assert [key for key in hands.page.evaluate("Object.keys(localStorage)") if "setup" in key] == []


def test_two_taps_on_an_eight_name_no_suit(hands):
    hands.page.set_viewport_size(PHONE)
    for seed in range(20):
        hands.open(f"#play?game=crazy-eights&seed={seed}", "take-over")
        if hands.sees("[id^=held-8]"):
            break
    hands.taps("[id^=held-8]", times=3)
    assert hands.sees("#picked .suits")
    assert hands.moves == []


def test_two_pupils_who_tap_the_same_thing_do_it_once(hands):
    hands.open("#play?game=lightning&seed=7")
    first, second = hands.tablet.cards(".places")[0:3:2]
    hands.act(f"move 0 take {first}")
    hands.tablet.think(1000)
    late = hands.tablet.centre("#grip-1-1")
    hands.page.locator("#grip-1-0").tap()
    hands.tablet.think(250)
    hands.page.touchscreen.tap(**late)
    assert hands.moves == [f"0 take {first}", f"0 take {second}"]

    hands.act("finish")
    hands.tablet.think(1000)
    for spot in [hands.tablet.centre(f"#start-{side}") for side in (0, 1)]:
        hands.page.touchscreen.tap(**spot)
        hands.tablet.think(700)
    assert hands.sees("#verdict-0-1")


def test_a_finger_that_rests_in_lightning_takes_the_card_and_covers_nothing(hands):
    hands.open("#play?game=lightning&seed=7")
    fingers = Fingers(hands.tablet)
    fingers.press(0, "#grip-0-1")
    hands.tablet.think(800)
    fingers.lift(0)
    assert hands.sees("#held-1")
    assert not hands.sees(".lens")


def test_brisk_fingers_lose_nothing(hands):
    hands.open("#play?game=war&seed=7")
    for key in ("5", "5", "6", "Backspace", "Backspace", "1", "Enter"):
        hands.page.touchscreen.tap(**hands.tablet.centre(f"{NEAR} [data-key='{key}']"))
        hands.tablet.think(60)
    hands.keys("7", "7", "7", "Backspace", "Enter", apart=30)
    assert hands.moves == ["0 answer 51", "0 answer 77"]

    hands.open("#play?game=sort&seed=7")
    for selector in ("#tray .loose >> nth=0", "#heap-2"):
        hands.page.touchscreen.tap(**hands.tablet.centre(selector))
        hands.tablet.think(150)
    assert len(hands.moves) == 1

    hands.open("#play?game=sort&seed=7&groups=all")
    hands.taps("#page-forward", times=3)
    expect(hands.page.locator("#tray > p")).to_contain_text("4 av")


def test_on_a_phone_the_side_that_is_left_with_an_hourglass_comes_into_view(hands):
    hands.page.set_viewport_size(PHONE)
    hands.open("#play?game=five-card-war&seed=7")
    expect(hands.page.locator(f"{FAR} .hourglass")).not_to_be_in_viewport()
    hands.act(f"move 0 choose {hands.tablet.cards(NEAR)[0]}")
    expect(hands.page.locator(f"{FAR} .hourglass")).to_be_in_viewport()


def caret_side(hands):
    (side,) = (side for side in (NEAR, FAR) if hands.page.locator(f"{side} .caret").is_visible())
    return side


@pytest.mark.parametrize("seating", ["beside", "facing"])
def test_the_field_with_the_caret_gets_the_keys(hands, seating):
    hands.open("#play?game=war&players=4&seed=7&check=contest", f"seating {seating}")
    hands.keys("Tab")
    hands.page.locator(f"{FAR} .ok").focus()
    assert caret_side(hands) == FAR
    for _ in range(3):
        for _ in range(2):
            side = NEAR if hands.sees(f"{NEAR}.typist") else FAR
            assert caret_side(hands) == side
            hands.keys(*str(true_value(hands.tablet, side)), "Enter")
            assert hands.sees(f"{side} .sheet.right")
        hands.keys("Enter", "Enter", apart=600)
    before = caret_side(hands)
    hands.keys("s")
    assert caret_side(hands) != before
    expect(hands.page.locator(f"{caret_side(hands)} .keyboard-tag")).to_be_visible()

    # A neighbour's fingers on their own keypad leave the keyboard where it is.
    hands.taps(f"{before} [data-key='4']", times=1)
    hands.keys("9")
    assert hands.page.inner_text(f"{before} .written") == "4"
    hands.taps(f"{before} .field", times=1)
    assert caret_side(hands) == before


@pytest.mark.parametrize("apart", [100, 900])
def test_a_key_too_many_does_nothing_for_the_other_side(hands, apart):
    hands.open("#play?game=war&seed=7&check=contest")
    hands.keys("s", "4", "s", "9", "Enter", "Enter", "Enter", apart=apart)
    assert hands.moves == ["0 answer 9"]

    hands.open("#play?game=five-card-war&seed=7")
    hands.keys("2", "2", apart=apart)
    assert [move.split()[:2] for move in hands.moves] == [["0", "mark"]]
    hands.keys("s", "4", "s", "Enter", "7", "Enter", "7", "Enter", "Enter", apart=apart)
    assert [move.split()[1] for move in hands.moves if move[0] == "1"] == ["mark"]

    hands.open("#play?game=lightning&seed=7")
    hands.keys("2", "a", "1", "Backspace", apart=apart)
    assert hands.sees("#held-1")


def test_a_key_for_a_card_that_has_just_been_taken_does_not_take_the_next(hands):
    hands.open("#play?game=lightning&seed=7")
    hands.keys("2", "c", "1", "a", apart=600)
    hands.keys("b", "2", "b", apart=80)
    assert [move.split()[0] for move in hands.moves] == ["1", "0", "0"]
