"""A10 on the screen: all that a demonstration points at is there to be seen."""

import json
import zipfile
from gzip import GzipFile

import pytest
from playwright.sync_api import expect

from builder import SITE
from e2e.tour import Tour
from getsmart_core.play.registry import GAMES
from tests.app.games.test_demonstrations import beats, watching

AMISS = """() => {
    const beat = document.querySelector(".beat");
    const box = (element) => element.getBoundingClientRect();
    const inSight = ({ x, y, right, bottom }) =>
        x > -1 && y > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    const target = beat.dataset.hand
        && [...document.querySelectorAll(`#table :is(${beat.dataset.hand})`)].find((each) => box(each).width);
    const [bubble, ring] = [document.querySelector(".thought"), beat.querySelector(".ring")];
    const meet = (one, other) =>
        one.x < other.right && other.x < one.right && one.y < other.bottom && other.y < one.bottom;
    const faults = {
        "the bubble hides what the hand points at": bubble && target && meet(box(bubble), box(target)),
        "the hand points at nothing in sight": beat.dataset.hand && !(target && inSight(box(target))),
        "the first ring is not in sight": ring && !(box(ring).width && inSight(box(ring))),
        "the bubble is not in sight": bubble && !inSight(box(bubble)),
        "an arrow is not drawn": beat.querySelector("g path:not([d])"),
        "something moves": document.getAnimations().length,
    };
    return Object.keys(faults).filter((fault) => faults[fault]).map((fault) => `${fault} at ${beat.id}`);
}"""


@pytest.mark.warm
@pytest.mark.long(every=10)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(390, 844), (1024, 768), (1366, 650)], ids=["phone", "tablet", "laptop"])
def test_a10_points_at_what_is_in_sight_and_leads_back(tablet, game, size):
    page = tablet.page
    page.set_viewport_size({"width": size[0], "height": size[1]})
    tablet.open(f"#setup?game={game}").complete().stop_the_clock()
    Tour(tablet).act("name 0 Amal")
    tablet.page.get_by_role("button", name="Se hvordan").tap()
    for beat in beats(watching(game)):
        assert page.evaluate(AMISS) == []
        tablet.think(beat.ms + 1)
    expect(page.locator("#demonstration.over")).to_be_attached()
    page.keyboard.press("Escape")
    expect(page.locator("#name-0")).to_have_value("Amal")
    assert tablet.saved_matches() == []


def test_a9_and_a10_come_after_the_first_screen():
    page = (SITE / "index.html").read_text("utf-8")
    build = json.loads(page.partition('id="build">')[2].partition("</script>")[0])
    later = {"aloud.js", "pointing.js", "demonstration.css"}
    assert later <= build["files"].keys() - build["start"]
    with GzipFile(SITE / "python/app.bin") as first, zipfile.ZipFile(first) as archive:
        ours = [name for name in archive.namelist() if "demonstrat" in name]
    assert ours == ["getsmart_app/pages/pupil/demonstration/__init__.pyc"]
