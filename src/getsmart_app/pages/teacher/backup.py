"""One file with all that the device has stored, and putting it back."""

from base64 import b64decode
from collections import Counter
from datetime import date

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Download, File
from getsmart_app.pages.page import Page, Shell
from getsmart_app.storage.backups import Outcome, read_backup, restore, write_backup
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.page import page
from getsmart_core.faults import BadInput, refusal

# Several times what ten years of a shared tablet come to.
LARGEST_MB = 60


class Backup(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._outcomes: dict[str, Outcome] | None = None
        self._refused: BadInput | None = None

    def act(self, action: Action) -> None:
        device = self.shell.device
        if action == Download():
            day = date.fromtimestamp(device.date() / 1000)
            device.download(f"getsmart-backup-{day}.json", write_backup(self.shell.store))
        elif isinstance(action, File):
            self._outcomes = self._refused = None
            try:
                if action.too_large:
                    raise refusal("large-backup", limit=LARGEST_MB)
                self._outcomes = restore(self.shell.store, read_backup(b64decode(action.base64)))
            except BadInput as bad:
                self._refused = bad

    def draw(self) -> h.Node:
        texts = self.shell.texts
        chooser = h.input(type="file", data_file=File.verb, data_limit=LARGEST_MB * 10**6)
        return page(
            texts,
            "backup",
            texts("teacher.to.backup"),
            h.section(".box")[
                h.h2[texts("backup.save")],
                h.p[texts("backup.save-explained")],
                button(texts("backup.save"), Download(), "primary", "download"),
            ],
            h.section(".box")[
                h.h2[texts("backup.restore")],
                h.p[texts("backup.restore-explained")],
                h.label(".button.light")[icon("again"), texts("backup.choose"), chooser],
                h.div(role="status")[self._report()],
            ],
            above="teacher",
        )

    def _report(self) -> h.Node:
        texts = self.shell.texts
        if self._refused:
            return [h.p(".fault")[texts.fault(fault)] for fault in self._refused.faults]
        if self._outcomes is None:
            return None
        store = self.shell.store
        waiting = "on-its-way" if store.catching_up else "no-room"
        counts = Counter({"restored": 0})
        counts.update(waiting if key in store.entries.unsaved else how for key, how in self._outcomes.items())
        return [
            h.p(class_={"fault": outcome == "no-room"})[texts(f"backup.{outcome}", count=count)]
            for outcome, count in counts.items()
        ]
