"""Finds a Chromium for the browser tests and the benchmark, and installs one where there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserType, Playwright, sync_playwright

from builder.checks.engines import install_from_debian

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The same engine without a window, whose toolbar is a page of its own to start for each tablet.
HEADLESS_SHELL = "chromium-headless-shell"
# Optimising Python's wasm in the background doubles the cost of a start, and a test ends before that pays.
NO_OPTIMISING = "--js-flags=--liftoff-only"
# A name for loopback that the browser does not trust as it trusts localhost.
SCHOOL_HOST = "school.test"


def find_chromium(chromium: BrowserType) -> str | None:
    candidates = [os.environ.get("GETSMART_CHROMIUM"), *map(shutil.which, NAMES)]
    candidates.append(chromium.executable_path)
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch_options(chromium: BrowserType) -> dict[str, Any]:
    on_loopback = [f"--host-resolver-rules=MAP {SCHOOL_HOST} 127.0.0.1", "--no-proxy-server"]
    return {"executable_path": find_chromium(chromium), "args": on_loopback}


def launch(playwright: Playwright, *args: str) -> Browser:
    options = launch_options(playwright.chromium)
    options["args"] += args
    return playwright.chromium.launch(**options)


def launch_thrifty(playwright: Playwright) -> Browser:
    """For tests that time nothing."""
    options = launch_options(playwright.chromium)
    shell = None if "GETSMART_CHROMIUM" in os.environ else shutil.which(HEADLESS_SHELL)
    # The shell would otherwise round each letter's width, and so break lines where the browser does not.
    args = [*options["args"], NO_OPTIMISING, "--font-render-hinting=none"]
    return playwright.chromium.launch(executable_path=shell or options["executable_path"], args=args)


def install_chromium() -> None:
    """The system's own package where we may install it, and otherwise Playwright's download."""
    if not shutil.which(HEADLESS_SHELL) and "GETSMART_CHROMIUM" not in os.environ:
        install_from_debian(HEADLESS_SHELL)
    with sync_playwright() as playwright:
        if find_chromium(playwright.chromium):
            return
        print("Installing Chromium ...", flush=True)
        install_from_debian("chromium")
        if not find_chromium(playwright.chromium):
            subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])
        if not find_chromium(playwright.chromium):
            sys.exit(
                "Could not install Chromium. Install it, or name it in GETSMART_CHROMIUM, and try again."
            )
