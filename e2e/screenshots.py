"""Makes the README's pictures from the built site: `.venv/bin/python -m e2e.screenshots`."""

import sys
import threading

from playwright.sync_api import expect, sync_playwright

from builder import ROOT, SITE
from builder.checks.chromium import launch

# pytest is told where the app lies, and a script is not.
from e2e.games.scenes import dealt
from e2e.games.test_motion import act
from e2e.tablet import PATIENCE_MS, Tablet
from getsmart_cli.site import SiteServer

PICTURES = ROOT / "docs/pictures"
# For each picture, a deal and the actions that follow it.
GAME_SCREENS = {
    "war": ("game=war&seed=7", "type 0 6", "type 0 4", "type 1 -", "type 1 3"),
    "crazy-eights": ("game=crazy-eights&players=3&seat2=easy&seat3=medium&combinations=on&seed=3",),
    "lightning": ("game=lightning&deck=purple&seat2=easy&seed=7",),
}


def photograph(tablet, name):
    tablet.page.evaluate("document.fonts.ready.then(() => {})")
    tablet.page.screenshot(path=PICTURES / f"{name}.jpg", quality=82)
    print(f"docs/pictures/{name}.jpg")


def seat(tablet, keys):
    """A link has no names, so the match is dealt here and resumed there."""
    app, _ = dealt(keys, first_game=False)
    tablet.page.evaluate("stored => Object.assign(localStorage, stored)", app.device.storage)
    act(tablet.page, f"go {app.address}")


def main():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, SiteServer(SITE, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        context = launch(playwright).new_context(
            viewport={"width": 1024, "height": 768}, has_touch=True, locale="nb-NO", reduced_motion="reduce"
        )
        tablet = Tablet(context, server.address).open()
        tablet.ready_for_offline()
        photograph(tablet, "menu")
        for name, (keys, *actions) in GAME_SCREENS.items():
            seat(tablet, keys)
            act(tablet.page, *actions)
            photograph(tablet, name)
        server.shutdown()
    sys.exit("\n".join(tablet.troubles) or None)


if __name__ == "__main__":
    main()
