"""All that the device keeps, by format and name. docs/records.md says where it lies, and why."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate
from pkgutil import resolve_name
from typing import Any

from getsmart_app.device import PREFIX, Device
from getsmart_app.storage.entries import Entries
from getsmart_app.storage.formats import ASIDE, AnyFormat, Format, L, T
from getsmart_app.storage.listing import NO_LABEL, Listing
from getsmart_app.storage.packing import stamp_of
from getsmart_core.faults import BadInput

# Packing these takes about as long as a tap may wait.
SENT_AT_ONCE = 25


class Store:
    def __init__(self, device: Device, history: Sequence[AnyFormat], later: Mapping[str, str] = {}) -> None:
        """`history` has the formats that grow with the years, and so have only some `room`.

        `later` names more of them by kind, as `module:NAME`. One is imported when an entry of it is met.
        """
        self._device, self._history = device, [*history, ASIDE]
        self._later = {f"{PREFIX}{kind}:": name for kind, name in later.items()}
        self.entries = Entries(device, self.merged)
        self._listings: dict[str, Listing[Any]] = {}
        self._tidy_at: object = None
        self._archived_later: list[str] | None = None

    def text(self, form: AnyFormat, name: str) -> str | None:
        return self.entries.read(form.prefix + name)

    def load(self, form: Format[T, Any], name: str) -> T | None:
        """Raises BadInput if it is damaged, or from a newer release."""
        text = self.text(form, name)
        return None if text is None else form.decode(name, text)

    def readable(self, form: Format[T, Any], name: str) -> T | None:
        with suppress(BadInput):
            return self.load(form, name)
        return None

    def save(self, form: Format[T, Any], name: str, value: T, *, hold: bool = True) -> bool:
        """False if the browser refuses. It is then held as unsaved and tried again, unless `hold` is off."""
        return self.entries.write(form.prefix + name, form.encode(value), hold=hold)

    def names(self, form: AnyFormat) -> list[str]:
        return [key.removeprefix(form.prefix) for key in self.entries.keys(form.prefix)]

    def delete(self, form: AnyFormat, name: str) -> None:
        self.entries.write(form.prefix + name, None)

    def erase(self, form: AnyFormat, name: str) -> None:
        """Deletes it with the copies that were set aside, which may hold the same names and answers."""
        self.delete(form, name)
        self.delete_copies(form, name)

    def copies(self, form: AnyFormat) -> dict[str, str]:
        """For each copy that was set aside, by its name in `ASIDE`, the name of its entry."""
        keys = self.entries.keys(f"{ASIDE.prefix}{form.kind}:")
        return {copy: copy.split(":")[1] for copy in (key.removeprefix(ASIDE.prefix) for key in keys)}

    def delete_copies(self, form: AnyFormat, name: str) -> None:
        for copy, entry in self.copies(form).items():
            if entry == name:
                self.delete(ASIDE, copy)

    def delete_everything(self) -> None:
        for key in self.entries.keys(PREFIX):
            self.entries.write(key, None)

    def set_aside(self, form: AnyFormat, name: str) -> None:
        """Keeps a copy of an entry that cannot be read, before something else takes its name."""
        if (text := self.text(form, name)) is not None and self.readable(form, name) is None:
            self._set_aside(f"{form.kind}:{name}", text)

    def _set_aside(self, name: str, text: str) -> None:
        if self.text(ASIDE, name) not in (None, text):
            name = f"{name}:{stamp_of(text)}"
        if self.text(ASIDE, name) is None:
            self.save(ASIDE, name, text)

    def listing(self, form: Format[Any, L]) -> Listing[L]:
        if form.kind not in self._listings:
            self._listings[form.kind] = Listing(form, self.entries, self._device.archive)
        return self._listings[form.kind]

    def choice(self, name: str) -> str | None:
        """What was last chosen on this device, such as the language. It is plain text, with no version."""
        return self.entries.read(PREFIX + name)

    def choose(self, name: str, choice: str) -> None:
        self.entries.write(PREFIX + name, choice)

    def history_format(self, key: str) -> AnyFormat | None:
        for prefix in [prefix for prefix in self._later if key.startswith(prefix)]:
            self._history.append(resolve_name(self._later[prefix]))
            del self._later[prefix]
        return next((form for form in self._history if key.startswith(form.prefix)), None)

    def merged(self, key: str, ours: str, theirs: str) -> str:
        """`ours` itself, unless `theirs` adds to it, or is whole where `ours` is damaged."""
        if (form := self.history_format(key)) is None:
            return ours
        name = key.removeprefix(form.prefix)
        try:
            other = form.decode(name, theirs)
        except BadInput:
            self._set_aside(key.removeprefix(PREFIX), theirs)
            return ours
        try:
            before = form.decode(name, ours)
        except BadInput as bad:
            # A newer release will look for its entry where it left it.
            used, spare = (ours, theirs) if bad.faults[0].cause == "newer-record" else (theirs, ours)
            self._set_aside(key.removeprefix(PREFIX), spare)
            return used
        after = form.merge(before, other)
        return ours if after == before else form.encode(after)

    def is_unsaved(self, form: AnyFormat, name: str) -> bool:
        return form.prefix + name in self.entries.unsaved

    @property
    def unsaved_work(self) -> list[str]:
        """The keys of what would be missed after a reload. A choice or a cache would not."""
        spared = (f"{PREFIX}setup:", *(form.prefix for form in self._history if form.is_cache))
        return [key for key in self.entries.unsaved if key.count(":") > 1 and not key.startswith(spared)]

    @property
    def catching_up(self) -> bool:
        """Whether unsaved work is on its way into the archive."""
        return self._device.archive.state != "refusing" and any(
            map(self.history_format, self.entries.unsaved)
        )

    def tidy(self) -> Iterator[object]:
        """Tries unsaved work again, and moves history to the archive. It may be dropped after any step.

        The archive answers later, and it takes another call to go on from there.
        """
        entries, state = self.entries, self._device.archive.state
        if state == "ready":
            entries.settle()
        for key in [*entries.unsaved]:
            if state == "refusing" or not self.history_format(key):
                entries.retry(key)
                yield None
        revision = entries.revision
        if state != "ready" or revision == self._tidy_at:
            return
        sizes = self._device.stored_sizes(PREFIX)
        if not self._knows_formats([*sizes, *entries.unsaved]):
            return
        labels = {key: NO_LABEL for key in entries.noted(PREFIX) if entries.read(key) is None}
        most = len(labels) + SENT_AT_ONCE
        changed = [key for key in (*entries.unsaved, *entries.noted(PREFIX)) if key not in labels]
        for form in [*self._history]:
            listing = self.listing(form)
            due = [key for key in (*changed, *listing.outdated) if key.startswith(form.prefix)]
            if len(labels) + len(due) < most:
                due += yield from self._beyond_room(form, sizes)
            for key in due[: most - len(labels)]:
                labels[key] = listing.for_archive(key.removeprefix(form.prefix))
                yield None
        if not labels:
            self._tidy_at = revision
        elif revision == entries.revision:
            entries.send(labels)

    def _knows_formats(self, keys: Iterable[str]) -> bool:
        """Of these keys and the archive's. The code for the later ones comes with the second download."""
        if self._archived_later is None:
            self._archived_later = [prefix for prefix in self._later if self._device.archive.keys(prefix)]
        stored = " ".join([*keys, *self._archived_later])
        met = [prefix for prefix in self._later if prefix in stored]
        return not met or (self._device.complete and all(map(self.history_format, met)))

    def _beyond_room(self, form: AnyFormat, sizes: Mapping[str, int]) -> Generator[None, None, list[str]]:
        """The keys that do not fit, once the most recent have had their share."""
        keys = sorted(key for key in sizes if key.startswith(form.prefix))
        if form.room is None or sum(sizes[key] for key in keys) <= form.room:
            return []
        recency = {}
        for key in keys:
            found = self.listing(form).label_of(key.removeprefix(form.prefix)) or ()
            recency[key] = [form.recency(label) for label in found]
            yield None
        keys.sort(key=recency.__getitem__, reverse=True)
        taken = accumulate(sizes[key] for key in keys)
        return [key for key, size in zip(keys, taken, strict=True) if size > form.room][::-1]
