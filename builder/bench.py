"""`python3 build.py bench`: the figures in docs/performance.md, each against its limit."""

import gzip
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from builder import NODE_MODULES, SITE
from builder.chromium import install_chromium, launch
from getsmart_cli.site import SiteServer

LOADS = 7
TAPS = 300
DEAL = "#play?game=war&deck=grey&players=2&seed=7&lang=nb"

STOCK_PAGE = """<!doctype html>
<link rel="stylesheet" href="pyscript/core.css"><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'></script>"""

# Stock PyScript is done when its script has run. Ours, when the frame with the dealt cards has been drawn.
WATCH = """
addEventListener("py:done", () => (window.scriptRan = performance.now()));
addEventListener("getsmart:ready", () => {
  window.fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
  if (!document.querySelector("[data-card]")) throw new Error("no deal");
  requestAnimationFrame(() => setTimeout(() => (window.dealt = performance.now())));
});
window.taps = {};
new PerformanceObserver((entries) => {
  for (const { interactionId: tap, duration } of entries.getEntries())
    if (tap) taps[tap] = Math.max(taps[tap] ?? 0, duration);
}).observe({ type: "event", durationThreshold: 16 });
"""
# The browser reports no event that is quicker than this.
QUICKEST_REPORTED_MS = 16


@contextmanager
def serving(site: Path) -> Iterator[str]:
    with SiteServer(site, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.address
        server.shutdown()


@contextmanager
def first_visit(browser: Browser, address: str) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True) as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        page.goto(address)
        yield page


def time_until(browser: Browser, address: str, moment: str) -> float:
    with first_visit(browser, address) as page:
        return float(page.wait_for_function(f"window.{moment}", polling=200).json_value())


def start_up(browser: Browser, ours: str) -> tuple[float, float]:
    """Median milliseconds for stock PyScript and for us, loaded by turns."""
    with TemporaryDirectory() as folder:
        shutil.copytree(NODE_MODULES / "@pyscript/core/dist", Path(folder, "pyscript"))
        shutil.copytree(NODE_MODULES / "pyodide", Path(folder, "pyodide"))
        Path(folder, "index.html").write_text(STOCK_PAGE)
        with serving(Path(folder)) as stock:
            rounds = [
                (time_until(browser, stock, "scriptRan"), time_until(browser, ours + DEAL, "dealt"))
                for _ in range(LOADS)
            ]
    return median(stock for stock, _ in rounds), median(own for _, own in rounds)


def fetched_before_deal(page: Page, address: str) -> int:
    """Gzipped bytes. Every font and picture counts, since the first frame may ask for any of them."""
    names = {url.removeprefix(address) for url in page.evaluate("fetched")}
    files = {SITE / name for name in {"index.html", *names}} | {*SITE.glob("fonts/*"), *SITE.glob("art/*")}
    return sum(len(gzip.compress(file.read_bytes())) for file in files)


def tap_to_paint(page: Page) -> list[float]:
    """Milliseconds for each tap of two pupils who guess, and so get every hint and worked solution."""
    guess = Random(1)
    for _ in range(TAPS):
        digit = guess.choice(["Enter", str(guess.randrange(10))])
        buttons = page.locator(f'.panel [data-key="{digit}"], .panel > .button:enabled')
        buttons.nth(guess.randrange(buttons.count())).tap()
        page.wait_for_timeout(350)
    reported: list[float] = page.evaluate("Object.values(taps)")
    return reported + [QUICKEST_REPORTED_MS] * (TAPS - len(reported))


def run_bench() -> int:
    install_chromium()
    with sync_playwright() as playwright, serving(SITE) as address:
        browser = launch(playwright)
        print(f"Chromium {browser.version}", flush=True)
        stock, ours = start_up(browser, address)
        with first_visit(browser, address + DEAL) as page:
            page.wait_for_selector("html[data-offline=ready]")
            fetched, taps = fetched_before_deal(page, address), tap_to_paint(page)
    print(f"Median of {LOADS} first visits: stock PyScript {stock:.0f} ms, a playable deal {ours:.0f} ms")
    print(f"Tap to paint over {TAPS} taps: median {median(taps):.0f} ms, slowest {max(taps):.0f} ms")
    figures = [
        ("Start-up against stock PyScript", ours / stock, 0.75, "×"),
        ("Fetched before the deal, gzipped", fetched / 1e6, 6.5, " MB"),
        ("Tap to paint, 95th percentile", quantiles(taps, n=20)[-1], 50, " ms"),
    ]
    for name, figure, limit, unit in figures:
        print(f"{name}: {figure:.3g}{unit} ({'within' if figure <= limit else 'OVER'} {limit}{unit})")
    return int(any(figure > limit for _, figure, limit, _ in figures))
