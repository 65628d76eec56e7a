"""A demonstration's match: a real one, on a clock of its own, that is kept nowhere."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import unescape
from itertools import product
from pkgutil import resolve_name
from typing import Any

import htpy as h
from markupsafe import Markup, escape

from getsmart_app.actions import NAMED_IN, read
from getsmart_app.games.registry import GAME_SCREENS
from getsmart_app.links import Deal
from getsmart_app.pages.page import Shell
from getsmart_app.pages.pupil.match.clock import PlayingClock
from getsmart_app.pages.pupil.match.live_match import LiveMatch
from getsmart_app.table.demonstrating.script import Demonstration, Stage
from getsmart_core.play.match import Match, obstacles_to
from getsmart_core.play.record import Record
from getsmart_core.play.settings import DICE, LEVEL

SEEDS = 60
WAIT_MS = 250


def demonstration_of(game: str) -> Demonstration:
    found: Demonstration = resolve_name(
        f"getsmart_app.games.{game.replace('-', '_')}.demonstration:DEMONSTRATION"
    )
    return found


def _deals(shell: Shell, deal: Deal, shown: Demonstration) -> Iterator[Match]:
    """The easiest cards first, and the game's usual deck where the chosen one has no deal to show."""
    game = deal.game
    for name, level in product((deal.deck, game.usual_deck), "123"):
        deck, kept = shell.decks.named(name), {key: deal.settings[key] for key in shown.keeps}
        wanted = {LEVEL.key: level, DICE.key: "1to6", **kept, **shown.settings}
        settings = {setting.key: wanted.get(setting.key, setting.default) for setting in game.settings}
        if not obstacles_to(game, deck, settings, len(shown.players)):
            for seed in range(SEEDS):
                yield Match(Record(game.id, settings, shown.players, deck.text, seed), deck)


def fitting(shell: Shell, deal: Deal) -> Record:
    shown = demonstration_of(deal.game.id)
    return next(filter(shown.fits, _deals(shell, deal, shown))).record


class _Unsaved(LiveMatch):
    def save(self) -> None:
        pass


class Staged(Stage):
    def __init__(self, shell: Shell, record: Record) -> None:
        self._shell, self._now = shell, 0
        self.match = Match(record, shell.decks.compiled(record.deck))
        self.texts = shell.texts.about(self.match.table.deck.kind)
        self._live = _Unsaved(shell.device, shell.matches, self.match, "demonstration", "")
        self._live.clock = PlayingClock(lambda: self._now, 0)
        self._live.clock.run(True)
        self._live.tabletop.keyed = False

    @property
    def view(self) -> Any:
        return self.match.view([0])

    def draw(self) -> Markup:
        built_in = self._shell.decks.built_in_name(self.match.table.deck.text)
        scene = self._live.scene(self._shell.texts, facing=False, built_in=built_in)
        return Markup(h.fragment[GAME_SCREENS[scene.game].draw(replace(scene, first_game=False))])

    def action_of(self, name: str, words: str) -> str | None:
        control = re.search(f'<[^>]* {name}="{re.escape(escape(words))}"[^>]*>', self.draw())
        action = control and re.search(f' {NAMED_IN}="([^"]*)"', control[0])
        return unescape(action[1]) if action else None

    def act(self, spelled: str) -> None:
        action = read(spelled)
        assert action
        self._live.act(action)

    def wait(self) -> None:
        self._now += WAIT_MS
        self._live.tick()
