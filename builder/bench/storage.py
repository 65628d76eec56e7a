"""A device that holds years of use, against one that holds ten of everything."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from builder.bench.teacher import TIMED
from builder.bench.visits import Bench, Figure
from builder.bench.years import lesson_of, years_of_use

FEW = (10, 10, 10)
YEARS = (2000, 100, 600)
ROUNDS = 9
STARTS = 5
PATIENCE_MS = 600_000
PAGES = {
    "the menu": "#",
    "saved games": "#matches",
    "setting up war": "#setup?game=war",
    "setting up Lightning": "#setup?game=lightning",
    "a war's result": "#match?id=m0",
    "Lightning's result": "#match?id=m1",
    "a table": "#play?game=war&seed=7",
    "the decks": "#decks",
    "handing out": "#hand-out",
    "the classes": "#results",
    "a lesson's results": f"#results?id={lesson_of(0).id}",
}
# The archive is at rest when two looks, a second apart, find it unchanged.
AT_REST = """() => {
  const before = window.lastSeen;
  window.lastSeen = archive.revision;
  const waiting = Object.keys(localStorage).some((key) => key.startsWith("getsmart:results:"));
  const unsaved = document.querySelector("#storage-warning");
  return archive.state === "ready" && before === lastSeen && !waiting && !unsaved;
}"""
FREE = """() => {
  let free = 0;
  for (let step = 1 << 23; step >= 1; step >>= 1)
    try { localStorage.setItem("x", "x".repeat(free + step)); free += step } catch {}
  localStorage.removeItem("x");
  return free;
}"""


def fill(page: Page, load: tuple[int, int, int]) -> None:
    restore(page, years_of_use(*load), sum(load))


def restore(page: Page, backup: str, entries: int) -> None:
    """As a user would. It waits until the archive has taken them."""
    page.set_default_timeout(PATIENCE_MS)
    page.wait_for_selector("html[data-offline=ready]")
    page.evaluate(TIMED, "go #backup")
    page.locator("input[type=file]").set_input_files(
        {"name": "backup.json", "mimeType": "application/json", "buffer": backup.encode()}
    )
    page.wait_for_selector("#backup [role=status] p")
    page.wait_for_function(AT_REST, polling=1000)
    page.wait_for_selector(f"#backup [role=status] :text('{entries} ')")


def _start(page: Page) -> float:
    page.evaluate(TIMED, "go #play?game=war&seed=7")
    page.reload()
    took = float(page.wait_for_function("window.dealt", polling=200).json_value())
    page.wait_for_selector("html[data-complete]")
    return took


def _visit(page: Page, address: str) -> float:
    page.evaluate(TIMED, "go #about")
    took = float(page.evaluate(TIMED, f"go {address}"))
    assert not page.locator("#message, #mishap").count(), address
    return took


def times(few: Page, years: Page) -> Iterator[tuple[str, float, float]]:
    """Median milliseconds on each device, taken by turns."""
    starts = [(_start(few), _start(years)) for _ in range(STARTS)]
    yield "start-up", median(each[0] for each in starts), median(each[1] for each in starts)
    for name, address in PAGES.items():
        visits = [(_visit(few, address), _visit(years, address)) for _ in range(ROUNDS)]
        yield name, median(each[0] for each in visits), median(each[1] for each in visits)


def years_of_storage(bench: Bench) -> Iterator[Figure]:
    with bench.first_visit() as few, bench.first_visit() as years:
        fill(few, FEW)
        fill(years, YEARS)
        free = years.evaluate(FREE) / 1e6
        yield Figure(f"3 million characters against the {free:.2f} that years leave free", 3 / free, 1, "×")
        for name, usual, took in times(few, years):
            yield Figure(
                f"With years stored, {name}: {took:.0f} ms against {usual:.0f} ms", took / usual, 1.5, "×"
            )
