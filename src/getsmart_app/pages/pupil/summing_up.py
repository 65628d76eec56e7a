"""One player's summary of a finished match."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.links import link, whole_number
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.pupil import summary
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.doubt import Doubt
from getsmart_core.faults import refusal
from getsmart_core.progress.summary import summarise
from getsmart_text.wording import name


class OnePlayer(Page):
    """A page about the match and the seat that the address names."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        keys = shell.address.keys
        self.saved: SavedMatch = shell.matches.load(keys.get("id", ""))
        self.seat = whole_number("seat", keys.get("seat", ""))
        if self.seat >= len(self.saved.record.players):
            raise refusal("unknown-page")
        self.deck = shell.decks.compiled(self.saved.record.deck)
        self.summary = summarise(self.deck, self.saved.answers, self.seat)


class SummingUp(OnePlayer):
    def draw(self) -> h.Node:
        return summary.draw(self.shell, self.saved, self.seat, self.deck, self.summary)

    def act(self, action: Action) -> None:
        if action == summary.ForgetPlayer():
            texts = self.shell.texts
            who = name(texts, self.saved.record.players, self.seat)
            self.shell.ask(Doubt(texts("forget.here?", who=who), texts("forget.here.loss"), self._forget))

    def _forget(self) -> None:
        self.shell.matches.forget_seat(self.saved, self.seat)
        self.shell.go(link("match", id=self.saved.id), replace=True)
