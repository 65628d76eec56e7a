"""A match that is open on this device: whose move it is, who holds the tablet, and when the clock runs."""

from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any

from getsmart_app.actions import Action
from getsmart_app.actions.table import (
    Cover,
    Finish,
    HideHand,
    Hurry,
    MakeMove,
    Mark,
    SetDraft,
    Sheet,
    ShowWorking,
    TakeOver,
    Typist,
)
from getsmart_app.device import Device
from getsmart_app.games.registry import GAME_SCREENS
from getsmart_app.links import KEY_CLOSED
from getsmart_app.pages.pupil.match.autosave import Autosave, Notice
from getsmart_app.pages.pupil.match.clock import PlayingClock
from getsmart_app.storage.matches import SavedMatches
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.table.scene import Scene
from getsmart_app.table.tabletop import Tabletop
from getsmart_core.cards.card import Deck
from getsmart_core.play.computers import Computers
from getsmart_core.play.match import Match
from getsmart_core.play.moves import LINE, PROMPT, IllegalMove, Move
from getsmart_core.play.settings import TIME
from getsmart_text import Texts

SECOND = 1000


class LiveMatch:
    def __init__(
        self, device: Device, matches: SavedMatches, match: Match, match_id: str, link: str, clock: int = 0
    ) -> None:
        self.match, self.id, self.link = match, match_id, link
        self._device, self.autosave = device, Autosave(matches, match_id)
        self.clock = PlayingClock(device.ticks, max(clock, match.at))
        self._hidden = False
        self._people = [seat for seat, player in enumerate(match.players) if not player.computer]
        self._holder: int | None = None
        self._asked = self._people_asked()
        self._computers = Computers(match, since=self.clock.now)
        self._first_game = not matches.has_finished(match.game.id)
        self.sheet: Sheet | ShowWorking | None = None
        """What covers the table: the pause, or something opened from it."""
        self.tabletop = Tabletop(typist=next(iter(self._people), 0), keyed=not device.touch)
        self.lingering = False
        """The last move ended the game, and stays in view until someone asks for the result."""
        self.left_at = 0
        """When it was last touched, once it has been found abandoned."""
        self._set_clock()

    @staticmethod
    def resume(device: Device, matches: SavedMatches, saved: SavedMatch, deck: Deck) -> "LiveMatch":
        match = Match(saved.record, deck)
        # The saved clock is later than the moves that were refused, so it no longer holds.
        live = LiveMatch(device, matches, match, saved.id, saved.link, 0 if match.refused else saved.clock)
        if match.refused:
            matches.keep_original(saved.id)
            live.autosave.notice = Notice.REWOUND
        else:
            live.tabletop.take_up(saved.half_lines)
        return live

    @property
    def has_key(self) -> bool:
        return self.match.answer_key is not None and not self.link.endswith(KEY_CLOSED)

    @property
    def handing_over(self) -> int | None:
        """V11: the person whose turn it is, until they say that they have the tablet."""
        turn = self.match.secret_turn
        return turn if len(self._people) > 1 and turn in self._people and turn != self._holder else None

    @property
    def may_hurry(self) -> bool:
        """A8. It asks nothing of the computer players, so that it holds of a stand-in too."""
        return self.clock.running and bool(self._people) and not self._asked

    @property
    def _waiting(self) -> bool:
        return self.match.over or self.handing_over is not None

    def _set_clock(self) -> None:
        """A4: every clock stops while the table is covered or handed over, or the page is hidden."""
        stopped = self._waiting or self.sheet or self._hidden or self.autosave.changed_elsewhere
        self.clock.run(not stopped)

    def cover(self, sheet: Sheet | ShowWorking | None) -> None:
        try:
            self.tick()
            self.sheet = sheet
        finally:
            # Also when a computer player's move has to wait for the second download.
            self._set_clock()
        if not self.match.over:
            self.save()

    def hide(self, hidden: bool) -> None:
        self._hidden = hidden
        self.cover(self.sheet)

    def wake_in(self) -> int | None:
        """Milliseconds until something happens by itself, or a clock shows a new second."""
        if not self.clock.running:
            return None
        clock, due = self.clock.now, self._computers.due
        return max(0, min(SECOND - clock % SECOND, SECOND if due is None else due - clock))

    def tick(self) -> None:
        self._catch_up(self.clock.now)

    def _catch_up(self, clock: int) -> None:
        moves_before = self.match.moves_made
        while self.clock.running and (due := self._computers.due) is not None and due <= clock:
            self._computers.step()
            self._moved()
        if self.match.moves_made != moves_before:
            self.save()

    def act(self, action: Action) -> None:
        match action:
            case MakeMove(seat, move):
                self.play(seat, move)
            case TakeOver():
                self._hand_to(self.match.secret_turn)
            case Hurry():
                self._computers.hurry(self.clock.now)
                self.tick()
            case HideHand():
                self.tick()
                self._hand_to(None)
                self.save()
            case Cover(sheet):
                self.cover(sheet)
            case ShowWorking():
                self.cover(action)
            case Finish():
                self.finish()
            case _:
                self.tabletop.act(action)

    def _hand_to(self, holder: int | None) -> None:
        self._holder = holder
        self.tabletop.clear_away()
        self._set_clock()

    def allows(self, seat: int, move: Move) -> bool:
        return seat in self._people and self.match.allows(seat, move)

    def play(self, seat: int, move: Move) -> None:
        clock = self.clock.now
        self._catch_up(clock)
        if self.sheet or self._hidden or self.autosave.changed_elsewhere or seat not in self._people:
            return
        # A stale move, such as a second tap that was already on its way, changes nothing.
        with suppress(IllegalMove):
            # Catching up may have stopped the clock at an earlier time, for a hand-over.
            self._make(min(clock, self.clock.now), seat, move)
            self.save()

    def _make(self, clock: int, seat: int, move: Move) -> None:
        self.match.play(clock, seat, move)
        if move.verb not in GAME_SCREENS[self.match.game.id].in_passing:
            same_card = seat in self.tabletop.aside and Move(LINE, PROMPT) in self.match.moves(seat)
            self.tabletop.moved(seat, same_card=same_card)
        self._moved()

    def after(self, action: Action) -> "LiveMatch | None":
        """A stand-in, to be drawn and dropped, as an action would leave it. Nothing is saved."""
        stand_in = copy(self)
        for part in ("match", "tabletop", "clock", "autosave"):
            setattr(stand_in, part, copy(getattr(self, part)))
        match action:
            case MakeMove(seat, move):
                with suppress(IllegalMove):
                    stand_in._make(self.clock.now, seat, move)
            case TakeOver() | SetDraft() | Typist() | Mark():
                stand_in.act(action)
            case _:
                return None
        return stand_in

    def has_become(self, stand_in: "LiveMatch", since: int) -> bool:
        """Whether the same has happened to both from the event `since` on, if not at the same time."""

        def story(live: LiveMatch) -> object:
            events = [replace(event, at=0) for event in live.match.events[since:]]
            saving = live.autosave.notice, live.autosave.changed_elsewhere
            return live.match.moves_made, events, live.tabletop, live.handing_over, live.sheet, saving

        return story(self) == story(stand_in)

    def finish(self) -> None:
        self.sheet, self.lingering = None, False
        if not self.match.over:
            self.match.stop(self.clock.now)
            self._moved()
            self.lingering = bool(GAME_SCREENS[self.match.game.id].review)
            self.save()

    def _moved(self) -> None:
        # An hourglass can end a turn too, and what was begun in it must not be left for the next player.
        asked, self._asked = self._asked, self._people_asked()
        for seat in asked - self._asked:
            self.tabletop.moved(seat)
        self.tabletop.typist = GAME_SCREENS[self.match.game.id].typist(self.match, self.tabletop)
        if self._holder != self.match.secret_turn:
            self._holder = None
        self.lingering = self.match.over
        self._set_clock()
        if self._waiting:
            self.clock.stop_at(self.match.at)

    def _people_asked(self) -> set[int]:
        return {seat for seat in self._people if any(self.match.moves(seat))}

    def saved(self) -> SavedMatch:
        match = self.match
        answers = tuple(match.answers) if match.over else ()
        unfinished = tuple(match.unfinished.values()) if match.over else ()
        date, ending = self.left_at or self._device.date(), match.state.ending
        clock, half_lines = self.clock.now, self.tabletop.half_lines
        return SavedMatch(
            self.id,
            match.record,
            self.link,
            date,
            clock,
            match.standings,
            ending,
            answers,
            half_lines,
            unfinished,
        )

    def look_again(self) -> None:
        self.autosave.look_again()
        self._set_clock()

    def save(self) -> None:
        self.autosave.keep(self.saved())
        if self.autosave.changed_elsewhere:
            self._set_clock()

    def scene(self, texts: Texts, *, facing: bool, built_in: str | None = None) -> Scene[Any]:
        match = self.match
        viewer = self._people[0] if len(self._people) == 1 else self._holder
        return Scene(
            texts=texts.about(match.table.deck.kind),
            game=match.game.id,
            settings=match.table.settings,
            kind=match.table.deck.kind,
            worded=match.table.deck.worded,
            built_in=built_in,
            players=match.players,
            view=match.view(() if viewer is None else (viewer,)),
            viewer=viewer,
            handing_over=self.handing_over,
            may_hide=self._holder is not None and not match.over,
            allows=self.allows,
            steps=match.table.deck.steps,
            standings=match.standings,
            clock=self.clock.now,
            agreed=match.table[TIME],
            time_up=match.state.time_up,
            over=match.over,
            facing=facing,
            first_game=self._first_game,
            tabletop=self.tabletop,
        )
