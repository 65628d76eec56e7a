"""A match as the device keeps it. docs/records.md gives the format."""

from dataclasses import dataclass, replace
from typing import Any

from getsmart_core.faults import refusal
from getsmart_core.play.game import Standing
from getsmart_core.play.match import settings_in_full
from getsmart_core.play.moves import Answer
from getsmart_core.play.record import Record, expect
from getsmart_core.play.registry import find_game

# A king counts 13, and no die shows more.
HIGHEST_THROW = 13


@dataclass(frozen=True)
class SavedMatch:
    """A record, and what the menus show of it without playing it again."""

    id: str
    record: Record
    link: str
    date: int
    clock: int
    standings: tuple[Standing, ...]
    ending: str | None
    answers: tuple[Answer, ...]

    def to_data(self) -> dict[str, Any]:
        more = {
            "link": self.link,
            "date": self.date,
            "clock": self.clock,
            "standings": [standing._asdict() for standing in self.standings],
            "ending": self.ending,
            "answers": [answer._asdict() for answer in self.answers],
        }
        return self.record.to_data() | more

    @staticmethod
    def from_data(match_id: str, data: dict[str, Any]) -> "SavedMatch":
        """A finished match is shown without being replayed, so all that the screens rely on is checked."""
        record = Record.from_data(data)
        game = find_game(record.game)
        record = replace(record, settings=settings_in_full(game, record.settings, len(record.players)))
        standings = tuple(map(_standing, expect(list, data.get("standings"), "standings")))
        answers = tuple(map(_answer, expect(list, data.get("answers"), "answers")))
        if any(answer.seat not in range(len(record.players)) for answer in answers):
            raise refusal("damaged-record", part="answers")
        if tuple(row.seats for row in standings) != game.teams(len(record.players)):
            raise refusal("damaged-record", part="standings")
        ending = data.get("ending")
        if ending is not None and not game.can_end(expect(str, ending, "ending")):
            raise refusal("damaged-record", part="ending")
        date, clock = (expect(int, data.get(part), part) for part in ("date", "clock"))
        link = expect(str, data.get("link"), "link")
        return SavedMatch(match_id, record, link, date, clock, standings, ending, answers)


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
    answer = Answer(**kinds)
    possible = len(answer.throw) <= 2 and all(abs(die) <= HIGHEST_THROW for die in answer.throw)
    if not possible or (answer.question == "value" and not answer.throw):
        raise refusal("damaged-record", part="answers")
    return answer
