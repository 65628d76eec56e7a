"""All that happens in a match without a person: the computer players' moves, and the deadlines."""

from functools import partial
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from getsmart_core.play.match import Match
from getsmart_core.play.moves import Event, Move
from getsmart_core.play.outlook import Outlook, Reckoning
from getsmart_core.play.record import Skill
from getsmart_core.play.registry import AnyGame


def bot_of(game: AnyGame) -> ModuleType:
    """A game that has `computers` has a `bot.py` beside its rules, with a `plan`."""
    return import_module("..bot", game.__module__)


class Planned(NamedTuple):
    at: int
    move: Move
    brisk: int | None


class Computers:
    """A plan stands for as long as its move is open, so that others' moves neither hurry nor delay it.

    A player with no plan is asked again after every move. A8: once no person has a move, plans turn brisk.
    """

    def __init__(self, match: Match, since: int = 0) -> None:
        self._match, self._since = match, since
        self._skills = {seat: player.computer for seat, player in enumerate(match.players) if player.computer}
        self._people = [seat for seat in range(len(match.players)) if seat not in self._skills]
        self._awaited: dict[int, int] = {}
        """The seats that people are waiting for, each with the most that it may take."""
        self._seen: dict[int, list[Event]] = {seat: [] for seat in self._skills}
        self._plans: dict[int, Planned] = {}
        self._planned_after = -1

    @property
    def due(self) -> int | None:
        """The playing time of the next `step`; None if the table waits for a person, or the game is over."""
        self._plan()
        times = [*(plan.at for plan in self._plans.values()), self._match.deadline]
        return min((at for at in times if at is not None), default=None)

    def step(self) -> None:
        due = self.due
        assert due is not None, "nothing is due"
        if due == self._match.deadline:
            self._match.advance(due)
        else:
            seat = next(seat for seat, plan in self._plans.items() if plan.at == due)
            self._match.play(due, seat, self._plans[seat].move)
            del self._plans[seat]

    def hurry(self, at: int) -> None:
        """The moves that people are waiting for fall due at this playing time."""
        self._plan()
        for seat in self._awaited:
            self._no_later(seat, at)

    def _no_later(self, seat: int, at: int) -> None:
        self._plans[seat] = self._plans[seat]._replace(at=min(self._plans[seat].at, at))

    def _plan(self) -> None:
        match = self._match
        if self._planned_after == match.moves_made:
            return
        now = max(match.at, self._since)
        self._plans = {seat: plan for seat, plan in self._plans.items() if match.allows(seat, plan.move)}
        for seat, skill in self._skills.items():
            moves = () if seat in self._plans else tuple(match.moves(seat))
            if moves and (plan := bot_of(match.game).plan(self._outlook(seat, skill, moves))):
                self._plans[seat] = Planned(now + plan.delay, plan.move, plan.brisk)
        brisk = {seat: plan.brisk for seat, plan in self._plans.items() if plan.brisk is not None}
        waiting = brisk and self._people and not any(any(match.moves(seat)) for seat in self._people)
        self._awaited = brisk if waiting else {}
        for seat, most in self._awaited.items():
            self._no_later(seat, now + most)
        self._planned_after = match.moves_made

    def _outlook(self, seat: int, skill: Skill, moves: tuple[Move, ...]) -> Outlook[object]:
        match, seen = self._match, self._seen[seat]
        seen += [event.seen_by(seat) for event in match.events[len(seen) :]]
        luck_of = partial(match.table.chance, "computer", seat)
        return Outlook(
            seat=seat,
            skill=skill,
            view=match.view([seat]),
            moves=moves,
            events=seen,
            maths=Reckoning(match.table.deck),
            luck=luck_of("move", match.moves_made),
            luck_of=luck_of,
            people=self._people,
        )


def play_out(match: Match) -> None:
    """Plays a match of computer players on a simulated clock, for as long as anything is due."""
    computers = Computers(match)
    while computers.due is not None:
        computers.step()
