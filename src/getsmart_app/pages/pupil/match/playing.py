"""A match as a page: its table, what covers it, or its result."""

from copy import copy
from functools import partial
from typing import Any

import htpy as h
from markupsafe import Markup

from getsmart_app import shortcuts
from getsmart_app.actions import Action
from getsmart_app.actions.pages import Dismiss, Download
from getsmart_app.actions.table import Cover, Hurry, Sheet
from getsmart_app.faces.cards import card
from getsmart_app.games.registry import GAME_SCREENS, can_face
from getsmart_app.links import AWAY, KEY_SEEN, PUT_DOWN, Address, Deal, is_lesson, link
from getsmart_app.pages import message
from getsmart_app.pages.page import Page, Rehearsal, Shell
from getsmart_app.pages.pupil.match import pause, result
from getsmart_app.pages.pupil.match.dealing import dealt
from getsmart_app.pages.pupil.match.live_match import LiveMatch
from getsmart_app.storage.matches import MATCHES
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.table.lens import lens
from getsmart_app.table.news import Announcer
from getsmart_app.table.pad import scratch_pad
from getsmart_app.table.scene import Scene
from getsmart_app.widgets.remembering import ahead
from getsmart_core.later import later
from getsmart_core.play.record import Player, Record
from getsmart_core.play.registry import find_game

with later():
    from getsmart_app.pages.starting import take_step_up


class Result(Page):
    """A finished match, which is shown without being played again."""

    def __init__(self, shell: Shell, saved: SavedMatch) -> None:
        super().__init__(shell)
        self._saved = saved

    def draw(self) -> h.Node:
        return result.draw(self.shell, self._saved)

    def act(self, action: Action) -> None:
        shell, saved, record = self.shell, self._saved, self._saved.record
        match action:
            case result.Rematch() if is_lesson(saved.link):
                shell.go(link("lesson", match=saved.id, same="yes", again="yes"))
            case result.Rematch():
                self._deal_again({})
            case result.StepUp():
                self._deal_again(take_step_up(shell, saved))
            case Download():
                shell.device.download(f"getsmart-{record.game}-{saved.id}.json", MATCHES.encode(saved))
            case result.Review():
                table = resumed(shell, saved)
                table.live.lingering = True
                shell.show(table)

    def _deal_again(self, changes: dict[str, str]) -> None:
        shell, record = self.shell, self._saved.record
        deck, settings = shell.decks.name_of(record.deck), {**record.settings, **changes}
        start(shell, Deal(find_game(record.game), deck, len(record.players), settings), record.players)


def start(shell: Shell, deal: Deal, players: tuple[Player, ...]) -> None:
    """Deals, and opens the table."""
    table = Playing(shell, dealt(shell, deal, players, ""))
    shell.show(table)
    shell.readdress(Address("match", {"id": table.live.id}))


def resumed(shell: Shell, saved: SavedMatch) -> "Playing":
    return Playing(
        shell, LiveMatch.resume(shell.device, shell.matches, saved, shell.decks.compiled(saved.record.deck))
    )


class Playing(Page):
    def __init__(self, shell: Shell, live: LiveMatch) -> None:
        super().__init__(shell)
        self.live, self._announcer = live, Announcer(live.match)
        self._touched = shell.device.date() if is_lesson(live.link) else None
        deck = live.match.table.deck
        for each in deck.cards:
            ahead(card, shell.texts.about(deck.kind), each)

    @property
    def record(self) -> Record:
        return self.live.match.record

    @property
    def warns_itself(self) -> bool:
        live = self.live
        return bool(live.autosave.notice) or not live.match.over or live.lingering

    @property
    def _facing(self) -> bool:
        return self.shell.facing and can_face(self.live.match.game.id, self.live.match.players)

    def _left_alone(self, patience: int) -> bool:
        """If so, the lesson asks who has come, since the next class must not play on in this match."""
        if self._touched is None or self.shell.device.date() - self._touched < patience:
            return False
        self.live.left_at = self._touched
        self.live.save()
        self.shell.go(link("lesson", match=self.live.id), replace=True)
        return True

    def act(self, action: Action) -> None:
        live = self.live
        if self._touched is not None:
            if not live.match.over and self._left_alone(PUT_DOWN if live.sheet is Sheet.PAUSE else AWAY):
                return
            self._touched = self.shell.device.date()
            if action == Cover(Sheet.KEY) and live.has_key and not live.link.endswith(KEY_SEEN):
                live.link += KEY_SEEN
        live.tabletop.facing = self._facing
        match action:
            case result.Rematch() | result.StepUp() | result.Review() | Download():
                Result(self.shell, live.saved()).act(action)
            case Dismiss():
                live.autosave.notice = None
            case _:
                live.act(action)
                self._keep_up()

    def wake_in(self) -> int | None:
        return self.live.wake_in()

    def tick(self) -> None:
        moves_before = self.live.match.moves_made
        self.live.tick()
        if self.live.match.moves_made != moves_before:
            self._keep_up()
            # What the clock or a computer player does must not pass for a sign of the pupils.
            self._left_alone(AWAY)

    def hide(self, hidden: bool) -> None:
        self.live.hide(hidden)
        self._keep_up()
        if not self.live.match.over:
            self._left_alone(AWAY if hidden else PUT_DOWN)

    def close(self) -> None:
        self.live.hide(True)

    def look_again(self) -> None:
        self.live.look_again()

    def _keep_up(self) -> None:
        """With whatever moves have been made."""
        live, address = self.live, self.shell.address
        self._announcer.hear(live.match)
        if live.match.over and address.page == "play":
            # So that a reload or the browser's Back finds this match, where its link would deal another.
            language = {key: value for key, value in address.keys.items() if key == "lang"}
            self.shell.readdress(Address("match", {"id": live.id, **language}))

    def _scene(self, live: LiveMatch) -> Scene[Any]:
        built_in = self.shell.decks.built_in_name(live.match.table.deck.text)
        return live.scene(self.shell.texts, facing=self._facing, built_in=built_in)

    def rehearse(self, action: Action) -> Rehearsal | None:
        if (live := self.live.after(action)) is None:
            return None
        stand_in = copy(self)
        stand_in.live, stand_in._announcer = live, copy(self._announcer)
        stand_in._announcer.hear(live.match)
        return Rehearsal(stand_in.draw(), partial(self.live.has_become, live, len(self.live.match.events)))

    def draw(self) -> h.Node:
        notice = self.live.autosave.notice
        return [self._screen(), notice and message.notice(self.shell.texts, notice)]

    def _screen(self) -> h.Node:
        shell, live = self.shell, self.live
        if live.autosave.changed_elsewhere:
            return message.changed_elsewhere(shell.texts)
        if live.match.over and not live.lingering:
            return result.draw(shell, live.saved())
        scene = self._scene(live)
        if live.sheet:
            to_beat = GAME_SCREENS[scene.game].to_beat
            record = to_beat and to_beat(shell.texts, live.match.record, shell.matches)
            return pause.draw(scene, live, record, shortcuts_on=shortcuts.are_on(shell.store))
        pads = [scratch_pad(shell.texts, pad, live.id) for pad in live.tabletop.pads.values()]
        news = self._announcer.draw(scene, live.match)
        table = Markup(h.fragment[GAME_SCREENS[scene.game].draw(scene)])
        # No button, since it would come and go within a second. A tap on the bare table does it, or Enter.
        hurry = live.may_hurry and h.i("#hurry", hidden=True, data_do=Hurry(), data_key="Enter")
        return [news, self._lenses(table), table, scene.handing_over is None and pads, hurry]

    def _lenses(self, table: str) -> h.Node:
        """A card that has left the table leaves its lens for good. Only the drawing tells which have."""
        match, tabletop = self.live.match, self.live.tabletop
        lenses = tabletop.lenses = {
            half: up for half, up in tabletop.lenses.items() if f'data-card="{up.code}"' in table
        }
        helped = (seat for seat in match.table.supported if match.table.may_ask(seat))
        may_ask = bool(lenses) and any(any(match.moves(seat)) for seat in helped)
        return [
            lens(self.shell.texts.about(match.table.deck.kind), shown, up, may_ask=may_ask)
            for up in lenses.values()
            for shown in match.table.deck.coded([up.code])
        ]
