"""What the interface needs from the device that it runs on."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

PREFIX = "getsmart:"


class Change(NamedTuple):
    key: str
    expected: str
    """Unless the archive has this stamp under the key, the change is passed over."""
    stamp: str
    """Empty for a deletion."""
    label: str
    packed: str


class Archive(Protocol):
    """Much roomier than localStorage, but it answers a change later. It shows only what it has committed."""

    @property
    def opened(self) -> bool: ...

    @property
    def state(self) -> Literal["ready", "busy", "refusing"]:
        """After a refusal it rests a while, and is then ready again."""

    @property
    def revision(self) -> int:
        """It grows with every change."""

    def stamp(self, key: str) -> str:
        """Empty if it has no such entry."""

    def packed(self, key: str) -> str: ...

    def keys(self, prefix: str) -> list[str]: ...

    def labels(self, prefix: str, since: int) -> dict[str, Any]:
        """By key, those that have changed after a revision. A deleted entry has None."""

    def change(self, changes: Sequence[Change]) -> None: ...


class Device(Protocol):
    touch: bool
    """Whether it is mainly worked by touch, like a tablet that lies between the players."""
    frame_address: str | None
    """Inside another page's frame, the address that it was opened at, from the # on."""

    @property
    def complete(self) -> bool:
        """Whether the code that the first deal can do without has come. The action `arrived` says when."""

    def ticks(self) -> int:
        """Milliseconds on a clock that never goes back."""

    def date(self) -> int:
        """Milliseconds since 1970."""

    def date_words(self, date: int, language: str) -> str: ...

    def random(self) -> int: ...

    @property
    def archive(self) -> Archive: ...

    @property
    def revision(self) -> int:
        """It changes whenever localStorage may have. Only the store uses this and the next three."""

    def stored_sizes(self, prefix: str) -> dict[str, int]:
        """By key, in characters."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, value: str | None) -> bool:
        """Store a value, or with None remove it. False where storage is full or forbidden."""

    def show_address(self, address: str, *, replace: bool) -> None: ...

    def site_address(self) -> str:
        """The page's own address, without the part after #."""

    def download(self, name: str, content: str | bytes) -> None: ...

    def copy(self, text: str) -> None: ...

    def print(self) -> None: ...

    def start_work(self, request: str) -> None:
        """Has `worker.work.answer` run beside the page, with SymPy, in place of any work under way.

        It reports by the action `Work`.
        """

    def cancel_work(self) -> None: ...
