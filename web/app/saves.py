"""The matches that are kept on the device, one key to a match. docs/records.md gives the format."""

import json
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from app.device import PREFIX, Device
from getsmart_core.faults import BadInput, refusal
from getsmart_core.games.game import Standing
from getsmart_core.games.moves import Answer
from getsmart_core.games.registry import find_game
from getsmart_core.record import Record, expect, read_data

MATCH = f"{PREFIX}match:"
ORIGINAL = f"{PREFIX}original:"
FINISHED_WITH_MOVES = 20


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
        try:
            standings = tuple(Standing(**row | {"seats": tuple(row["seats"])}) for row in data["standings"])
            answers = tuple(
                Answer(**row | {"cards": tuple(row["cards"]), "throw": tuple(row["throw"])})
                for row in data["answers"]
            )
        except (KeyError, TypeError):
            raise refusal("damaged-record", part="standings, answers") from None
        if tuple(row.seats for row in standings) != find_game(record.game).teams(len(record.players)):
            raise refusal("damaged-record", part="standings")
        ending = data.get("ending") and expect(str, data["ending"], "ending")
        date, clock = (expect(int, data.get(part), part) for part in ("date", "clock"))
        link = expect(str, data.get("link"), "link")
        return Saved(match_id, record, link, date, clock, standings, ending, answers)


class Saves:
    def __init__(self, device: Device) -> None:
        self._device = device

    def text(self, match_id: str) -> str | None:
        return self._device.read(MATCH + match_id)

    def load(self, match_id: str) -> Saved:
        text = self.text(match_id)
        if text is None:
            raise refusal("no-such-match")
        return Saved.from_json(match_id, text)

    def newest_first(self) -> list[Saved]:
        return sorted(self._readable(), key=lambda saved: -saved.date)

    def _readable(self) -> Iterator[Saved]:
        for key in self._device.stored_keys():
            # One that this version cannot read is left as it is, for a version that can.
            if key.startswith(MATCH):
                with suppress(BadInput):
                    yield self.load(key.removeprefix(MATCH))

    def has_finished(self, game: str) -> bool:
        return any(saved.ending and saved.record.game == game for saved in self._readable())

    def keep(self, saved: Saved) -> bool:
        return self._device.write(MATCH + saved.id, saved.to_json())

    def keep_original(self, match_id: str) -> None:
        if self._device.read(ORIGINAL + match_id) is None:
            self._device.write(ORIGINAL + match_id, self.text(match_id))

    def forget(self, match_id: str) -> None:
        self._device.write(MATCH + match_id, None)
        self._device.write(ORIGINAL + match_id, None)

    def forget_seat(self, saved: Saved, seat: int) -> None:
        """A named player is forgotten in every match; one with no name can be known in this one only."""
        if name := saved.record.players[seat].name:
            self.forget_name(name)
        else:
            self._blank(saved, {seat})

    def names(self) -> list[str]:
        named = {
            player.name.casefold(): player.name
            for saved in self._readable()
            for player in saved.record.players
        }
        return [named[key] for key in sorted(named) if key]

    def forget_name(self, name: str) -> None:
        for saved in self.newest_first():
            players = enumerate(saved.record.players)
            if seats := {seat for seat, player in players if player.name.casefold() == name.casefold()}:
                self._blank(saved, seats)

    def _blank(self, saved: Saved, seats: Collection[int]) -> None:
        """The others keep their answers. A finished match loses its moves, which hold every answer."""
        record = saved.record
        players = [
            player._replace(name="") if seat in seats else player
            for seat, player in enumerate(record.players)
        ]
        record = replace(record, players=tuple(players), moves=() if saved.ending else record.moves)
        answers = tuple(answer for answer in saved.answers if answer.seat not in seats)
        self._device.write(ORIGINAL + saved.id, None)
        self.keep(replace(saved, record=record, answers=answers))

    def drop_old_moves(self) -> None:
        """Results and answers are kept; moves, only for the latest finished matches."""
        finished = [saved for saved in self.newest_first() if saved.ending]
        for saved in finished[FINISHED_WITH_MOVES:]:
            if saved.record.moves:
                self.keep(replace(saved, record=replace(saved.record, moves=())))
