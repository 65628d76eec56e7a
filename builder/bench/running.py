"""`python3 build.py bench`: the figures in docs/performance.md, each against its limit."""

from collections.abc import Callable, Iterable, Iterator

from playwright.sync_api import sync_playwright

from builder.bench import classes, crowd, long_play, minutes, start, storage, taps, teacher
from builder.bench.visits import Bench, Figure
from builder.checks.chromium import install_chromium, launch

PARTS: dict[str, Callable[[Bench], Iterator[Figure]]] = {
    "start": start.first_deal,
    "menu": start.menu,
    "return": start.return_visit,
    "crowd": crowd.class_on_one_line,
    "taps": taps.taps_in_every_game,
    "lines": taps.working_in_lines,
    "minutes": minutes.time_on_task,
    "heap": long_play.heap,
    "resume": long_play.resuming,
    "teacher": teacher.teachers_work,
    "class": classes.a_year_with_a_class,
    "years": storage.years_of_storage,
}


def run_bench(parts: Iterable[str] = PARTS) -> int:
    install_chromium()
    over = False
    with sync_playwright() as playwright, Bench(launch(playwright)) as bench:
        print(f"Chromium {bench.browser.version}", flush=True)
        for part in parts:
            for what, figure, limit, unit in PARTS[part](bench):
                verdict = "OVER" if figure > limit else "within"
                print(f"{what}: {figure:.3g}{unit} ({verdict} {limit:g}{unit})", flush=True)
                over |= figure > limit
    return int(over)
