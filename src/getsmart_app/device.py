"""What the interface needs from the device that it runs on."""

from typing import Protocol

PREFIX = "getsmart:"
ASIDE = f"{PREFIX}aside:"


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

    def stored_keys(self) -> list[str]: ...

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


def set_aside(device: Device, key: str) -> None:
    """Keeps a copy of an entry that cannot be read, before something else is stored under its key."""
    entry = device.read(key)
    if entry is not None and device.read(ASIDE + key.removeprefix(PREFIX)) is None:
        device.write(ASIDE + key.removeprefix(PREFIX), entry)
