"""A match that is open on this device: its clock, what is half typed, and its saving."""

from contextlib import suppress
from typing import Any

from app.device import Device
from app.parts.keypad import typed
from app.parts.scene import Scene
from app.saves import Saved, Saves
from getsmart_core.faults import BadInput
from getsmart_core.games.moves import IllegalMove, Move
from getsmart_core.games.settings import TIME
from getsmart_core.match import Match
from getsmart_text import Texts

SECOND = 1000


class Sitting:
    def __init__(self, device: Device, match: Match, match_id: str, link: str, clock: int = 0) -> None:
        self.match, self.id, self.link = match, match_id, link
        self._device, self._saves = device, Saves(device)
        self._played = max(clock, match.at)
        self._running_since: int | None = None
        self._hidden = False
        self._stored = self._saves.text(match_id)
        self._storage_works = True
        self.sheet: str | None = None
        """What covers the table: the pause, or something opened from it."""
        self.drafts: dict[int, str] = {}
        self.typist = 0
        """The seat that a real keyboard types for."""
        self.lingering = False
        """The last move ended the game, and stays in view until someone asks for the result."""
        self.changed_elsewhere = False
        self.notice: str | None = None
        self._set_clock()

    @property
    def clock(self) -> int:
        since = self._running_since
        return self._played + (0 if since is None else self._device.ticks() - since)

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def _set_clock(self) -> None:
        """A4: every clock stops while the table is covered or the page is hidden."""
        stopped = self.sheet or self._hidden or self.changed_elsewhere or self.match.over
        self._played = self.match.at if self.match.over else self.clock
        self._running_since = None if stopped else self._device.ticks()

    def cover(self, sheet: str | None) -> None:
        self.tick()
        self.sheet = sheet
        self._set_clock()
        self.save()

    def hide(self, hidden: bool) -> None:
        self._hidden = hidden
        self.cover(self.sheet)

    def wake_in(self) -> int | None:
        """Milliseconds until a deadline comes or a clock shows a new second."""
        if not self.running:
            return None
        clock, deadline = self.clock, self.match.deadline
        return max(0, min(SECOND - clock % SECOND, SECOND if deadline is None else deadline - clock))

    def tick(self) -> None:
        deadline = self.match.deadline
        if self.running and deadline is not None and deadline <= self.clock:
            self.match.advance(self.clock)
            self._moved()

    def act(self, verb: str, first: str, rest: str) -> None:
        match verb:
            case "move":
                self.play(int(first), Move.read(rest))
            case "type":
                self.typist = seat = int(first)
                self.drafts[seat] = typed(self.drafts.get(seat, ""), rest)
            case "cover":
                self.cover(first or None)
            case "finish":
                self.finish()
            case "dismiss":
                self.notice = None

    def play(self, seat: int, move: Move) -> None:
        self.tick()
        # A stale move, such as a second tap that was already on its way, changes nothing.
        with suppress(IllegalMove):
            if self.running:
                self.match.play(self.clock, seat, move)
                self.drafts.pop(seat, None)
                self._moved()

    def finish(self) -> None:
        """Go to the result, ending the game as it stands if it is still on."""
        if not self.match.over:
            self.match.stop(self.clock)
            self._moved()
        self.sheet, self.lingering = None, False

    def _moved(self) -> None:
        self.drafts = {seat: draft for seat, draft in self.drafts.items() if any(self.match.moves(seat))}
        self.lingering = self.match.over
        self._set_clock()
        self.save()
        if self.match.over:
            self._saves.drop_old_moves()

    def saved(self) -> Saved:
        match = self.match
        answers = tuple(match.answers) if match.over else ()
        date, ending = self._device.date(), match.state.ending
        return Saved(self.id, match.record, self.link, date, self.clock, match.standings, ending, answers)

    def check_storage(self) -> None:
        """Another tab may have saved the clock, which is no harm. If it has moved, this tab must stop."""
        stored = self._saves.text(self.id)
        if stored == self._stored or self.changed_elsewhere:
            return
        try:
            theirs, ours = (Saved.from_json(self.id, text or "").record for text in (stored, self._stored))
            self.changed_elsewhere = theirs != ours
        except BadInput:
            self.changed_elsewhere = True
        self._stored = stored
        self._set_clock()

    def save(self) -> None:
        self.check_storage()
        if self.changed_elsewhere:
            return
        kept = self._saves.keep(self.saved())
        if self._storage_works and not kept:
            self.notice = "not-saved"
        self._storage_works = kept
        self._stored = self._saves.text(self.id)

    def scene(self, texts: Texts, *, facing: bool) -> Scene[Any]:
        match, clock = self.match, self.clock
        agreed = match.table[TIME]
        return Scene(
            texts=texts,
            game=match.game.id,
            players=match.players,
            view=match.view(),
            moves=tuple(tuple(match.moves(seat)) for seat in range(match.table.players)),
            standings=match.standings,
            seconds=clock // SECOND if agreed is None else max(0, -((clock - agreed) // SECOND)),
            time_up=match.state.time_up,
            over=match.over,
            facing=facing,
            drafts=self.drafts,
            typist=self.typist,
        )
