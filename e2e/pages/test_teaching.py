"""A slip, its hint, the working, the scratch pad and the summary, on the built site."""

import pytest
from playwright.sync_api import expect

from e2e.games.wars import FAR, NEAR, answer_rightly
from getsmart_text.catalogues import load_texts


@pytest.mark.warm
def test_a_slip_gets_its_hint_then_the_steps_and_is_found_in_the_summary(tablet):
    page = tablet.open("#play?game=war&seed=7").page

    tablet.tap("Kladd", FAR)
    sheet = tablet.centre(".ink")
    page.mouse.move(sheet["x"] - 60, sheet["y"])
    page.mouse.down()
    page.mouse.move(sheet["x"] + 60, sheet["y"] + 20, steps=4)
    page.mouse.up()
    tablet.type("6", NEAR)
    stroke, card = page.locator(".ink path").bounding_box(), page.locator(f"{FAR} [data-card]").bounding_box()
    assert abs(stroke["x"] - (sheet["x"] - 60)) < 8
    pad = page.locator(".pad").bounding_box()
    assert pad["x"] + pad["width"] <= card["x"]
    tablet.tap("Lukk", ".pad")
    tablet.tap("Kladd", FAR)
    expect(page.locator(".ink path")).to_have_count(1)
    tablet.tap("Visk ut", ".pad")
    expect(page.locator(".ink path")).to_have_count(0)
    tablet.tap("Lukk", ".pad")

    # x + y − 2y at x = −5 and y = −2 is −3.
    missed = page.locator(f"{FAR} [data-card]").get_attribute("data-card")
    tablet.answer("3", FAR)
    expect(page.locator(f"{FAR} .hint")).to_contain_text(load_texts("nb")("hint.swapped-dice"))
    tablet.answer("977", FAR)
    expect(page.locator(f"{FAR} .steps li").last).to_contain_text("−3")
    tablet.type(["Backspace"], NEAR)
    answer_rightly(tablet, NEAR)
    expect(page.locator(".number-line")).to_have_count(2)

    for name in ("Pause", "Avslutt spillet", "Avslutt", "Spiller 2"):
        tablet.tap(name)
    expect(page.locator("#summary .slips")).to_contain_text("Bokstavene byttet plass")
    expect(page.locator("#summary .total")).to_have_text("0 av 1")
    tablet.tap("Øv på disse")
    expect(page.locator(".deciding [data-card]")).to_have_attribute("data-card", missed)
