"""The page for an error that nobody foresaw: a bug report, and the way back."""

import json
from dataclasses import replace

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Reopen
from getsmart_app.actions.pages import Download
from getsmart_app.pages.page import Page, Shell
from getsmart_app.widgets.controls import button, going
from getsmart_core.play.record import Record


class Mishap(Page):
    def __init__(self, shell: Shell, error: str, record: Record | None) -> None:
        super().__init__(shell)
        self._error, self._record = error, record

    def draw(self) -> h.Node:
        texts = self.shell.texts
        back = texts("mishap.back-to-game" if self._record else "boot.retry")
        return h.main("#mishap.cover")[
            h.div(".dialog", role="alert")[
                h.h1[texts("mishap.title")],
                h.p[texts("mishap.explained" if self._record else "mishap.nothing-lost")],
                button(back, Reopen(), "primary", "play"),
                h.div(".pair")[
                    button(texts("mishap.report"), Download(), "light", "download"),
                    button(texts("to-menu"), going(), "light", "home"),
                ],
            ]
        ]

    def act(self, action: Action) -> None:
        if action != Download():
            return
        report = {"page": self.shell.address.page, "error": self._error}
        if record := self._record:
            # The report leaves the school, so the pupils' names do not go with it.
            report |= replace(
                record, players=tuple(player._replace(name="") for player in record.players)
            ).to_data()
        self.shell.device.download(
            "getsmart-bug-report.json", json.dumps(report, ensure_ascii=False, indent=1)
        )
