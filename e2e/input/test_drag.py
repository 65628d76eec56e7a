"""drag.js, on a page of its own."""

import pytest
from playwright.sync_api import expect

from builder import ROOT
from e2e.fingers import Fingers

BOX = 'style="position: fixed; width: 100px; height: 100px; left: {}px; top: {}px"'
CARDS = (
    f'<div id="one" data-drag="1" {BOX.format(100, 100)}><b id="face" data-card="7H">x</b></div>'
    f'<div id="two" data-drag="2" data-drag-to="#right" {BOX.format(400, 100)}></div>'
)
TRAYS = (
    f'<div id="left" data-drop="to left" {BOX.format(100, 400)}></div>'
    f'<div id="right" data-drop="to right" {BOX.format(400, 400)}></div>'
)
LISTEN = """() => {
  window.heard = [];
  document.addEventListener("getsmart:drop", (event) => heard.push(event.detail));
  document.addEventListener("pointerup", () => heard.push("tap"));
}"""
TRACES = ".ghost, [data-lit], [data-lifted]"


@pytest.fixture
def page(tablet):
    tablet.page.set_content(f'<div id="screen">{CARDS}{TRAYS}</div>')
    tablet.page.add_style_tag(path=ROOT / "web/styles/table/drag.css")
    tablet.page.add_script_tag(content=(ROOT / "web/input/drag.js").read_text("utf-8"))
    tablet.page.evaluate(LISTEN)
    return tablet.page


def redraw(page, html):
    page.locator("#screen").evaluate("(screen, html) => screen.innerHTML = html", html)


def test_two_fingers_drag_at_once_through_a_redraw(tablet, page):
    fingers = Fingers(tablet)
    fingers.press(0, "#one")
    fingers.press(1, "#two")
    fingers.move(0, "#left")
    fingers.move(1, {"x": 450, "y": 250})
    expect(page.locator(".ghost")).to_have_count(2)
    expect(page.locator("[data-lifted]")).to_have_count(2)
    expect(page.locator(".ghost [id], .ghost [data-card]")).to_have_count(0)

    redraw(page, TRAYS)
    expect(page.locator("[data-lit]")).to_have_id("left")
    fingers.move(1, "#right")
    fingers.lift(1)
    expect(page.locator(".ghost")).to_have_count(1)
    fingers.lift(0)
    expect(page.locator(TRACES)).to_have_count(0)
    assert page.evaluate("heard") == ["to right 2", "to left 1"]


def test_only_a_press_that_hardly_moves_is_a_tap_and_only_a_wanted_target_takes_a_drop(tablet, page):
    fingers = Fingers(tablet)
    fingers.drag("#one", {"x": 170, "y": 150})
    fingers.drag("#two", "#left")
    fingers.press(0, "#one")
    fingers.move(0, "#left")
    expect(page.locator("[data-lit]")).to_have_id("left")
    fingers.move(0, "#one")
    fingers.lift(0)
    expect(page.locator(TRACES)).to_have_count(0)
    assert page.evaluate("heard") == ["tap"]


def test_a_cancelled_or_covered_drag_leaves_nothing_behind(tablet, page):
    fingers = Fingers(tablet)
    for interrupt in (fingers.cancel, lambda: redraw(page, "Pause")):
        fingers.press(0, "#one")
        fingers.move(0, "#left")
        expect(page.locator(TRACES)).to_have_count(3)
        interrupt()
        expect(page.locator(TRACES)).to_have_count(0)
    assert page.evaluate("heard") == []
