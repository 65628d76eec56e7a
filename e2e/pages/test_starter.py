"""The starter under a presenter's clicker, and its fit on a projector."""

import pytest
from playwright.sync_api import expect

from e2e.tour import ACT
from getsmart_core.decks.builtin import BUILT_IN

# What reaches out of its row or card, and the smallest line of maths as a share of the screen's height.
MEASURE = """() => {
    const all = [...document.querySelectorAll(".problem :is(.maths, li small, .card, .why > *, .decided)")];
    const out = all.filter((each) => {
        const own = each.getBoundingClientRect();
        const room = each.parentElement.closest("li, .card, .problem").getBoundingClientRect();
        const across = Math.max(room.left - own.left, own.right - room.right);
        return Math.max(across, room.top - own.top, own.bottom - room.bottom) > 3;
    });
    const lines = [...document.querySelectorAll(".problem li .maths")];
    const sizes = lines.map((each) => parseFloat(getComputedStyle(each).fontSize));
    return [out.map((each) => each.textContent), Math.min(...sizes) / innerHeight];
}"""


@pytest.mark.warm
def test_a_clicker_the_keys_and_a_tap_step_on_and_back(tablet):
    problem = tablet.open("#starter?deck=equations&form=slip&seed=7").page.locator(".problem")
    expect(problem).to_have_attribute("data-step", "0")
    keys = ("PageDown", "Space", "ArrowRight", "PageUp", "ArrowLeft", "ArrowDown", "ArrowUp")
    for key, step in zip(keys, "1232121", strict=True):
        tablet.page.keyboard.press(key)
        expect(problem).to_have_attribute("data-step", step)
    tablet.page.locator(".card").tap()
    expect(problem).to_have_attribute("data-step", "2")


@pytest.mark.warm
def test_space_steps_on_whichever_button_was_last_tapped(tablet):
    tablet.open("#starter?deck=equations&seed=7").tap("Hopp over")
    tablet.page.keyboard.press("Space")
    expect(tablet.page.locator("#problem-1")).to_have_attribute("data-step", "1")


@pytest.mark.long
def test_one_press_too_many_does_not_give_the_next_problem_away(new_tablet):
    tablet = new_tablet().hasty().open("#starter?deck=equations&seed=7&step=99")
    page = tablet.complete().page
    tablet.stop_the_clock()
    for at, key in enumerate(("PageDown", "ArrowRight", "Enter")):
        page.evaluate(ACT, f"go #starter?deck=equations&seed=7&card={at + 1}&step=99")
        expect(page.locator(f"#problem-{at} li").first).to_be_visible()
        for pause, step in ((2000, "0"), (200, "0"), (2000, "1")):
            tablet.think(pause)
            page.keyboard.press(key)
            assert page.locator(f"#problem-{at + 1}").get_attribute("data-step") == step


@pytest.mark.long
@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768)])
def test_the_hardest_cards_fit_and_can_be_read(new_tablet, size):
    page = new_tablet(viewport={"width": size[0], "height": size[1]}).open().complete().page
    amiss = []
    for deck, form in ((deck, form) for deck in BUILT_IN for form in ("work", "higher", "slip")):
        if deck in ("inequalities", "curves") and form == "higher":
            continue
        for seed in range(2):
            page.evaluate(ACT, f"go #starter?deck={deck}&form={form}&level=3&seed={seed}&step=99")
            expect(page.locator(".problem")).to_be_visible()
            out, smallest = page.evaluate(MEASURE)
            amiss += [(deck, form, out, smallest)] * bool(out or smallest < 0.03)
    assert amiss == []
