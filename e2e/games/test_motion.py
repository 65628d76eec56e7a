"""What moves on the built site, and that it stands in nobody's way."""

import pytest
from playwright.sync_api import expect

# Notes what is laid over the table or set moving, since it may be gone again before a test can look.
WATCH = """() => {
  window.moved = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    const { card } = this.dataset;
    moved.push(card ? `dealt ${card} ${this.style.pointerEvents}` : `swept ${frames.at(-1).transform}`);
    return animate.call(this, frames, timing);
  };
  new MutationObserver((changes) => {
    for (const layer of changes.flatMap((change) => [...change.addedNodes])) {
      moved.push(`layer ${layer.className} ${getComputedStyle(layer).pointerEvents}`);
    }
  }).observe(document.body, { childList: true });
}"""
HOLD_FLIGHTS = """() => {
  window.flights = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    flights.push(animate.apply(this, how));
    flights.at(-1).pause();
    return flights.at(-1);
  };
}"""

ROWS_SHOWN_AFTER = """(detail) => {
  document.dispatchEvent(new CustomEvent("getsmart:act", { detail }));
  return document.querySelector("#side-0 .solution").firstElementChild.getClientRects().length;
}"""


def act(page, *actions):
    """Each is followed by the frame that answers it, and the one in which its motion starts."""
    for action in actions:
        page.evaluate("detail => document.dispatchEvent(new CustomEvent('getsmart:act', {detail}))", action)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def test_a_card_in_flight_takes_no_taps_and_a_worked_solution_is_filled_in_late(new_tablet):
    page = new_tablet(reduced_motion="no-preference").open("#play?game=war&seed=7").page
    act(page, "move 0 answer 64", "move 1 answer -3", "move 0 next")
    page.evaluate(HOLD_FLIGHTS)
    act(page, "move 1 next", "type 0 5")
    assert page.locator("[data-card][style*=pointer-events]").count() == 2
    page.evaluate("flights.forEach((flight) => flight.finish())")
    expect(page.locator("[data-card][style]")).to_have_count(0)

    act(page, "move 0 answer 998")
    assert page.evaluate(ROWS_SHOWN_AFTER, "move 0 answer 999") == 0
    expect(page.locator("#side-0 .solution li").last).to_be_visible()


def test_a_trick_is_swept_to_its_winner_and_a_win_is_celebrated_unless_motion_is_unwanted(new_tablet):
    tablet = new_tablet(reduced_motion="no-preference")
    page = tablet.open("#play?game=war&seed=7").page
    trick = ("move 0 answer 64", "move 1 answer -3", "move 0 next", "move 1 next")
    act(page, *trick[:-1])
    # A card that is still being dealt would be swept from mid-air, at another size.
    page.evaluate("document.getAnimations().forEach((motion) => motion.finish())")
    page.evaluate(WATCH)
    act(page, trick[-1])
    moved, pile = page.evaluate("moved.splice(0)"), tablet.centre("#side-0 .heap.loose")
    assert moved[2:4] == [f"dealt {code} none" for code in tablet.cards()]
    assert moved.count("layer swept none") == 2
    x = float(next(what for what in moved if what.startswith("swept")).split("(")[1].split("px")[0])
    assert abs(x + page.locator("#side-0 .deciding").bounding_box()["width"] / 2 - pile["x"]) < 2

    act(page, "finish")
    assert page.evaluate("moved.splice(0)") == ["layer confetti none"]
    expect(page.locator(".swept, .confetti")).to_have_count(0)

    page.emulate_media(reduced_motion="reduce")
    act(page, "go #play?game=war&seed=7", *trick, "finish")
    expect(page.locator("#result")).to_contain_text("vant")
    assert page.evaluate("[moved, document.getAnimations().length]") == [[], 0]


@pytest.mark.long
def test_a_part_that_is_drawn_as_before_is_whole_wherever_it_moves(tablet):
    part = '<div id="part"><div id="inner"><b>kept</b></div></div>'
    drawings = [
        f"<main><section>{part}</section><div></div></main>",
        f"<main><section>{part}</section><div>new</div></main>",
        f"<main><section></section><div>{part}</div></main>",
        f'<main id="other"><div>first</div><p id="x"></p><section id="new">{part}</section></main>',
        f"<main>{part}<section>{part}</section></main>",
        f"<main>{part.replace('kept', 'changed')}</main>",
    ]
    shown = tablet.open("#about").page.evaluate(
        "all => all.map((html) => (morphScreen(html), document.getElementById('screen').innerHTML))", drawings
    )
    assert shown == drawings
