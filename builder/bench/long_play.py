"""What a long time at the tables costs: memory, and the time to resume."""

from collections.abc import Iterator

from builder.bench.player import GAMES, Player
from builder.bench.teacher import TIMED
from builder.bench.visits import Bench, Figure
from getsmart_app.storage.matches import MATCHES
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_core.decks.builtin import built_in_text
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.play import record
from getsmart_core.play.computers import Computers
from getsmart_core.play.match import Match
from getsmart_core.play.settings import MINUTE

FIRST_MOVES = 50
MOVES = 2000
# A game of war that lasts for more than 200 minutes.
LONG_SEED = 12


def heap(bench: Bench) -> Iterator[Figure]:
    """A wasm heap never shrinks, so it is flat if it does not grow."""
    page, player = bench.page, Player(bench.page)
    # Motion takes no Python, and makes these moves several times as slow to play.
    page.emulate_media(reduced_motion="reduce")
    # It grows while each game is first played, which the timed taps have done unless they were left out.
    if not page.evaluate("'taps' in window"):
        for link in GAMES.values():
            player.make_moves(link, FIRST_MOVES)
    before = page.evaluate("heap.buffer.byteLength")
    for link in GAMES.values():
        player.make_moves(link, MOVES // len(GAMES) + 1)
    page.emulate_media(reduced_motion="no-preference")
    after = page.evaluate("heap.buffer.byteLength")
    yield Figure("The wasm heap in play", after / 1e6, 64, " MB")
    yield Figure(f"Its growth over {MOVES} more moves", (after - before) / 1e6, 0, " MB")


def resuming(bench: Bench) -> Iterator[Figure]:
    """War is the longest game, and usually lasts 20 minutes."""
    deck = compile_deck(built_in_text("grey"))
    players = (record.Player(computer=record.Skill.MEDIUM),) * 2
    match = Match(record.Record("war", {"time": "none"}, players, deck.text, LONG_SEED), deck)
    computers = Computers(match)
    while match.at < 10 * 20 * MINUTE:
        computers.step()
    entry = MATCHES.encode(SavedMatch("long", match.record, "", 0, match.at, match.standings, None, ()))
    bench.page.evaluate(
        "([key, entry]) => localStorage.setItem(key, entry)", [f"{MATCHES.prefix}long", entry]
    )
    took = bench.page.evaluate(TIMED, "go #match?id=long")
    bench.page.wait_for_selector("[data-card]")
    yield Figure(f"Resuming 200 minutes of war, {match.moves_made} moves", took, 1000, " ms")
