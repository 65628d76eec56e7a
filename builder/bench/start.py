"""From navigation to a playable deal."""

import gzip
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from builder import SITE
from builder.bench.visits import DEAL, Bench, Figure, time_until

LOADS = 7


def fetched_before_deal(page: Page, address: str) -> int:
    """Gzipped bytes. Every font and picture counts, since the first frame may ask for any of them."""
    names = {url.removeprefix(address) for url in page.evaluate("fetched")}
    files = {SITE / name for name in {"index.html", *names}} | {*SITE.glob("fonts/*"), *SITE.glob("art/*")}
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
