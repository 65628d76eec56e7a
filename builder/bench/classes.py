"""A class's page with a full year in it, and with ten."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from builder.bench.made_up_class import CLASS, backup_of
from builder.bench.storage import restore
from builder.bench.teacher import TIMED
from builder.bench.visits import Bench, Figure

YEAR = 100
OPENINGS = 5


def _first_opening(page: Page) -> float:
    """After a reload, so that nothing is imported or read yet."""
    page.evaluate(TIMED, "go #about")
    page.reload()
    page.wait_for_selector("html[data-complete]")
    took = float(page.evaluate(TIMED, f"go #class?id={CLASS.id}"))
    page.wait_for_selector(".heat")
    return took


def _opening(bench: Bench, lessons: int) -> float:
    with bench.first_visit("#about?lang=nb") as page:
        restore(page, backup_of(lessons), lessons + 1)
        return median(_first_opening(page) for _ in range(OPENINGS))


def a_year_with_a_class(bench: Bench) -> Iterator[Figure]:
    year = _opening(bench, YEAR)
    what = f"A class's page, {len(CLASS.pupils)} pupils and {YEAR} lessons, at its first opening"
    yield Figure(what, year, 300, " ms")
    ten = _opening(bench, 10 * YEAR)
    yield Figure(f"The same with {10 * YEAR} lessons, {ten:.0f} ms", ten / year, 12, "×")
