import pytest
from playwright.sync_api import expect

from e2e.own_decks import PASTED, keep_a_deck
from tests.decks.workbooks import workbook


def written(page):
    return page.locator("textarea").evaluate_all("all => all.map(field => field.value)")


def test_decks_are_written_opened_and_played_offline(tablet, server):
    tablet.open().ready_for_offline()
    server.shutdown()
    server.server_close()
    page = tablet.reload().page

    keep_a_deck(tablet)
    assert written(page) == [*PASTED[:2], "(1/2)x", *PASTED[3:], ""]
    expect(page.locator(".groups li")).to_have_count(6)
    expect(page.locator(".groups li").nth(1).locator(".card")).to_have_count(2)

    page.get_by_role("textbox", name="Rad 12").focus()
    page.keyboard.type("y\n2y\n")
    assert written(page)[-3:] == ["y", "2y", ""]

    lines = [[f"y = {a}x + 1", show] for a in range(1, 5) for show in ("graf", "tabell")]
    content = workbook(["Linjer", ["Uttrykk", "Vis"], *lines])
    page.get_by_label("Åpne fil").set_input_files({"name": "Linjer.xlsx", "mimeType": "", "buffer": content})
    tablet.tap("I en ny kortstokk")
    page.get_by_label("Vis i rad 2").select_option("Formel")
    tablet.tap("Lagre", "#editor-bar")
    expect(page.locator(".groups .graph")).to_have_count(4)
    expect(page.locator(".groups .value-table")).to_have_count(3)

    tablet.tap("Sorter kortene")
    tablet.tap("Del ut kortene")
    expect(page.locator("#tray [data-card]")).to_have_count(6)
    first = tablet.cards("#tray")[0]
    page.locator(f"#loose-{first}").tap()
    page.locator("#heap-1").tap()
    assert tablet.cards("#heap-1") == [first]
    tablet.open("#decks")
    expect(page.locator("h3")).to_have_text(["Uke 3", "Linjer", "Uke 3", "Grå: uttrykk"])


@pytest.mark.long
def test_a_draft_in_two_tabs_keeps_the_rows_of_both(tablet):
    first = tablet.open("#editor").page
    first.get_by_role("textbox", name="Rad 1").fill("a\nb")
    second = tablet.context.new_page()
    second.goto(first.url)
    second.get_by_role("textbox", name="Rad 3").fill("c")
    expect(first.get_by_role("textbox", name="Rad 3")).to_have_value("c")
    first.get_by_role("textbox", name="Rad 4").fill("d")
    expect(second.get_by_role("textbox", name="Rad 4")).to_have_value("d")
    assert written(first) == written(second) == [*"abcd", ""]
