"""A match as the device keeps it. docs/records.md gives the format."""

import json
from dataclasses import dataclass
from typing import Any

from getsmart_core.faults import refusal
from getsmart_core.games.game import Standing
from getsmart_core.games.moves import Answer
from getsmart_core.games.registry import find_game
from getsmart_core.record import Record, expect, read_data


@dataclass(frozen=True)
class Saved:
    """A record, and what the menus show of it without playing it again."""

    id: str
    record: Record
    link: str
    date: int
    clock: int
    standings: tuple[Standing, ...]
    ending: str | None
    answers: tuple[Answer, ...]

    def to_json(self) -> str:
        more = {
            "link": self.link,
            "date": self.date,
            "clock": self.clock,
            "standings": [standing._asdict() for standing in self.standings],
            "ending": self.ending,
            "answers": [answer._asdict() for answer in self.answers],
        }
        return json.dumps(self.record.to_data() | more, ensure_ascii=False, separators=(",", ":"))

    @staticmethod
    def from_json(match_id: str, text: str) -> "Saved":
        data = read_data(text)
        record = Record.from_data(data)
        standings = tuple(map(_standing, expect(list, data.get("standings"), "standings")))
        answers = tuple(map(_answer, expect(list, data.get("answers"), "answers")))
        if any(answer.seat not in range(len(record.players)) for answer in answers):
            raise refusal("damaged-record", part="answers")
        if tuple(row.seats for row in standings) != find_game(record.game).teams(len(record.players)):
            raise refusal("damaged-record", part="standings")
        ending = data.get("ending") and expect(str, data["ending"], "ending")
        date, clock = (expect(int, data.get(part), part) for part in ("date", "clock"))
        link = expect(str, data.get("link"), "link")
        return Saved(match_id, record, link, date, clock, standings, ending, answers)


def _fields(row: object, part: str, **kinds: type | list[type]) -> dict[str, Any]:
    """The named fields of a row. A kind in brackets means a list of that kind."""
    given = expect(dict, row, part)
    return {
        name: tuple(expect(kind[0], each, part) for each in expect(list, given.get(name), part))
        if isinstance(kind, list)
        else expect(kind, given.get(name), part)
        for name, kind in kinds.items()
    }


def _standing(row: object) -> Standing:
    return Standing(**_fields(row, "standings", seats=[int], score=int, place=int))


def _answer(row: object) -> Answer:
    kinds = _fields(
        row,
        "answers",
        seat=int,
        question=str,
        cards=[str],
        throw=[int],
        given=str,
        right=bool,
        first_try=bool,
    )
    return Answer(**kinds)
