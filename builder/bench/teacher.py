"""The benchmark's teacher, who compiles a deck and looks at a year group's results."""

import json
from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import Page

from getsmart_app.storage.results import RESULTS, ClassResults
from getsmart_core.algebra.tutoring.diagnosis import EXAMPLES
from getsmart_core.cards.question import Throw
from getsmart_core.classroom.choices import Activity, Ask, Choices
from getsmart_core.classroom.codes import write_code
from getsmart_core.classroom.hand_ins import HandIn, Pupil, fingerprint, write_hand_in
from getsmart_core.decks.builtin import built_in_text
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.play.registry import GAMES

OVERVIEWS = 5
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


def _hand_ins(count: int) -> Iterator[HandIn]:
    luck, deck = Random(1), compile_deck(built_in_text("grey"))
    settings = {setting.key: setting.default for setting in GAMES["war"].settings}
    code = write_code(Choices((Activity("war", "grey", settings),), Ask.NUMBER, False, 7))
    slips = sorted(EXAMPLES)
    for table in range(count):
        missed = [card.code for card in luck.sample(deck.cards, 12)]
        yield HandIn(
            table=table,
            made=0,
            code=code,
            deck=fingerprint(deck.text),
            pupils=tuple(
                Pupil(str(2 * table + seat), seat, False, 2, 24, 30, 2, slips[0]) for seat in (0, 1)
            ),
            slips=dict.fromkeys(luck.sample(slips, 4), 2),
            missed=dict.fromkeys(missed, 1),
            throws=dict.fromkeys(missed, Throw(-3, 2)),
            confused={},
        )


def overview_time(page: Page, count: int) -> float:
    """Median milliseconds to read, rank and lay out this many tables' hand-ins."""
    results = ClassResults(f"{count}", "2030-01-01")
    text = " ".join(map(write_hand_in, _hand_ins(count)))
    entry = json.dumps({"format": 1, "class": results.name, "day": results.day, "hand_ins": text})
    page.evaluate("([key, entry]) => localStorage.setItem(key, entry)", [RESULTS + results.id, entry])
    times = []
    for _ in range(OVERVIEWS):
        page.evaluate(TIMED, "go #teacher")
        times.append(page.evaluate(TIMED, f"go #results?id={results.id}"))
        page.wait_for_selector(f"#screen :text('{count} bord')")
    return float(median(times))
