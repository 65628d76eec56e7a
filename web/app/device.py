"""What the interface needs from the device that it runs on."""

from typing import Protocol

PREFIX = "getsmart:"


class Device(Protocol):
    touch: bool
    """Whether it is mainly worked by touch, like a tablet that lies between the players."""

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

    def download(self, name: str, text: str) -> None: ...
