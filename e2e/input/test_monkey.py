"""Random taps, drags and keys on every screen. Any error fails the test, as in every browser test."""

from random import Random

import pytest

from e2e.fingers import Fingers
from getsmart_core.play.registry import GAMES
from tests.sample_decks import decks_for

STARTS = [
    *(f"#play?game={game.id}&deck={deck}&time=2" for game in GAMES.values() for deck in decks_for(game)),
    *("#play?game=crazy-eights&combinations=on&players=4&seat2=easy", "#setup?game=memory", "#", "#matches"),
    *("#teacher", "#decks", "#editor?deck=purple", "#maker", "#printing", "#guide", "#backup"),
    *("#hand-out", "#join", "#results"),
]
KEYS = [
    *"0123456789-/,xy(+",
    *["Enter", "Tab"] * 4,
    "Escape",
    "Backspace",
    "Space",
    "ArrowLeft",
    "ArrowRight",
]
STAY_IN_THE_APP = """() => {
    print = () => {};
    addEventListener("click", (event) => event.target.closest("a[href]") && event.preventDefault(), true);
}"""
# The morph skips what it takes to be unchanged, so each drawing is compared with the whole of Python's HTML.
CHECK_DRAWINGS = """() => {
    const morph = morphScreen, whole = document.createElement("template");
    const outline = (root) => [...root.querySelectorAll("*:not([data-live] *)")]
        .map(({ tagName, id, classList, dataset }) => [tagName, id, classList, dataset.more ?? dataset.do])
        .join() + root.textContent;
    morphScreen = (html) => {
        morph(html);
        whole.innerHTML = html;
        const screen = document.getElementById("screen");
        const ids = [...screen.querySelectorAll("[id]")].map(({ id }) => id);
        if (outline(screen) !== outline(whole.content)) console.error(`${location.hash} is not as drawn`);
        if (new Set(ids).size < ids.length) console.error(`${location.hash} has an id twice`);
    };
}"""
TARGETS = """() => [...document.querySelectorAll("button, input, textarea, .card, .ink, [data-drop]")]
    .map((element) => element.getBoundingClientRect())
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, width }))
    .filter(({ x, y, width }) => width && x > 0 && y > 0 && x < innerWidth && y < innerHeight)
    .map(({ x, y }) => ({ x, y }))"""


@pytest.mark.long
def test_a_monkey_meets_no_error(tablet, sample):
    luck, page, screens = Random(1), tablet.open().page, set()
    page.on("filechooser", lambda _: None)
    page.evaluate(STAY_IN_THE_APP)
    page.evaluate(CHECK_DRAWINGS)
    fingers = Fingers(tablet)
    for start in STARTS:
        page.evaluate("(address) => { location.hash = address }", start)
        for _ in range(sample(6, -(-2000 // len(STARTS)))):
            anywhere = {"x": luck.randrange(1024), "y": luck.randrange(768)}
            places = [*page.evaluate(TARGETS), anywhere]
            deed = luck.choice(["tap"] * 6 + ["drag", "key", "key"])
            if deed == "tap":
                page.touchscreen.tap(**luck.choice(places))
            elif deed == "drag":
                fingers.drag(luck.choice(places), luck.choice(places))
            else:
                page.keyboard.press(luck.choice(KEYS))
            tablet.think(luck.choice((50, 400, 400, 6000)))
            screens.add(page.evaluate("document.querySelector('#screen main')?.id"))
    assert "mishap" not in screens
    assert len(screens) >= 12
