"""A pupil who works in lines: on each card a wrong line, its mending, and then the next steps."""

from collections.abc import Iterator
from itertools import cycle

from playwright.sync_api import Page

from builder.bench.player import BETWEEN_TAPS_MS, QUICKEST_REPORTED_MS, WATCH_TAPS, Player
from getsmart_app.actions.table import SetDraft
from getsmart_app.teaching.lines.editing import ERASE, to_mend
from getsmart_app.teaching.lines.keys import COPY
from getsmart_app.teaching.lines.spelling import spelled
from getsmart_core.cards.writing import next_step
from getsmart_core.decks.builtin import built_in_text
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.play.match import Match
from getsmart_core.play.moves import LINE, Move
from getsmart_core.play.record import Player as Seated
from getsmart_core.play.record import Record

SLOWDOWN, CARDS, STEPS = 4, 8, 3
DECKS = ("equations", "grey", "equations", "fractions")
BETWEEN_KEYS_MS = 200
OK = "ok"
OPEN, CLOSE = "#side-0 .to-lines", "#side-0 .shut"
CENTRE = """(control) => {
  const { x, y, width, height } = document.querySelector(control).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""
# A module that has been imported has its whole name in Python's memory.
IMPORTED = """(names) => {
  const memory = new TextDecoder("latin1").decode(new Uint8Array(heap.buffer));
  return names.map((name) => memory.includes(name));
}"""


def _taps(match: Match) -> Iterator[str | SetDraft]:
    """Keys, and lines that are put in the field untimed, all but their last sign, to keep this short."""
    yield from (COPY, "+", "1", OK, ERASE, ERASE)
    for _ in range(STEPS):
        attempt = match.view(()).sides[0].attempt
        if attempt.settled or not (step := next_step(attempt.asked, attempt.right_lines)):
            return
        line = spelled(step.tree)
        last = line[-1] if line[-1].isalnum() else ""
        yield SetDraft(0, to_mend(line.removesuffix(last)))
        yield from (*last, OK)
        match.play(0, 0, Move(LINE, line))


def timed(page: Page) -> dict[str, list[float]]:
    """Milliseconds to the paint, for each kind of tap."""
    player, keys, checks, openings = Player(page), list[float](), list[float](), list[float]()

    def took(control: str, rest: int) -> float:
        centre = page.evaluate(CENTRE, control)
        page.evaluate(WATCH_TAPS)
        player.tap(centre, rest)
        return float(max(page.evaluate("Object.values(taps)"), default=QUICKEST_REPORTED_MS))

    decks = {name: compile_deck(built_in_text(name)) for name in set(DECKS)}
    player.slow_down(SLOWDOWN)
    for seed, name in zip(range(CARDS), cycle(DECKS), strict=False):
        match = Match(Record("war", {}, (Seated(), Seated()), decks[name].text, seed), decks[name])
        page.evaluate("(action) => act(action)", f"go #play?game=war&deck={name}&seed={seed}")
        page.wait_for_timeout(BETWEEN_TAPS_MS * 3)
        openings += [took(control, BETWEEN_TAPS_MS) for control in (OPEN, CLOSE, OPEN)]
        for tap in _taps(match):
            if isinstance(tap, SetDraft):
                page.evaluate("(action) => act(action)", str(tap))
                page.wait_for_timeout(BETWEEN_TAPS_MS / 2)
            elif tap == OK:
                checks.append(took(f'[data-aim="0 line {tap}"]', BETWEEN_TAPS_MS))
            else:
                keys.append(took(f'[data-aim="0 line {tap}"]', BETWEEN_KEYS_MS))
        assert page.locator("#side-0 :is(.rows .right, .sheet.right)").count(), "the lines were not checked"
    player.slow_down(1)
    ours, sympy = page.evaluate(IMPORTED, ["getsmart_app.teaching.lines.sheet", "sympy.core.basic"])
    assert ours, "imports cannot be seen in the page's memory"
    assert not sympy, "SymPy is loaded in the page"
    return {"A key in a line": keys, "A checked line": checks, "Opening or closing the lines": openings}
