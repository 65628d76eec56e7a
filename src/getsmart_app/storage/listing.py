"""The labels of all the entries of one format. Only an entry that has changed is read for it."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, Generic, cast

from getsmart_app.device import Archive
from getsmart_app.storage.entries import Entries
from getsmart_app.storage.formats import Format, L, T
from getsmart_app.storage.packing import stamp_of
from getsmart_core.faults import BadInput

NO_LABEL = "[0, null]"
"""A label in the archive is its edition and its row. This one is outdated, so it is made anew."""


def name_order(name: str) -> str:
    """Uke 2 comes before Uke 10, and 9B before 10A."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(9), name.casefold())


class Listing(Generic[L]):
    def __init__(self, form: Format[Any, L], entries: Entries, archive: Archive) -> None:
        self._form, self._entries, self._archive = form, entries, archive
        self._edition = form.version + form.label_changes
        self._read: dict[str, tuple[str, list[L]]] = {}
        """By name: the stamp of the text that was read, and its label, if it could be read."""
        self._archived: dict[str, L] = {}
        self._unlabelled: set[str] = set()
        self._archive_seen = 0
        self._seen: object = None
        self._labels: dict[str, L] = {}
        self._unreadable = 0
        self._outdated: set[str] = set()
        self._derived: dict[object, tuple[object, object]] = {}

    @property
    def outdated(self) -> list[str]:
        """The keys whose labels in the archive were made by an earlier release."""
        self._follow_archive()
        return sorted(self._outdated)

    @property
    def labels(self) -> Mapping[str, L]:
        """By name, the most recent first. It is the same object until an entry changes."""
        self._refresh()
        return self._labels

    def derived(self, make: Callable[[Mapping[str, L]], T]) -> T:
        """What a function makes of the labels. It is asked again only when an entry has changed."""
        labels, made = self.labels, self._derived.get(make)
        if made is None or made[0] is not labels:
            made = self._derived[make] = labels, make(labels)
        return cast(T, made[1])

    @property
    def unreadable(self) -> int:
        """How many are damaged, or from a newer release. They are left as they are, for one that can."""
        self._refresh()
        return self._unreadable

    def _refresh(self) -> None:
        if (revision := self._entries.revision) == self._seen:
            return
        self._follow_archive()
        form, self._unreadable = self._form, 0
        at_hand = [key.removeprefix(form.prefix) for key in self._entries.at_hand(form.prefix)]
        for name in sorted(self._unlabelled.difference(at_hand)):
            for label in self.label_of(name) or ():
                self._archived[name] = label
                self._unlabelled.remove(name)
        labels = dict(self._archived)
        for name in dict.fromkeys([*at_hand, *self._unlabelled]):
            labels.pop(name, None)
            if (found := self.label_of(name)) is not None:
                self._unreadable += not found
                labels.update((name, label) for label in found)
        if labels != self._labels:
            recency = form.recency
            self._labels = dict(sorted(labels.items(), key=lambda each: recency(each[1]), reverse=True))
        self._seen = revision

    def _follow_archive(self) -> None:
        form, since, self._archive_seen = self._form, self._archive_seen, self._archive.revision
        changed = self._archive.labels(form.prefix, since) if since != self._archive_seen else {}
        for key, filed in changed.items():
            name = key.removeprefix(form.prefix)
            self._archived.pop(name, None)
            self._unlabelled.discard(name)
            self._outdated.discard(key)
            if filed is None:
                continue
            edition, row = filed
            if edition == self._edition and row is not None and form.label_row:
                self._archived[name] = form.label_row(*row)
            else:
                self._unlabelled.add(name)
                if edition < self._edition:
                    self._outdated.add(key)

    def label_of(self, name: str) -> list[L] | None:
        """In a list, which is empty if the entry cannot be read. None if there is no entry."""
        text = self._entries.read(self._form.prefix + name)
        if text is None:
            return None
        stamp = stamp_of(text)
        if name not in self._read or self._read[name][0] != stamp:
            try:
                self._read[name] = stamp, [self._form.label(self._form.decode(name, text))]
            except BadInput:
                self._read[name] = stamp, []
        return self._read[name][1]

    def for_archive(self, name: str) -> str:
        found = self.label_of(name)
        return json.dumps([self._edition, found[0] if found and self._form.label_row else None])
