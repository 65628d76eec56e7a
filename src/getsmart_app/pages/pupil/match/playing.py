"""A match as a page: its table, what covers it, or its result."""

from collections.abc import Iterator
from typing import Any

import htpy as h
from markupsafe import Markup

from getsmart_app import shortcuts
from getsmart_app.actions import Action
from getsmart_app.actions.pages import Dismiss, Download
from getsmart_app.faces.cards import card
from getsmart_app.games.registry import TABLES, can_face
from getsmart_app.links import Address, Deal, is_lesson
from getsmart_app.pages import message
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.pupil.match import pause, result
from getsmart_app.pages.pupil.match.dealing import dealt
from getsmart_app.pages.pupil.match.sitting import Sitting
from getsmart_app.storage.matches import MATCHES
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.table.lens import lens
from getsmart_app.table.news import Announcer
from getsmart_app.table.pad import scratch_pad
from getsmart_app.table.scene import Scene
from getsmart_core.play.record import Player, Record
from getsmart_core.play.registry import find_game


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
            case result.Rematch():
                lesson = saved.link if is_lesson(saved.link) else ""
                # A lesson keeps the cards that were handed out, also where they have since been mended.
                deck = shell.decks.lend(record.deck) if lesson else shell.decks.name_of(record.deck)
                deal = Deal(find_game(record.game), deck, len(record.players), record.settings)
                start(shell, deal, record.players, lesson)
            case Download():
                shell.device.download(f"getsmart-{record.game}-{saved.id}.json", MATCHES.encode(saved))
            case result.Review():
                table = resumed(shell, saved)
                table.sitting.lingering = True
                shell.show(table)


def start(shell: Shell, deal: Deal, players: tuple[Player, ...], made_from: str = "") -> None:
    """Deals, and opens the table."""
    table = Playing(shell, dealt(shell, deal, players, made_from))
    shell.show(table)
    shell.readdress(Address("match", {"id": table.sitting.id}))


def resumed(shell: Shell, saved: SavedMatch) -> "Playing":
    return Playing(
        shell, Sitting.resume(shell.device, shell.matches, saved, shell.decks.compiled(saved.record.deck))
    )


class Playing(Page):
    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.sitting, self._announcer = sitting, Announcer(sitting.match)

    @property
    def record(self) -> Record:
        return self.sitting.match.record

    @property
    def warns_itself(self) -> bool:
        sitting = self.sitting
        return bool(sitting.notice) or not sitting.match.over or sitting.lingering

    @property
    def _facing(self) -> bool:
        return self.shell.facing and can_face(self.sitting.match.game.id, self.sitting.match.players)

    def act(self, action: Action) -> None:
        sitting = self.sitting
        sitting.handling.facing = self._facing
        match action:
            case result.Rematch() | result.Review() | Download():
                Result(self.shell, sitting.saved()).act(action)
            case Dismiss():
                sitting.notice = None
            case _:
                sitting.act(action)
                self._keep_up()

    def wake_in(self) -> int | None:
        return self.sitting.wake_in()

    def tick(self) -> None:
        self.sitting.tick()
        self._keep_up()

    def hide(self, hidden: bool) -> None:
        self.sitting.hide(hidden)
        self._keep_up()

    def close(self) -> None:
        self.sitting.hide(True)

    def look_again(self) -> None:
        self.sitting.check_storage()

    def _keep_up(self) -> None:
        """With whatever moves have been made."""
        sitting, address = self.sitting, self.shell.address
        self._announcer.hear(sitting.match)
        if lenses := sitting.handling.lenses:
            # A card that has left the table must leave the lens too.
            table = self._table(self._scene(sitting))
            sitting.handling.lenses = {
                side: up for side, up in lenses.items() if f'data-card="{up.code}"' in table
            }
        if sitting.match.over and address.page == "play":
            # So that a reload or the browser's Back finds this match, where its link would deal another.
            language = {key: value for key, value in address.keys.items() if key == "lang"}
            self.shell.readdress(Address("match", {"id": sitting.id, **language}))

    def _scene(self, sitting: Sitting) -> Scene[Any]:
        return sitting.scene(self.shell.texts, facing=self._facing)

    def _table(self, scene: Scene[Any]) -> Markup:
        return Markup(h.fragment[TABLES[scene.game].draw(scene)])

    def ahead(self) -> Iterator[object]:
        scene = self._scene(self.sitting)
        yield from TABLES[scene.game].ahead(scene)
        yield from (card(scene.texts, shown) for shown in self.sitting.match.table.cards)

    def rehearse(self, action: Action) -> None:
        scene = self._scene(self.sitting.after(action))
        TABLES[scene.game].draw(scene)

    def draw(self) -> h.Node:
        notice = self.sitting.notice
        return [self._screen(), notice and message.notice(self.shell.texts, notice)]

    def _screen(self) -> h.Node:
        shell, sitting = self.shell, self.sitting
        if sitting.changed_elsewhere:
            return message.changed_elsewhere(shell.texts)
        if sitting.match.over and not sitting.lingering:
            return result.draw(shell, sitting.saved())
        scene = self._scene(sitting)
        if sitting.sheet:
            to_beat = TABLES[scene.game].to_beat
            record = to_beat and to_beat(shell.texts, sitting.match.record, shell.matches)
            return pause.draw(scene, sitting, record, shortcuts_on=shortcuts.are_on(shell.store))
        pads = [scratch_pad(shell.texts, pad, sitting.id) for pad in sitting.handling.pads.values()]
        news = self._announcer.draw(scene, sitting.match)
        return [news, self._lenses(), self._table(scene), scene.handing_over is None and pads]

    def _lenses(self) -> h.Node:
        match, lenses = self.sitting.match, self.sitting.handling.lenses
        helped = (seat for seat in match.table.supported if match.table.may_ask(seat))
        may_ask = bool(lenses) and any(any(match.moves(seat)) for seat in helped)
        return [
            lens(self.shell.texts, shown, up, may_ask=may_ask)
            for up in lenses.values()
            for shown in match.table.deck.coded([up.code])
        ]
