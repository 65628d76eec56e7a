"""Who has sat at this device in a lesson, and which matches are theirs. Names are kept in matches alone."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from getsmart_app.storage.formats import Data, Format, read_row
from getsmart_core.faults import refusal
from getsmart_core.play.record import expect

COMPUTER = -1


class Part(NamedTuple):
    """What a match is to its group."""

    activity: int
    chairs: tuple[int, ...]
    """By seat, which of the group's pupils sat there, or COMPUTER. A pupil keeps one chair all lesson."""


@dataclass
class PupilGroup:
    id: int
    day: str
    """When it began."""
    tag: str = ""
    matches: dict[str, Part] = field(default_factory=dict)
    """By id, the oldest first."""
    numbers: dict[int, str] = field(default_factory=dict)
    """By chair, those that its pupils handed in with."""
    handed_in: int = 0
    """When its last hand-in was made, in seconds."""
    handed: tuple[str, ...] = ()
    """The seats that were in that hand-in, each as the match's id, a space and the seat."""
    joined: tuple[int, ...] = ()
    """The ids of groups that had handed in when they became part of it."""


class _Row(NamedTuple):
    id: int
    day: str
    tag: str
    handed_in: int
    handed: tuple[str, ...]
    joined: tuple[int, ...]


class GroupsFormat(Format[list[PupilGroup], None]):
    """Under the lesson's code."""

    kind = "groups"
    room = 50_000

    def read(self, name: str, data: Data) -> list[PupilGroup]:
        return [_group(expect(dict, each, "groups")) for each in expect(list, data.get("groups"), "groups")]

    def write(self, value: list[PupilGroup]) -> Data:
        return {
            "groups": [
                vars(group)
                | {"matches": {key: part._asdict() for key, part in group.matches.items()}}
                | {"numbers": [*group.numbers.items()]}
                for group in value
            ]
        }

    def label(self, value: list[PupilGroup]) -> None:
        return None

    def merge(self, ours: list[PupilGroup], theirs: list[PupilGroup]) -> list[PupilGroup]:
        """A match that we have placed stays where it is."""
        placed = {key for group in ours for key in group.matches}
        both = {group.id: group for group in ours}
        for group in theirs:
            more = {key: part for key, part in group.matches.items() if key not in placed}
            if own := both.get(group.id):
                later = max(own, group, key=lambda each: each.handed_in)
                both[group.id] = replace(later, matches=own.matches | more)
            elif more:
                both[group.id] = replace(group, matches=more)
        return [*both.values()]


def _group(data: Data) -> PupilGroup:
    row = read_row(_Row, {"joined": [], **data}, "groups")
    # They go into a hand-in as they are.
    if not re.fullmatch(
        "(19[7-9]|2[0-9]{2})[0-9]-(0[1-9]|1[0-2])-[0-3][0-9] [0-9a-z]*", f"{row.day} {row.tag}"
    ):
        raise refusal("damaged-record", part="groups")
    matches = expect(dict, data.get("matches"), "matches")
    pairs = (
        expect(list, pair, "numbers") + [None] * 2 for pair in expect(list, data.get("numbers"), "numbers")
    )
    return PupilGroup(
        abs(row.id),
        row.day,
        row.tag,
        {key: read_row(Part, part, "matches") for key, part in matches.items()},
        {expect(int, chair, "numbers"): expect(str, number, "numbers") for chair, number, *_ in pairs},
        abs(row.handed_in),
        row.handed,
        tuple(map(abs, row.joined)),
    )


class ReleasedTable(NamedTuple):
    id: int
    handed_in: int
    numbers: dict[str, str]
    left: list[str]
    """Its matches, listed when the next table sat down. The last table has every other."""


class ReleasedTablesFormat(Format[list[ReleasedTable], None]):
    """The first release's groups, under the fingerprint of the lesson's link. They are only read."""

    kind = "tables"

    def read(self, name: str, data: Data) -> list[ReleasedTable]:
        return [_table(expect(dict, table, "tables")) for table in expect(list, data.get("tables"), "tables")]


def _table(data: Data) -> ReleasedTable:
    numbers, left = expect(dict, data.get("numbers"), "numbers"), expect(list, data.get("left"), "left")
    return ReleasedTable(
        abs(expect(int, data.get("id"), "id")),
        abs(expect(int, data.get("handed_in"), "handed_in")),
        {key: expect(str, number, "numbers") for key, number in numbers.items()},
        [expect(str, match_id, "left") for match_id in left],
    )


GROUPS, RELEASED_TABLES = GroupsFormat(), ReleasedTablesFormat()
