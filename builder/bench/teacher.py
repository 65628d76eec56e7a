"""The benchmark's teacher, who compiles a deck and looks at a year group's results."""

import json
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from builder.bench.visits import Bench, Figure
from builder.bench.years import hand_ins
from getsmart_app.storage.results import RESULTS, ClassResults
from getsmart_core.classroom.hand_ins import write_hand_in
from getsmart_core.decks.builtin import built_in_text

OVERVIEWS = 5
COMPILES = 3
TIMED = """(action) => {
  const start = performance.now();
  act(action);
  document.body.offsetHeight;
  return performance.now() - start;
}"""
COMPILE = """(request) => new Promise((done, failed) => {
  const start = performance.now();
  document.addEventListener("getsmart:act", ({ detail }) => {
    if (detail.startsWith('work done {"deck"')) done(performance.now() - start);
    else if (/^work (done|failed)/.test(detail)) failed(detail);
  });
  startWork(request);
})"""


def compile_time(page: Page) -> float:
    """Milliseconds for the grey deck's text, on a page whose worker has not been started."""
    return float(page.evaluate(COMPILE, json.dumps({"job": "compile", "text": built_in_text("grey")})))


def overview_time(page: Page, count: int) -> float:
    """Median milliseconds to read, rank and lay out this many tables' hand-ins."""
    results = ClassResults(f"{count}", "2030-01-01")
    # A table that is filed twice would count once.
    text = " ".join(write_hand_in(each._replace(table=each.table + 1000 * count)) for each in hand_ins(count))
    entry = json.dumps({"format": 1, "class": results.name, "day": results.day, "hand_ins": text})
    page.evaluate("([key, entry]) => localStorage.setItem(key, entry)", [RESULTS.prefix + results.id, entry])
    times = []
    for _ in range(OVERVIEWS):
        page.evaluate(TIMED, "go #teacher")
        times.append(page.evaluate(TIMED, f"go #results?id={results.id}"))
        page.wait_for_selector(f"#screen :text('{count} bord')")
    return float(median(times))


def _first_compile(bench: Bench) -> float:
    with bench.first_visit("") as page:
        page.wait_for_selector("html[data-offline=ready]")
        return compile_time(page)


def teachers_work(bench: Bench) -> Iterator[Figure]:
    few, many = (overview_time(bench.page, count) for count in (30, 300))
    yield Figure(f"An overview of 300 results, {many:.0f} ms, against 30", many / few, 12, "×")
    rounds = [(bench.stock_time(), _first_compile(bench)) for _ in range(COMPILES)]
    stock, took = map(median, zip(*rounds, strict=True))
    yield Figure(f"Compiling 52 cards, {took:.0f} ms, against stock PyScript", took / stock, 2, "×")
