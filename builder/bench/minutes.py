"""How much of a pupil's time goes to their own tasks, in a game against a computer player or alone."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from time import monotonic

from playwright.sync_api import Page

from builder.bench.player import Player as Finger
from builder.bench.visits import WATCH, Bench, Figure
from getsmart_core.decks.builtin import built_in_text
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.play.computers import Computers
from getsmart_core.play.match import Match
from getsmart_core.play.moves import Move
from getsmart_core.play.record import Line, Player, Record, Skill

# Each with the most of the time, in percent, that may go to anything else.
GAMES = {
    "practice": ("game=practice", 20),
    "war": ("game=war&earn=on&seat2=medium", 20),
    "five-card war": ("game=five-card-war&earn=on&seat2=medium", 20),
    "function war": ("game=function-war&earn=on&seat2=medium", 20),
    "Memory": ("game=memory&seat2=medium", 40),
    "crazy eights": ("game=crazy-eights&seat2=medium", 40),
}
TASKS, THINKING_MS, READING_MS = 6, 10_000, 1000
KEY_MS, SEEING_MS, LOOKING_MS = 120, 520, 30
TYPED = ("answer", "function")
ENDS_A_TASK = (*TYPED, "choose", "say", "play", "pass")

# A match's id begins with the time of its deal.
LATEST_MATCH = """() => localStorage[
  Object.keys(localStorage).filter((key) => key.startsWith("getsmart:match:")).sort().at(-1)]"""
AT_REST = """() => Promise.allSettled(document.getAnimations()
  .filter((each) => each.effect.target?.closest("#table :is(.card, .die)")).map((each) => each.finished))"""

compiled = cache(compile_deck)


def time_on_task(bench: Bench) -> Iterator[Figure]:
    for deck in ("grey", "purple"):
        compiled(built_in_text(deck))
    with bench.browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True) as context:
        context.clock.install()
        context.add_init_script(WATCH)
        page = context.new_page()
        page.goto(bench.address)
        page.wait_for_selector("html[data-offline=ready]")
        for name, (link, limit) in GAMES.items():
            pupil = Pupil(page)
            tasks, elapsed = pupil.play(link)
            own = 100 * tasks * THINKING_MS / elapsed
            what = (
                f"{name.capitalize()}: {tasks} tasks took {own:.0f}% of {elapsed / 1000:.0f} s, and the rest"
            )
            yield Figure(what, 100 - own, limit, "%")
            if name == "practice":
                yield Figure("Practice: taps between two cards", pupil.other_taps, 0, "")
                yield Figure(
                    "Practice: from OK to the next card at rest, longest", max(pupil.gaps), 1000, " ms"
                )


@cache
def next_move(saved: str) -> Move | None:
    """The pupil, in the first seat, knows what the hard computer player knows."""
    record = Record.from_data(json.loads(saved))
    players = (Player(computer=Skill.HARD), *[Player()] * (len(record.players) - 1))
    match = Match(replace(record, players=players), compiled(record.deck))
    computers = Computers(match)
    if computers.due in (None, match.deadline):
        return None
    computers.step()
    return Line.read(match.record.moves[-1]).move


def controls_for(move: Move) -> list[str]:
    made = f'[data-do="move 0 {move}"]'
    if move.verb in TYPED:
        keys = ("Enter" if key == ";" else key for key in f"{move.argument};")
        return [f'.typist .keypad [data-key="{key}"]' for key in keys]
    return [f"#held-{move.argument.split()[0]}", made] if move.verb in ("choose", "play") else [made]


class Pupil:
    """Only the thinking is skipped, on the page's clock. All else takes the time that it takes."""

    def __init__(self, page: Page) -> None:
        self._page, self._finger = page, Finger(page)
        self.gaps: list[float] = []
        """From the finger's going down to end a task until the next can begin."""
        self.other_taps = 0

    @property
    def now(self) -> float:
        return float(self._page.evaluate("performance.now()"))

    def play(self, link: str) -> tuple[int, float]:
        """The tasks done, and the milliseconds from the deal until the next task could begin."""
        self._page.evaluate("(action) => act(action)", f"go #play?{link}&seed=7")
        dealt, tasks, began, ended = self.now, 0, None, None
        while move := self._wait_for_a_move():
            if began is None and move.verb != "next":
                self._page.evaluate(AT_REST)
                self.gaps += [self.now - ended] if ended else []
                if tasks == TASKS:
                    break
                began = self.now
            *first, last = controls_for(move)
            for place, control in enumerate(first):
                self._tap(control, after=KEY_MS if place else SEEING_MS)
            if began is not None and move.verb in ENDS_A_TASK:
                centre = self._find(last)
                self._page.clock.fast_forward(max(0, round(began + THINKING_MS - self.now)))
                ended = self.now
                self._finger.tap(centre, rest=0)
                tasks, began = tasks + 1, None
            else:
                self.other_taps += 1
                self._tap(last, after=READING_MS if move.verb == "next" else SEEING_MS)
        return tasks, self.now - dealt

    def _wait_for_a_move(self) -> Move | None:
        """None once the game is over."""
        while not (move := next_move(saved := self._page.evaluate(LATEST_MATCH))):
            if json.loads(saved)["ending"]:
                return None
            self._page.wait_for_timeout(LOOKING_MS)
        return move

    def _find(self, control: str) -> dict[str, float]:
        box = self._page.locator(control).first.bounding_box()
        assert box, f"{control} is not on the screen"
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def _tap(self, control: str, *, after: int) -> None:
        """The pause is spent finding the control, too."""
        until = monotonic() + after / 1000
        self._page.wait_for_timeout(after / 2)
        centre = self._find(control)
        self._page.wait_for_timeout(max(0, until - monotonic()) * 1000)
        self._finger.tap(centre, rest=0)
