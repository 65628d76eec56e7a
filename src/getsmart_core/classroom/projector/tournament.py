"""A tournament between teams, and the goal that they share. It holds members' ids, and no names."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from getsmart_core.chance import Chance
from getsmart_core.classroom.choices import NUMBERS
from getsmart_core.classroom.codes import read_code, write_code
from getsmart_core.classroom.hand_ins import HandIn
from getsmart_core.classroom.projector.pairings import Pair, Round, most_rounds, pairings
from getsmart_core.classroom.term.roll import Roll, spelling
from getsmart_core.faults import refusal

TEAMS = range(2, 17)
WIN, DRAW = 2, 1
MOST_SEATS = 4
GOAL_STEP, GOAL_FOR_A_TEAM = 50, 25
_TEAM = re.compile("(lag|team)?0*([0-9]{1,2})")
_AND = re.compile(r"[,&+/]|\b(?:og|and)\b", re.IGNORECASE)

Teams = tuple[tuple[str, ...], ...]


class Outcome(StrEnum):
    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    OPEN = "open"


class Call(NamedTuple):
    """The teacher's word on a match, which goes before any hand-in unless it is `OPEN`."""

    round: int
    team: int
    """The first of the pair."""
    outcome: str
    at: int


class Entry(NamedTuple):
    """What counts of one table's hand-in."""

    table: int
    weight: tuple[int, ...]
    right: int
    round: int
    team: int
    """The first of the pair, or the one that sat out; −1 where the names do not tell."""
    outcome: str
    joined: tuple[int, ...]
    """Other tables whose work it holds."""


class Seat(NamedTuple):
    teams: set[int]
    """Those that its name may stand for. With none, it may be any."""
    place: int


class Standing(NamedTuple):
    place: int
    team: int
    won: int
    drawn: int
    lost: int
    points: int


def drawn_teams(members: Sequence[str], count: int, chance: Chance) -> Teams:
    """As even in size as they can be."""
    shuffled = chance.shuffled(members)
    return tuple(shuffled[team::count] for team in range(count))


def usual_count(pupils: int) -> int:
    """Pairs, since two teams share a table of four. One is of three, so that nobody is ranked alone."""
    return max(TEAMS[0], min(pupils // 2, TEAMS[-1]))


@dataclass(frozen=True)
class Tournament:
    class_id: str
    teams: Teams
    lesson: str = ""
    """The address of the first round's. Until there is one, it has not begun."""
    code: str = ""
    round: int = 0
    """The one on the screen."""
    goal: int = 0
    calls: Mapping[tuple[int, int], Call] = field(default_factory=dict)
    entries: Mapping[int, Entry] = field(default_factory=dict)
    changed: int = 0

    @property
    def rounds(self) -> range:
        return range(most_rounds(len(self.teams)))

    @property
    def right(self) -> int:
        return sum(entry.right for entry in self.entries.values())

    def pairings(self, number: int) -> Round:
        return pairings(len(self.teams), number)

    def code_of(self, number: int) -> str:
        """Each round is a lesson of its own, so that a hand-in says which it is from, however late it is."""
        choices = read_code(self.code)
        return write_code(choices._replace(number=(choices.number + number) % NUMBERS))

    @property
    def listed(self) -> bool:
        """Whether its teams are drawn from its class's list, as any may be until it begins."""
        return any(self.teams) or not self.code

    def has_handed_in(self, team: int) -> bool:
        """In the round that is on the screen. Of a pair, the first stands for both."""
        return any((each.round, each.team) == (self.round, team) for each in self.entries.values())

    def begun(self, lesson: str, code: str) -> "Tournament":
        goal = -(-GOAL_FOR_A_TEAM * len(self.teams) // GOAL_STEP) * GOAL_STEP
        return replace(self, lesson=lesson, code=code, goal=goal)

    def with_member(self, member: str, team: int | None) -> "Tournament":
        """In that team and no other. With None, they are absent."""
        teams = (
            (*(each for each in members if each != member), *[member] * (at == team))
            for at, members in enumerate(self.teams)
        )
        return replace(self, teams=tuple(teams))

    def with_call(self, call: Call) -> "Tournament":
        return replace(self, calls={**self.calls, (call.round, call.team): call})

    def with_entry(self, entry: Entry) -> "Tournament":
        """Of a table's hand-ins, the one that holds the most counts."""
        earlier = self.entries.get(entry.table)
        if earlier and (earlier.weight > entry.weight or (earlier.weight == entry.weight and entry.team < 0)):
            return self
        if any(entry.table in each.joined and each.weight >= entry.weight for each in self.entries.values()):
            return self
        others = {table: each for table, each in self.entries.items() if table not in entry.joined}
        return replace(self, entries={**others, entry.table: entry})

    def counting_for(self, tables: Collection[int]) -> tuple[Entry, ...]:
        return tuple(
            each for each in self.entries.values() if {each.table, *each.joined}.intersection(tables)
        )

    def outcome(self, number: int, pair: Pair) -> Outcome:
        """Where two teams have played on several devices, the one that won on more of them wins."""
        if (call := self.calls.get((number, pair[0]))) and call.outcome != Outcome.OPEN:
            return Outcome(call.outcome)
        told = [
            each.outcome for each in self.entries.values() if (each.round, each.team) == (number, pair[0])
        ]
        return _by_lead(told.count(Outcome.FIRST) - told.count(Outcome.SECOND)) if told else Outcome.OPEN

    def standings(self) -> list[Standing]:
        """Sitting out counts as a draw, once the round has a result. Equal points share a place."""
        won, drawn, lost = ([0] * len(self.teams) for _ in range(3))
        for number in self.rounds:
            pairs, bye = self.pairings(number)
            played = [
                (pair, how) for pair in pairs if (how := self.outcome(number, pair)) is not Outcome.OPEN
            ]
            for (first, second), how in played:
                ours, theirs = {Outcome.FIRST: (won, lost), Outcome.SECOND: (lost, won)}.get(
                    how, (drawn, drawn)
                )
                ours[first] += 1
                theirs[second] += 1
            if played and bye is not None:
                drawn[bye] += 1
        points = [WIN * wins + DRAW * draws for wins, draws in zip(won, drawn, strict=True)]
        return sorted(
            Standing(1 + sum(other > own for other in points), team, won[team], drawn[team], lost[team], own)
            for team, own in enumerate(points)
        )

    def round_of(self, hand_in: HandIn) -> int | None:
        number = (read_code(hand_in.code).number - read_code(self.code).number) % NUMBERS
        return number if number in self.rounds and self.code_of(number) == hand_in.code else None

    def entry_of(self, hand_in: HandIn, roll: Roll | None) -> Entry:
        """`roll` is the class list, if the teams come from one."""
        if (number := self.round_of(hand_in)) is None:
            raise refusal("tournament.other-lesson")
        seats = [Seat(self._teams_of(each.label, roll), each.work[0].place) for each in hand_in.pupils]
        team, outcome = _result(self.pairings(number), seats, [len(each) or 1 for each in self.teams])
        right = sum(pupil.right for pupil in hand_in.pupils)
        return Entry(hand_in.table, hand_in.weight, right, number, team, outcome, hand_in.joined)

    def _teams_of(self, label: str, roll: Roll | None) -> set[int]:
        """Those that it may stand for. With a class list, a bare number is a pupil's."""
        if (named := _TEAM.fullmatch(spelling(label))) and (named[1] or not roll):
            return {int(named[2]) - 1}
        found = roll.find(label) if roll else None
        members = {found} if found else {*roll.candidates(label)} if roll else set()
        if teams := {team for team, own in enumerate(self.teams) if members.intersection(own)}:
            return teams
        # A team may share a seat, as "Kari og Ola".
        names = _AND.split(label)
        each = [teams for name in names if names[1:] and (teams := self._teams_of(name, roll))]
        return set.intersection(*each) if each else set()

    def merged(self, other: "Tournament") -> "Tournament":
        """Every result of both. In all else, the one that has begun, or was changed last, decides."""
        older, both = sorted((other, self), key=lambda each: (bool(each.code), each.changed))
        if older.code != both.code:
            return both
        for entry in older.entries.values():
            both = both.with_entry(entry).with_entry(both.entries.get(entry.table, entry))
        for call in sorted((*older.calls.values(), *both.calls.values()), key=lambda each: each.at):
            both = both.with_call(call)
        return both


def _by_lead(lead: int) -> Outcome:
    return Outcome.FIRST if lead > 0 else Outcome.SECOND if lead < 0 else Outcome.DRAW


def _result(drawn: Round, seats: Sequence[Seat], sizes: Sequence[int]) -> tuple[int, Outcome]:
    """A team has the place of its best seat. A name that is in doubt must leave only one result possible."""
    named = [seat.teams for seat in seats if seat.teams]
    if drawn.bye is not None and named and all(drawn.bye in teams for teams in named):
        return drawn.bye, Outcome.OPEN
    # By how many more would have played for the teams than are in them.
    results: dict[int, set[tuple[int, Outcome]]] = {}
    for pair in (
        drawn.pairs if named and len(seats) <= MOST_SEATS and all(seat.place for seat in seats) else ()
    ):
        for sides in product(*(seat.teams & {*pair} if seat.teams else pair for seat in seats)):
            places = [
                [s.place for s, side in zip(seats, sides, strict=True) if side == team] for team in pair
            ]
            if all(places):
                too_many = sum(max(sides.count(team) - sizes[team], 0) for team in pair)
                results.setdefault(too_many, set()).add((pair[0], _by_lead(min(places[1]) - min(places[0]))))
    likeliest = results[min(results)] if results else set()
    return likeliest.pop() if len(likeliest) == 1 else (-1, Outcome.OPEN)
