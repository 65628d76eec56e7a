"""From navigation to the menu, and to a playable deal."""

import gzip
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, Page

from builder import SITE
from builder.bench.visits import DEAL, Bench, Figure, serving, tablet, time_of, time_until

LOADS = 7
FEWER_LOADS = 5
# In the frame after the menu's first, a game is tapped. The time is that of the frame that marks it.
TAP_THE_MENU = """
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
new MutationObserver(async (_, watch) => {
  const tile = document.querySelector("#home .tiles .tile");
  if (!tile) return;
  watch.disconnect();
  await painted();
  tile.click();
  await painted();
  if (tile.hasAttribute("data-waiting")) window.marked = performance.now();
}).observe(document, { childList: true, subtree: true });
window.longestTask = 0;
new PerformanceObserver((tasks) => {
  longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" });
"""


def fetched_before_deal(page: Page, address: str) -> int:
    """Gzipped bytes. The page holds every font and picture that the first frame may ask for."""
    names = {url.removeprefix(address) for url in page.evaluate("fetched")}
    files = {SITE / name for name in {"index.html", *names}}
    return sum(len(gzip.compress(file.read_bytes())) for file in files)


def first_deal(bench: Bench) -> Iterator[Figure]:
    rounds = [
        (bench.stock_time(), time_until(bench.browser, bench.address + DEAL, "dealt")) for _ in range(LOADS)
    ]
    stock, ours = map(median, zip(*rounds, strict=True))
    what = f"A playable deal in {ours:.0f} ms against stock PyScript's {stock:.0f} ms, median of {LOADS}"
    yield Figure(what, ours / stock, 0.55, "×")
    yield Figure(
        "Fetched before the deal, gzipped", fetched_before_deal(bench.page, bench.address) / 1e6, 5.6, " MB"
    )


def tap_the_menu(browser: Browser, address: str) -> tuple[float, float, float]:
    """When the tap was marked, when its page was open, and the longest that the page was busy meanwhile."""
    with tablet(browser) as context:
        context.add_init_script(TAP_THE_MENU)
        page = context.new_page()
        page.goto(address)
        page.wait_for_function("window.dealt", polling=200, timeout=180_000)
        assert page.evaluate("window.marked && !!document.querySelector('#setup')"), "the tap was lost"
        marked, opened, busy = page.evaluate("[marked, dealt, longestTask]")
        return marked, opened, busy


def menu(bench: Bench) -> Iterator[Figure]:
    rounds = [(bench.stock_time(), *tap_the_menu(bench.browser, bench.address)) for _ in range(FEWER_LOADS)]
    stock, marked, opened, busy = map(median, zip(*rounds, strict=True))
    what = (
        f"The menu has marked a tap after {marked:.0f} ms against stock PyScript's {stock:.0f} ms, median of"
        f" {FEWER_LOADS} (its page opens at {opened:.0f} ms; a later tap's mark may wait {busy:.0f} ms)"
    )
    yield Figure(what, marked / stock, 0.15, "×")


def return_visit(bench: Bench) -> Iterator[Figure]:
    """In a new tab each time, once the server has gone."""
    with tablet(bench.browser) as context:
        with serving(SITE) as address, context.new_page() as page:
            page.goto(address)
            page.wait_for_selector("html[data-offline=ready]")

        def deal() -> float:
            with context.new_page() as page:
                page.goto(address + DEAL)
                return time_of(page, "dealt")

        rounds = [(bench.stock_time(), deal()) for _ in range(FEWER_LOADS)]
    stock, ours = map(median, zip(*rounds, strict=True))
    what = f"A return visit's deal, offline, in {ours:.0f} ms against stock PyScript's {stock:.0f} ms"
    yield Figure(f"{what}, median of {FEWER_LOADS}", ours / stock, 0.5, "×")
