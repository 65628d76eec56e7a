"""A round on the screen: who meets whom, and the lesson that they play."""

from dataclasses import replace

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Go
from getsmart_app.links import Address
from getsmart_app.pages.lessons import deal_of
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import day_at
from getsmart_app.pages.teacher.projector.matches import WithMatches
from getsmart_app.pages.teacher.projector.of_tournament import TurnToRound
from getsmart_app.storage.handed_out import keep_deck
from getsmart_app.storage.lessons import SavedLessons
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.qr import qr_code, qr_path
from getsmart_core.classroom.codes import spaced
from getsmart_core.classroom.lessons import Lesson


class RoundPage(WithMatches):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        device, self._round = shell.device, self.tournament.round
        code = self.tournament.code_of(self._round)
        self._lesson = lesson = Lesson.at({**Address.read(self.tournament.lesson).keys, "code": code})
        SavedLessons(shell.store).show(lesson, day_at(device.date()), device.date())
        keep_deck(shell.store, shell.decks.text_of(deal_of(lesson, 0, shell.decks).deck))
        self._qr = qr_path((device.site_address() + lesson.link()).removesuffix(lesson.packed), lesson.packed)

    def act(self, action: Action) -> None:
        super().act(action)
        if isinstance(action, TurnToRound):
            self.shell.go(self.address("round"), replace=True)

    def look_again(self) -> None:
        """The code must be that of the round shown, though another tab has turned to the next."""
        super().look_again()
        self.tournament = replace(self.tournament, round=getattr(self, "_round", self.tournament.round))

    def draw(self) -> h.Node:
        texts, lesson = self.texts, self._lesson
        joining = h.aside(".joining")[
            h.h2[texts(f"game.{lesson.activities[0].game}")],
            self._qr and qr_code(texts("projector.qr"), self._qr),
            h.p(".code", translate="no")[spaced(lesson.code)],
            h.p[texts("tournament.join" if self.called else "tournament.join-as-team")],
            button(texts("tournament.link"), Go(lesson.link("projector")), "plain"),
        ]
        return self.projected("round", h.div(".floor")[self.matches(), joining], self.goal())
