"""Curves in the page, where their code comes with the second download."""

import pytest
from playwright.sync_api import expect

TYPED = (
    "y = x^2 - 4",
    "(x-2)(x+2)",
    "y = 12/x",
    "xy = 12",
    "1000·1,05^x",
    "y = 1050·1,05^(x-1)",
    "2x",
    "y = x + x",
)


@pytest.mark.long
def test_a_link_deals_curves_and_a_teacher_writes_and_plays_more(tablet):
    page = tablet.open("#play?game=sort&deck=curves&seed=7").page
    expect(page.locator("#tray .graph .plot").first).to_be_visible()

    tablet.open("#editor")
    page.get_by_role("textbox", name="Rad 1").fill("\n".join(TYPED))
    page.get_by_label("Vis i rad 3").select_option("Graf")
    page.get_by_label("Vis i rad 5").select_option("Tabell")
    tablet.tap("Lagre", "#editor-bar")
    expect(page.locator(".groups li")).to_have_count(4)
    expect(page.locator(".groups .value-table")).to_contain_text("1102,5")

    tablet.tap("Sorter kortene")
    tablet.tap("Del ut kortene")
    expect(page.locator("#tray [data-card]").first).to_be_visible()
