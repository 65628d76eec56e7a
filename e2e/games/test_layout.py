"""Every table on every device. flaws.js says what counts as a flaw."""

from functools import cache

import pytest

from e2e.games import scenes
from e2e.games.easel import DEVICES, Easel
from getsmart_app.actions.table import Half, ShowWorking
from getsmart_app.pages.pupil.match.sheets import workings
from getsmart_core.algebra.notation.parser import read_tree
from getsmart_core.play.registry import GAMES
from getsmart_text.mathml import mathml
from tests.app.pretend import library
from tests.sample_decks import built_in

# How far the ink of a key's text is from the key's middle, in em.
OFF_CENTRE = """(key) => {
    const pen = document.createElement("canvas").getContext("2d"), text = new Range();
    const { fontSize, fontFamily } = getComputedStyle(key), { top, bottom } = key.getBoundingClientRect();
    pen.font = `${fontSize} ${fontFamily}`;
    text.selectNodeContents(key);
    const ink = pen.measureText(key.textContent);
    const baseline = text.getBoundingClientRect().top + ink.fontBoundingBoxAscent;
    const middle = baseline - (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2;
    return Math.abs(middle - (top + bottom) / 2) / parseFloat(fontSize);
}"""
CUT_OFF = """(all) => all.flatMap((working) => [...working.querySelectorAll(".maths, small")]
    .filter((part) => beyond(box(part), box(working)) > SLACK).map(named))"""
TYPE_SIZE = """(html) => {
    screenOf().innerHTML = html;
    return parseFloat(getComputedStyle(document.querySelector(".table")).fontSize);
}"""


@cache
def drawings():
    return [*(drawing for game in GAMES for drawing in scenes.drawings(game)), *scenes.pads()]


with_texts = cache(scenes.with_texts)


@pytest.fixture(scope="module")
def easel(browser):
    easel = Easel(browser)
    # Nothing is looked at, so nothing need be painted.
    easel.page.add_style_tag(content="html { opacity: 0 }")
    yield easel
    easel.page.context.close()


def flaws_on(easel, device, find):
    """Nobody sits on the far side of a projector."""
    easel.resize(device)
    seen = [(name, html) for name, html in drawings() if "beside" in name or device != "projector"]
    return [f"{name}: {flaw}" for name, html in seen for flaw in find(html)]


@pytest.mark.parametrize("longer", [0, 0.4])
@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.long(every=5)
def test_no_table_scrolls_is_crowded_or_has_a_small_target(easel, device, longer):
    assert flaws_on(easel, device, lambda html: easel.flaws(html, longer)) == []


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.long
def test_every_face_of_every_deck_can_be_read_wherever_a_card_lies(easel, device):
    assert flaws_on(easel, device, easel.flaws_of_deck) == []


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.long
def test_every_worked_solution_is_whole_and_reads_downwards(easel, device):
    assert flaws_on(easel, device, easel.flaws_of_workings) == []


@pytest.mark.parametrize("device", ["tablet", "upright", "chromebook", "phone"])
@pytest.mark.long
def test_a_text_of_100_characters_can_be_read_wherever_a_card_lies(easel, device):
    easel.resize(device)
    finders = easel.flaws, easel.flaws_of_texts, easel.flaws_of_deck
    assert [f"{name}: {flaw}" for name, html in with_texts() for find in finders for flaw in find(html)] == []


@pytest.mark.parametrize(
    ("style", "flaw"),
    [
        (".card .maths { font-size: 17px !important }", "is 17 px"),
        (".card .maths { font-size: 90px !important }", "overflows its card"),
        (".face-text { font-size: 15px }", "is 15 px"),
        (".face-text { font-size: 70px }", "overflows its card"),
        (".key { height: 43px }", "× 43"),
        (".panel { height: 99px; overflow: auto }", "scrolls by"),
        (".keypad { translate: 0 -99px }", "runs into"),
        (".tip { translate: 0 99px }", "spills out of"),
        (".steps { flex-flow: row wrap }", "reads across"),
        (".steps li { margin-top: -29px }", "is cut off"),
        (".steps .maths { font-size: 15px !important }", "is a step of 15 px"),
        (".graph svg { --type: 1 !important }", "an axis has numbers of"),
        (".graph text { translate: 20px }", "a number that is cut off"),
        (".drawing svg { font-size: 9px }", "a number line has numbers of"),
        (".drawing { width: 40px }", "a hundred-square has parts of"),
    ],
)
def test_each_kind_of_flaw_is_found(easel, style, flaw):
    easel.resize("tablet")
    name = "war worked" if "steps" in style else "function_war war-1" if "graph" in style else "war dealt"
    name = "war drawings" if "drawing" in style else name
    name = "practice story" if "face-text" in style else name
    assert flaw in " ".join(easel.flaws(f"<style>{style}</style>{dict(drawings())[f'{name} beside']}"))


@pytest.mark.parametrize(("device", "zooms"), [("chromebook", (1.25, 1.5, 2)), ("tablet", (1.5, 2))])
@pytest.mark.long
def test_a_tables_type_grows_at_least_as_much_as_the_zoom(easel, device, zooms):
    def sizes(zoom):
        width, height = (round(side / zoom) for side in DEVICES[device])
        easel.page.set_viewport_size({"width": width, "height": height})
        return {name: easel.page.evaluate(TYPE_SIZE, html) for name, html in drawings()[::7]}

    usual = sizes(1)
    for zoom in zooms:
        assert [name for name, size in sizes(zoom).items() if size < usual[name]] == [], zoom


@pytest.mark.parametrize("name", ["practice lines", "practice inequalities", "war teams-lines"])
def test_a_small_phone_shows_the_keys_of_the_lines_without_scrolling(easel, name):
    easel.page.set_viewport_size({"width": 360, "height": 640})
    easel.flaws(dict(drawings())[f"{name} beside"])
    keys = easel.page.locator(".for-lines").first.bounding_box()
    assert keys["y"] + keys["height"] <= 640


def test_a_digit_stands_in_the_middle_of_its_key(easel):
    easel.resize("tablet")
    easel.flaws(dict(drawings())["war dealt beside"])
    assert easel.page.locator(".side:not(.turned) [data-key='0']").first.evaluate(OFF_CENTRE) < 0.03


@pytest.mark.parametrize("text", ["√25 − 1", "∛8 − 1", "√x − 1", "√(1/4) − 1"])
def test_a_root_leaves_no_gap_before_the_next_sign(easel, text):
    easel.resize("tablet")
    easel.flaws(f'<p style="font-size: 100px">{mathml(read_tree(text))}</p>')
    under, sign = (easel.page.locator(part).first.bounding_box() for part in ("msqrt > *, mroot > *", "mo"))
    assert 15 < sign["x"] - under["x"] - under["width"] < 35


@pytest.mark.parametrize("device", ["tablet", "phone"])
@pytest.mark.long
def test_every_working_of_a_curve_is_whole_on_a_page_and_a_text_card_keeps_its_shape(easel, device):
    texts, curves, stories = library().texts("nb"), built_in("curves"), built_in("stories")
    sheets = [
        workings(texts, deck, ShowWorking(Half.NEAR, tuple(card.code for card in cards), (), None))
        for deck, cards in ((stories, stories.cards[8:12]), (curves, curves.cards))
    ]
    easel.resize(device)
    easel.flaws(f'<div class="page">{"".join(map(str, sheets))}</div>')
    assert easel.page.locator(".function-steps").evaluate_all(CUT_OFF) == []
    card = easel.page.locator(".card.shows-text").bounding_box()
    assert card["height"] < 1.8 * card["width"]
