"""What the benchmark's parts share: a served site, visits to it, and the figures that they give."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page

from builder import NODE_MODULES, SITE
from getsmart_cli.site import SiteServer

DEAL = "#play?game=war&deck=grey&players=2&seed=7&lang=nb"

STOCK_PAGE = """<!doctype html>
<link rel="stylesheet" href="pyscript/core.css"><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'></script>"""

# Stock PyScript is done when its script has run. Ours, when the frame with the dealt cards has been drawn.
WATCH = """
addEventListener("py:done", () => (window.scriptRan = performance.now()));
addEventListener("getsmart:ready", () => {
  window.fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
  if (location.hash.startsWith("#play") && !document.querySelector("[data-card]")) throw new Error("no deal");
  requestAnimationFrame(() => setTimeout(() => (window.dealt = performance.now())));
});
window.act = (detail) => document.dispatchEvent(new CustomEvent("getsmart:act", { detail }));
for (const name of ["instantiate", "instantiateStreaming"]) {
  const instantiate = WebAssembly[name];
  WebAssembly[name] = async (source, imports) => {
    const made = await instantiate(source, imports);
    window.heap ??= imports?.env?.memory ?? (made.instance ?? made).exports.memory;
    return made;
  };
}
"""


class Figure(NamedTuple):
    what: str
    figure: float
    limit: float
    unit: str


@contextmanager
def serving(site: Path, kind: type[SiteServer] = SiteServer) -> Iterator[str]:
    with kind(site, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.address
        server.shutdown()


class Bench(ExitStack):
    def __init__(self, browser: Browser) -> None:
        super().__init__()
        self.browser = browser
        self.address = self.enter_context(serving(SITE))

    @contextmanager
    def first_visit(self, link: str = DEAL) -> Iterator[Page]:
        with first_visit(self.browser, self.address + link) as page:
            yield page

    @cached_property
    def page(self) -> Page:
        """One visit that the parts share, with everything fetched."""
        page = self.enter_context(self.first_visit())
        page.wait_for_selector("html[data-offline=ready]")
        return page

    @cached_property
    def _stock(self) -> str:
        folder = Path(self.enter_context(TemporaryDirectory()))
        shutil.copytree(NODE_MODULES / "@pyscript/core/dist", folder / "pyscript")
        shutil.copytree(NODE_MODULES / "pyodide", folder / "pyodide")
        (folder / "index.html").write_text(STOCK_PAGE)
        return self.enter_context(serving(folder))

    def stock_time(self) -> float:
        """Milliseconds for a first visit to stock PyScript, which runs an empty script."""
        return time_until(self.browser, self._stock, "scriptRan")


def tablet(browser: Browser) -> BrowserContext:
    context = browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True)
    context.add_init_script(WATCH)
    return context


@contextmanager
def first_visit(browser: Browser, address: str) -> Iterator[Page]:
    with tablet(browser) as context:
        page = context.new_page()
        page.goto(address)
        yield page


def time_until(browser: Browser, address: str, moment: str) -> float:
    with first_visit(browser, address) as page:
        return time_of(page, moment)


def time_of(page: Page, moment: str) -> float:
    return float(page.wait_for_function(f"window.{moment}", polling=200).json_value())
