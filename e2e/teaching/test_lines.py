"""A card solved in lines on the built site: with a slip, a mend, a reload in mid-line, and the summary."""

import pytest
from playwright.sync_api import expect

from e2e.games.test_motion import act
from e2e.games.wars import FAR, NEAR
from e2e.input.test_keyboard import Keyboard
from getsmart_text.catalogues import load_texts
from tests.app.writing import NAMED

# 5x − 3 = 2x + 9 against 3x + 1 = 7.
EQUATIONS = "#play?game=war&deck=equations&seed=33&lang=nb"
# (2x + 2y)²/4 for x = 0 and y = 8.
GREY = "#play?game=war&seed=7&lang=nb"


def key(seat, name):
    return f'[data-aim="{seat} line {NAMED.get(name, name)}"]'


def tap_keys(tablet, keys, seat=0):
    for name in keys:
        tablet.page.locator(key(seat, name)).tap()


def expect_line(page, side, spoken):
    expect(page.locator(f"{side} .field .typeset")).to_have_attribute("aria-label", spoken)


def test_two_solve_their_cards_in_lines_by_touch(tablet):
    page = tablet.open(EQUATIONS).complete().page
    for side in (NEAR, FAR):
        tablet.tap("Regn i linjer", side)
    for near, far in zip("3x-3", "3x=6", strict=True):
        tablet.touch_together(key(0, near), key(1, far))
    tap_keys(tablet, "=9⏎3x=6⏎")
    expect(page.locator(f"{NEAR} .to-mend")).to_have_text("6")
    expect(page.locator(f"{NEAR} .hint")).to_contain_text("bytter fortegn")
    tap_keys(tablet, "⌫2")
    page.locator(f"{NEAR} .field mo").tap()

    tablet.reload().complete()
    expect_line(page, NEAR, "3 x er lik markør 2")
    expect_line(page, FAR, "3 x er lik 6")
    tap_keys(tablet, "1⏎")
    expect(page.locator(f"{NEAR} .rows .right")).to_have_count(2)
    tablet.tap("Neste steg", NEAR)
    expect(page.locator(f"{NEAR} .hint")).to_contain_text("Del")
    tap_keys(tablet, "x=4⏎")
    tap_keys(tablet, "⏎x=2⏎", seat=1)
    expect(page.locator(".sheet.right")).to_have_count(2)

    tablet.tap("Pause")
    page.locator('[data-do="cover stop"]').tap()
    page.locator('[data-do="finish"]').tap()
    page.locator(".summaries .button").first.tap()
    expect(page.locator(".own-lines li")).to_have_class(["first", "right", "wrong", "right", "right"])
    expect(page.locator(".slips")).to_contain_text("Flyttet et ledd")


def test_a_card_is_worked_in_lines_by_keyboard(tablet):
    keys = Keyboard(tablet.open(GREY))
    keys.press("l", *"(2*0+2*8)^2/4", "Enter")
    keys.hears("eksponent slutt, og nevner 4, brøk slutt riktig")
    keys.press(*"= 16^2 : 4", "Enter", *"32/4", "Enter")
    expect(keys.page.locator(f"{NEAR} .hinted .slip")).to_be_visible()
    keys.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "Backspace", "Backspace", "2")

    tablet.reload().complete()
    expect_line(keys.page, NEAR, "brøken med teller 2 markør og nevner 4, brøk slutt")
    keys.press(*"56", "Enter", "?")
    expect(keys.page.locator(f"{NEAR} .to-do")).to_be_visible()
    keys.press("ArrowUp", "Enter", *"64", "Enter")
    keys.hears("Riktig")

    keys.press("Escape")
    keys.use('[data-do="cover stop"]', '[data-do="finish"]', ".summaries .button")
    expect(keys.page.locator(".own-lines .right")).to_have_count(5)
    expect(keys.page.locator(".own-lines .wrong small")).to_have_count(1)


def practise_inequalities(tablet):
    """After taking −5x ≤ −10 for the number line of x < 2."""
    page = tablet.open("#play?game=memory&deck=inequalities&seed=28&lang=nb").complete().page
    for action in (
        "move 0 turn A1",
        "move 0 turn B1",
        "move 0 say equal",
        "cover pause",
        "cover stop",
        "finish",
    ):
        page.locator(f'[data-do="{action}"]').first.tap()
    tablet.tap("Se resultatet")
    page.locator(".summaries .button").first.tap()
    tablet.tap("Øv på disse")
    return page


@pytest.mark.warm
def test_inequalities_are_practised_by_touch_and_by_keyboard(tablet):
    page = practise_inequalities(tablet)
    for number in (2, 3):
        if "tallinja" in page.locator(".alone .hint").inner_text():
            tap_keys(tablet, "2>x⏎")
        else:
            for name in (*"x<=2", "Enter"):
                page.keyboard.press(name)
            expect_line(page, ".alone", "x er mindre enn eller lik 2")
            expect(page.locator(".alone .hint")).to_contain_text(load_texts("nb")("hint.not-turned"))
            tap_keys(tablet, "←⌫≥⏎")
        expect(page.locator(f"#deciding-{number}")).to_be_visible()
    expect(page.locator("#way b")).to_have_text("1 av 10")


LONG_LINES = (
    "5x−3+100−100+200−200+300−300+40x−40x=2x+9+(11−11+22−22+33−33+44−44)",
    r"\frac{5x−3+100−100+200−200+300−300+40x−40x+11−11+22−22+33−33}{1}=2x+9",
)
# The size of each run of a line, and how far it stands out of the sheet.
RUNS = """runs => runs.map((run) => [
    parseFloat(getComputedStyle(run).fontSize),
    run.getBoundingClientRect().right - run.closest(".entry").getBoundingClientRect().right,
])"""


@pytest.mark.warm
def test_a_long_line_wraps_and_stays_readable(tablet):
    page = tablet.open(EQUATIONS).complete().page
    for line in LONG_LINES:
        act(page, f"move 0 line {line}", f"draft 0 {line}~lines")
        expect(page.locator(f"{NEAR} .field .long")).to_be_visible()
        sizes, beyond = zip(*page.locator(f"{NEAR} .typeset math").evaluate_all(RUNS), strict=True)
        assert (min(sizes) >= 16, max(beyond) <= 0) == (True, True)
