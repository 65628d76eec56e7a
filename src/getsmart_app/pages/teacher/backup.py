"""One file with all that the device has stored, and putting it back."""

import json
from base64 import b64decode
from collections import Counter
from contextlib import suppress
from datetime import date

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Download, File
from getsmart_app.device import PREFIX, Device
from getsmart_app.pages.page import Page, Shell
from getsmart_app.storage.decks import COMPILED
from getsmart_app.storage.matches import MATCH
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.page import page
from getsmart_core.faults import BadInput, refusal

FORMAT = 1
# Twice what any browser lets a site store.
LARGEST_MB = 20


def backup(device: Device) -> str:
    """Entries are copied as text, so that damaged and newer ones come along too."""
    entries = {key: device.read(key) for key in sorted(device.stored_keys()) if not key.startswith(COMPILED)}
    return json.dumps({"format": FORMAT, "backup": entries}, ensure_ascii=False, indent=1)


def read_backup(content: bytes) -> dict[str, str]:
    try:
        data = json.loads(content)
        entries, version = dict(data["backup"]), data["format"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise refusal("not-a-backup") from None
    if version != FORMAT:
        raise refusal("newer-backup")
    # Compiled decks are trusted when they are read, so they never come from a file.
    ours = (str(key).startswith(PREFIX) and not key.startswith(COMPILED) for key in entries)
    if not (all(ours) and all(isinstance(entry, str) for entry in entries.values())):
        raise refusal("not-a-backup")
    return entries


def restore(device: Device, entries: dict[str, str]) -> Counter[str]:
    """Adds what the device lacks, and counts the outcomes. Nothing on the device is lost."""
    outcomes: Counter[str] = Counter()
    for key, entry in entries.items():
        here = device.read(key)
        if here is None or (key.startswith(MATCH) and _carries_on(entry, here)):
            outcomes["restored" if device.write(key, entry) else "no-room"] += 1
        else:
            outcomes["there" if here == entry else "kept"] += 1
    return outcomes


def _carries_on(entry: str, here: str) -> bool:
    with suppress(BadInput):
        theirs, ours = SavedMatch.from_json("", entry), SavedMatch.from_json("", here)
        moves = ours.record.moves
        return not ours.ending and theirs.record.moves[: len(moves)] == moves != theirs.record.moves
    return False


class Backup(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._outcomes: Counter[str] | None = None
        self._refused: BadInput | None = None

    def act(self, action: Action) -> None:
        device = self.shell.device
        if action == Download():
            day = date.fromtimestamp(device.date() / 1000)
            device.download(f"getsmart-backup-{day}.json", backup(device))
        elif isinstance(action, File):
            self._outcomes = self._refused = None
            try:
                if action.too_large:
                    raise refusal("large-backup", limit=LARGEST_MB)
                self._outcomes = restore(device, read_backup(b64decode(action.base64)))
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
        counts = {"restored": 0, **self._outcomes}
        return [
            h.p(class_={"fault": outcome == "no-room"})[texts(f"backup.{outcome}", count=count)]
            for outcome, count in counts.items()
        ]
