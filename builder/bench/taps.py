"""From a tap to the next paint."""

from collections.abc import Iterator
from statistics import median, quantiles

from builder.bench import lines
from builder.bench.player import GAMES, Player
from builder.bench.visits import Bench, Figure

TAPS = 100


def taps_in_every_game(bench: Bench) -> Iterator[Figure]:
    player = Player(bench.page)
    for slowdown, names, count, limit in ((1, ["war"], 2 * TAPS, 50), (4, list(GAMES), TAPS, 120)):
        player.slow_down(slowdown)
        for name in names:
            taps = player.timed_taps(GAMES[name], count)
            what = f"Tap to paint, {name}, {slowdown}×: median {median(taps):.0f} ms, 95th percentile"
            yield Figure(what, quantiles(taps, n=20)[-1], limit, " ms")
    player.slow_down(1)


def working_in_lines(bench: Bench) -> Iterator[Figure]:
    for what, taps in lines.timed(bench.page).items():
        what = f"{what}, {lines.SLOWDOWN}×: median {median(taps):.0f} ms of {len(taps)}, 95th percentile"
        yield Figure(what, quantiles(taps, n=20)[-1], 150, " ms")
