"""A match as it is saved: all that is needed to play it again. docs/records.md gives the format."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from getsmart_core.faults import refusal
from getsmart_core.play.moves import Move

T = TypeVar("T")

FORMAT = 2
LONGEST_NAME = 16
# P4: the level below 1.
FIRST_STEPS = 0
_LINE = re.compile(r"([0-9]{1,12}) ([0-9]|-) (.+)", re.DOTALL)


class Skill(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Player(NamedTuple):
    """A person, or with a skill, a computer player."""

    name: str = ""
    computer: Skill | None = None
    support: bool = False
    """Whether the numbers are put in for this player, who may also ask to be shown without missing first."""

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Player":
        computer = data.get("computer")
        if computer not in (None, *Skill):
            raise refusal("damaged-record", part="players")
        name = expect(str, data.get("name"), "players")
        support = expect(bool, data.get("support", False), "players")
        return Player(name, computer and Skill(computer), support)


class Start(NamedTuple):
    """P5: what a match knew of its pupil at the deal, so that a replay needs no history."""

    level: int | None = None
    topics: tuple[tuple[str, int, int], ...] = ()
    """Each with its first tries that were right, and all of them. The one met longest ago is first."""
    cards: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """The codes of the cards to begin with, each with the numbers that it was missed on."""
    too_hard: tuple[int, ...] = ()
    """The levels that went badly when last tried."""

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Start":
        def number(value: object, within: range) -> int:
            if expect(int, value, "start") not in within:
                raise refusal("damaged-record", part="start")
            return expect(int, value, "start")

        def rows(name: str, length: int) -> list[list[Any]]:
            found = [expect(list, row, "start") for row in expect(list, data.get(name), "start")]
            if any(len(row) != length or not isinstance(row[0], str) for row in found):
                raise refusal("damaged-record", part="start")
            return found

        def throw(value: object) -> tuple[int, ...]:
            dice = expect(list, value, "start")
            number(len(dice), range(3))
            return tuple(number(die, range(-13, 14)) for die in dice)

        level, tries = data.get("level"), range(10**6)
        return Start(
            None if level is None else number(level, range(4)),
            tuple(
                (topic, number(right, range(number(asked, tries) + 1)), asked)
                for topic, right, asked in rows("topics", 3)
            ),
            tuple((code, throw(numbers)) for code, numbers in rows("cards", 2)),
            tuple(number(each, range(4)) for each in expect(list, data.get("too_hard"), "start")),
        )


AFRESH = Start()


class Line(NamedTuple):
    """One recorded move, at a playing time in milliseconds. The clock's and the table's have no seat.

    >>> str(Line(4200, 1, Move("answer", "-3,5")))
    '4200 1 answer -3,5'
    """

    at: int
    seat: int | None
    move: Move

    def __str__(self) -> str:
        return f"{self.at} {'-' if self.seat is None else self.seat} {self.move}"

    @staticmethod
    def read(text: str) -> "Line":
        found = _LINE.fullmatch(text)
        if not found:
            raise refusal("damaged-record", part="moves")
        at, seat, move = found.groups()
        return Line(int(at), None if seat == "-" else int(seat), Move.read(move))


def told_apart(players: Sequence[Player], seat: int) -> str:
    """The name as it was typed, with the seat's number if another at the table has it too."""
    own = players[seat].name
    namesakes = sum(player.name.casefold() == own.casefold() for player in players)
    return f"{own} ({seat + 1})" if own and namesakes > 1 else own


@dataclass(frozen=True)
class Record:
    game: str
    settings: Mapping[str, str]
    players: tuple[Player, ...]
    deck: str
    seed: int
    moves: tuple[str, ...] = ()
    format: int = FORMAT
    """It says which rules the moves were made by, so a record never changes its format."""
    start: Start = AFRESH

    def to_data(self) -> dict[str, Any]:
        return {
            "format": self.format,
            "game": self.game,
            "settings": dict(self.settings),
            "players": [player._asdict() for player in self.players],
            "deck": self.deck,
            "seed": self.seed,
            "moves": list(self.moves),
            **({} if self.start == AFRESH else {"start": json.loads(json.dumps(self.start._asdict()))}),
        }

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Record":
        settings = expect(dict, data.get("settings"), "settings")
        players = [expect(dict, player, "players") for player in expect(list, data.get("players"), "players")]
        return Record(
            game=expect(str, data.get("game"), "game"),
            settings={key: expect(str, choice, "settings") for key, choice in settings.items()},
            players=tuple(map(Player.from_data, players)),
            deck=expect(str, data.get("deck"), "deck"),
            seed=expect(int, data.get("seed"), "seed"),
            moves=tuple(expect(str, line, "moves") for line in expect(list, data.get("moves"), "moves")),
            format=expect(int, data.get("format"), "format"),
            start=Start.from_data(expect(dict, data["start"], "start")) if "start" in data else AFRESH,
        )


def expect(kind: type[T], value: object, part: str) -> T:
    """A part of a record, if it is of the right kind. JSON's `true` is no number, so no subclass will do."""
    if not isinstance(value, kind) or type(value) is not kind:
        raise refusal("damaged-record", part=part)
    return value


def read_data(saved: str | bytes, newest: int = FORMAT) -> dict[str, Any]:
    """The JSON of a saved match or another entry, in a format that this version knows."""
    try:
        data = json.loads(saved)
    except (ValueError, RecursionError):
        raise refusal("not-a-record") from None
    if not isinstance(data, dict) or "format" not in data:
        raise refusal("not-a-record")
    if expect(int, data["format"], "format") not in range(1, newest + 1):
        raise refusal("newer-record", format=data["format"])
    return data
