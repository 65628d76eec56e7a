"""A class's heat map as it fits the screen, and each pupil's sheet as the printer gets it."""

from datetime import timedelta

import pytest

from builder.bench.made_up_class import CLASS, FIRST_DAY, lesson
from e2e.pages.test_printing import MILLIMETRE, pages
from getsmart_app.pages.progress.heat_map import MOST_LINES
from getsmart_app.storage.classes import CLASSES
from getsmart_app.storage.results import RESULTS

# Whatever is wider than its cell, or than the box that it would scroll in.
TOO_WIDE = """() => [...document.querySelectorAll(".heat td, .heat-frame")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent.slice(0, 20))"""


@pytest.mark.warm
def test_every_deck_over_fourteen_weeks_fits_the_screen_and_one_page_to_a_pupil(tablet):
    three = CLASS.with_pupils(CLASS.pupils[:3])
    entries = {CLASSES.prefix + CLASS.id: CLASSES.encode(three)}
    for week in range(14):
        results = lesson(4 * week)
        results.day = str(FIRST_DAY + timedelta(weeks=week))
        entries[RESULTS.prefix + results.id] = RESULTS.encode(results)
    page = tablet.open().page
    page.evaluate("entries => { Object.assign(localStorage, entries) }", entries)
    page.set_viewport_size({"width": 1024, "height": 768})
    for address, sign in (
        (f"#class?id={CLASS.id}", ".heat"),
        (f"#pupil?class={CLASS.id}", ".progress-sheet"),
    ):
        page.evaluate("address => { location.hash = address }", address)
        page.wait_for_selector(sign)
        assert page.evaluate(TOO_WIDE) == []
    assert page.locator(".heat").first.locator("tbody tr").count() >= MOST_LINES - 1
    page.set_viewport_size({"width": int(198 * MILLIMETRE), "height": 1000})
    page.emulate_media(media="print")
    assert page.evaluate(TOO_WIDE) == []
    assert pages(tablet) == [(210, 297)] * 3
