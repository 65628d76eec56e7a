"""Which taps count, apart from any page."""

import pytest

from getsmart_app.haste import Box, Haste, Tap

BUTTON = Box(0, 0, 200, 60)


def showing(*actions):
    return "".join(f'<button data-do="{action}"></button>' for action in actions)


def after_tap(action, **more):
    haste = Haste()
    haste.start_afresh(showing(action) + '<button data-aim="five"></button>')
    haste.acts(Tap(1000, 10, 10, action=action, box=BUTTON, **more))
    haste.drew(showing("agree"), 1050)
    return haste


@pytest.mark.parametrize(
    ("at", "x", "echo"), [(1200, 12, True), (1499, 190, True), (1500, 12, False), (1200, 300, False)]
)
def test_a_tap_soon_after_another_on_the_same_button_is_an_echo(at, x, echo):
    assert after_tap("forget").is_echo(Tap(at, x, 10, action="agree")) == echo


def test_hammering_never_gets_through_to_another_button_but_does_to_the_same():
    other, same = after_tap("forget", element="row"), after_tap("next", element="next")
    times = (1300, 1600, 1900)
    assert [other.is_echo(Tap(at, 10, 10, element="yes")) for at in times] == [True] * 3
    assert [same.is_echo(Tap(at, 10, 10, element="next")) for at in times[:2]] == [True, False]


@pytest.mark.parametrize(("action", "echo"), [("type 0 5", False), ("move 0 answer 5", True)])
def test_a_key_of_the_keypad_may_be_tapped_again_until_it_has_made_a_move(action, echo):
    assert after_tap(action, aim="five").is_echo(Tap(1100, 10, 10, aim="five")) == echo


@pytest.mark.parametrize(("at", "too_soon"), [(1020, True), (1449, True), (1450, False)])
def test_what_has_just_appeared_takes_no_tap_from_anywhere(at, too_soon):
    assert after_tap("forget").comes_too_soon(Tap(at, 900, 700, action="agree")) == too_soon


def test_a_clock_that_redraws_the_page_does_not_make_its_buttons_new():
    haste = after_tap("forget")
    for at in range(1100, 5000, 100):
        haste.drew(showing("agree", f"tick {at}"), at)
    assert not haste.comes_too_soon(Tap(4950, action="agree"))
    assert haste.comes_too_soon(Tap(4950, action="tick 4900"))


def test_a_key_is_an_echo_only_straight_after_itself():
    haste = after_tap("move 0 next", key="Enter")
    assert haste.is_echo(Tap(1100, key="Enter"))
    haste.pressed("Tab")
    assert not haste.is_echo(Tap(1200, key="Enter"))


def test_a_button_that_cannot_be_undone_waits_longer_for_a_second_tap_but_not_for_ever():
    haste = after_tap("forget")
    assert [haste.is_echo(Tap(at, 10, 10, wary=True)) for at in (1600, 2100, 2300)] == [True, True, False]
