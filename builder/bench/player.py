"""The benchmark's pupils, who guess, and so meet every hint and worked solution."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from time import monotonic

from playwright.sync_api import Page

GAMES = {
    "war": "game=war",
    "five-card war": "game=five-card-war",
    "function war": "game=function-war",
    "crazy eights": "game=crazy-eights&combinations=on",
    "Memory": "game=memory",
    "Lightning": "game=lightning&players=4&deck=purple",
    "sorting": "game=sort&groups=6",
    "practice": "game=practice",
}
FINGER_DOWN_MS = 80
# Longer than a double tap.
# Any sooner, and the app would take a tap for the second half of a double tap.
BETWEEN_TAPS_MS = 520
MOVES_BETWEEN_RESTS = 20
# The browser reports no event that is quicker than this.
QUICKEST_REPORTED_MS = 16

WATCH_TAPS = """() => {
  window.taps = {};
  window.watcher ??= new PerformanceObserver((entries) => {
    for (const { interactionId: tap, duration } of entries.getEntries())
      if (tap) taps[tap] = Math.max(taps[tap] ?? 0, duration);
  });
  watcher.observe({ type: "event", durationThreshold: 16 });
}"""
# Controls by what they do, so that fourteen keys do not crowd out the one button that deals.
CONTROLS = """() => {
  const kinds = {};
  for (const control of document.querySelectorAll("#table [data-do]")) {
    const action = control.dataset.do, [verb, , move] = action.split(" ");
    const { x, y, width, height } = control.getBoundingClientRect();
    const centre = { x: x + width / 2, y: y + height / 2 };
    const inReach = document.elementFromPoint(centre.x, centre.y)?.closest("[data-do]") === control;
    // Most calls and knocks do nothing, and would flatter the figures.
    // A draft with a ~ opens or closes the lines, which lines.py times.
    const useful = /^(type \\d \\d|move \\d (?!call|knock))/.test(action)
      || /^(draft(?!.*~)|picked|look|\\w+-page|ask-why|on-top|trick|solution-read|take-over)/.test(action);
    if (inReach && useful) (kinds[verb === "move" ? move : verb] ??= []).push({ action, centre });
  }
  return Object.values(kinds);
}"""


class Player:
    def __init__(self, page: Page) -> None:
        self._page, self._luck = page, Random(1)
        self._screen = page.context.new_cdp_session(page)

    def slow_down(self, times: int) -> None:
        self._screen.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def _choices(self, link: str) -> Iterator[tuple[str, dict[str, float]]]:
        """Actions and where to tap for them. A table with nothing left to tap is dealt anew."""
        while True:
            self._page.evaluate(
                "(action) => act(action)", f"go #play?{link}&seed={self._luck.randrange(10**6)}"
            )
            self._page.wait_for_timeout(BETWEEN_TAPS_MS * 3)
            while kinds := self._page.evaluate(CONTROLS):
                control = self._luck.choice(self._luck.choice(kinds))
                yield control["action"], control["centre"]

    def tap(self, centre: dict[str, float], rest: int = BETWEEN_TAPS_MS) -> None:
        # A finger lifts in its own time, however long the page takes over its going down.
        lifts = monotonic() + FINGER_DOWN_MS / 1000
        self._screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [centre]})
        self._page.wait_for_timeout(max(0, lifts - monotonic()) * 1000)
        self._screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self._page.wait_for_timeout(rest)

    def timed_taps(self, link: str, taps: int) -> list[float]:
        """Milliseconds from a finger's going down or up to the next paint, as the browser reports them."""
        self._page.evaluate(WATCH_TAPS)
        for _, centre in islice(self._choices(link), taps):
            self.tap(centre)
        reported: list[float] = self._page.evaluate("Object.values(taps)")
        return reported + [QUICKEST_REPORTED_MS] * (taps - len(reported))

    def make_moves(self, link: str, moves: int) -> None:
        """As fast as the page takes them, with a rest now and then for its chores."""
        for action, _ in self._choices(link):
            self._page.evaluate("(action) => act(action)", action)
            if action.startswith("move"):
                if not (moves := moves - 1):
                    return
                if moves % MOVES_BETWEEN_RESTS == 0:
                    self._page.wait_for_timeout(BETWEEN_TAPS_MS)
