"""The matches that are kept on the device, one key to a match."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from getsmart_app.device import PREFIX, Device
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_core.faults import BadInput, refusal

MATCH = f"{PREFIX}match:"
ORIGINAL = f"{PREFIX}original:"
FINISHED_WITH_MOVES = 20


# The menu asks for every match at each redraw, and nearly all are as they were.
_read = lru_cache(maxsize=512)(SavedMatch.from_json)


class SavedMatches:
    def __init__(self, device: Device) -> None:
        self._device = device

    def text(self, match_id: str) -> str | None:
        return self._device.read(MATCH + match_id)

    def load(self, match_id: str) -> SavedMatch:
        text = self.text(match_id)
        if text is None:
            raise refusal("no-such-match")
        return _read(match_id, text)

    def newest_first(self) -> list[SavedMatch]:
        return sorted(self._readable(), key=lambda saved: -saved.date)

    def _readable(self) -> Iterator[SavedMatch]:
        for key in self._device.stored_keys():
            # One that this version cannot read is left as it is, for a version that can.
            if key.startswith(MATCH):
                with suppress(BadInput):
                    yield self.load(key.removeprefix(MATCH))

    def set_aside(self) -> int:
        """How many matches are damaged, or from a newer version."""
        return sum(key.startswith(MATCH) for key in self._device.stored_keys()) - len(list(self._readable()))

    def has_finished(self, game: str) -> bool:
        return any(saved.ending and saved.record.game == game for saved in self._readable())

    def keep(self, saved: SavedMatch) -> bool:
        return self._device.write(MATCH + saved.id, saved.to_json())

    def keep_original(self, match_id: str) -> None:
        if self._device.read(ORIGINAL + match_id) is None:
            self._device.write(ORIGINAL + match_id, self.text(match_id))

    def forget(self, match_id: str) -> None:
        self._device.write(MATCH + match_id, None)
        self._device.write(ORIGINAL + match_id, None)

    def forget_seat(self, saved: SavedMatch, seat: int) -> None:
        """In this match only, since the same name in another may be someone else's."""
        self._blank(saved, {seat})

    def names(self) -> list[str]:
        named = {
            player.name.casefold(): player.name
            for saved in self._readable()
            for player in saved.record.players
        }
        return [named[key] for key in sorted(named) if key]

    def played_by(self, name: str) -> Iterator[tuple[SavedMatch, set[int]]]:
        """The matches that have someone of this name, with their seats."""
        for saved in self.newest_first():
            players = enumerate(saved.record.players)
            if seats := {seat for seat, player in players if player.name.casefold() == name.casefold()}:
                yield saved, seats

    def forget_name(self, name: str) -> None:
        for saved, seats in self.played_by(name):
            self._blank(saved, seats)

    def _blank(self, saved: SavedMatch, seats: Collection[int]) -> None:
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
