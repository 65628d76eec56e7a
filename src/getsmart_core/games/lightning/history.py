"""L7: the tally of wins and the records, worked out from finished matches. It needs none of their moves."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from getsmart_core.games.lightning.rules import deck_each
from getsmart_core.play.game import Standing, winners
from getsmart_core.play.record import Record
from getsmart_core.play.settings import CHECK, LEVEL, MINUTE, TIME

LONGEST_BREAK = 10 * MINUTE
_SCORE = attrgetter("score")


class Finished(NamedTuple):
    """`date` is when it ended and `clock` its playing time, both in milliseconds."""

    record: Record
    standings: tuple[Standing, ...]
    ending: str
    date: int
    clock: int


class Best(NamedTuple):
    match: Finished
    seats: tuple[int, ...]
    score: int

    @property
    def time_left(self) -> int | None:
        agreed = TIME.choices.get(self.match.record.settings.get(TIME.key, ""))
        return None if agreed is None else agreed - self.match.clock


def tally(match: Finished, others: Sequence[Finished]) -> tuple[int, ...]:
    """Each seat's wins against this same company, up to and with this match. A shared win is a win."""
    wins = Counter(
        who
        for game in _series(match, others)
        for who, standing in zip(_company(game), game.standings, strict=True)
        if standing in winners(game.standings)
    )
    return tuple(wins[who] for who in _company(match))


def _company(match: Finished) -> list[Hashable]:
    """Who sits in each seat. Those who cannot be told apart by name or skill are numbered."""
    known = [(player.name.casefold(), player.computer) for player in match.record.players]
    return [(who, known[:seat].count(who)) for seat, who in enumerate(known)]


def _series(match: Finished, others: Sequence[Finished]) -> Iterator[Finished]:
    """Names are the same people on any day. Nameless players are, only from one game to the very next."""
    nameless = any(not player.name and not player.computer for player in match.record.players)
    yield match
    later, company = match, set(_company(match))
    names = {player.name.casefold() for player in match.record.players}
    for game in sorted((game for game in others if game.date <= match.date), key=lambda game: -game.date):
        # Years of games are looked through, and the first name rules out nearly all of them.
        same = game.record.players[0].name.casefold() in names and set(_company(game)) == company
        if nameless and (not same or later.date - later.clock - game.date > LONGEST_BREAK):
            return
        if same:
            yield (later := game)


def best(like: Record, finished: Sequence[Finished]) -> Best | None:
    """The record for games like this: a person's highest score, then the most time left, then the first."""
    kind, held = _kind(like), None
    for game in finished:
        # Years of games are looked through, and few come near the record.
        if game.ending == "stopped" or (held and max(map(_SCORE, game.standings)) < held.score):
            continue
        if _kind(game.record) == kind and (rival := _best_of(game)).score > 0:
            held = min(held or rival, rival, key=lambda one: (-one.score, one.match.clock, one.match.date))
    return held


def _kind(record: Record) -> Hashable:
    """Practice stands apart from a contest: it offers the key, and a wrong trick costs nothing."""
    chosen = (record.settings.get(setting.key) for setting in (TIME, LEVEL, CHECK))
    return record.deck, deck_each(record.settings, len(record.players)), *chosen


def _best_of(match: Finished) -> Best:
    people = {
        seat: standing.score
        for seat, (player, standing) in enumerate(zip(match.record.players, match.standings, strict=True))
        if not player.computer
    }
    score = max(people.values(), default=0)
    return Best(match, tuple(seat for seat in people if people[seat] == score), score)
