"""What a teacher came for is in view, and a row of choices can be read."""

import pytest

from builder.bench.made_up_class import NAMES
from e2e.tour import Tour
from getsmart_text import LANGUAGES

PHONE, TABLET, CHROMEBOOK = (390, 844), (1024, 768), (1366, 657)
SPILLING = """() => [...document.querySelectorAll(".one-of button")]
    .filter((choice) => choice.scrollWidth > choice.clientWidth + 1).map((choice) => choice.textContent)"""

pytestmark = [pytest.mark.long, pytest.mark.warm]


def with_a_class(tablet):
    tour = Tour(tablet.open().complete())
    tour.act("go #results", "write 9B", "make", f"write {NAMES}")
    assert tablet.page.locator("#screen .primary").all_inner_texts() == ["Legg til på lista"]
    tour.act("add-pupils")
    return tour


def test_the_button_that_goes_on_is_in_view_with_a_class_of_thirty(tablet):
    tour, page = with_a_class(tablet), tablet.page

    def below_the_fold(action, *screens):
        for width, height in screens:
            page.set_viewport_size({"width": width, "height": height})
            box = page.locator(f"[data-do={action}]").bounding_box()
            if box["y"] + box["height"] > height:
                yield width

    tour.press("[data-do^='go #take-in']")
    tour.act("write GETSMART")
    assert [*below_the_fold("take", TABLET, CHROMEBOOK)] == []
    for address, action in ("hand-out", "hand-out"), ("starter", "start"), ("maker", "make"):
        tour.go(address)
        assert [*below_the_fold(action, TABLET, CHROMEBOOK)] == [], address
    tour.go("tournament")
    tour.press(".buttons .primary")
    assert [*below_the_fold("start", PHONE, TABLET, CHROMEBOOK)] == []


def test_no_choice_runs_into_its_neighbour_on_a_phone(tablet):
    tour, page = with_a_class(tablet), tablet.page
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    for language in LANGUAGES:
        for address in ("hand-out", "starter", "maker", "decks", "editor", "printing"):
            tour.go(f"{address}?lang={language}")
            assert page.evaluate(SPILLING) == [], address
