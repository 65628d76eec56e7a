"""Imports that the page's first screen does not wait for.

    with later():
        from getsmart_core.algebra.tutoring.evaluating import put_in

Anywhere but in the page, that is a plain import. In the page, the name is imported when it is first used.
So it may only be called, or asked for an attribute, and only inside a function.
"""

import builtins
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

PUTTING_OFF = sys.platform == "emscripten"
PUT_OFF: list["Promised"] = []


class Promised:
    """Stands for a name until it is used, and then gives its place to the real thing."""

    def __init__(self, module: str, name: str, importer: dict[str, Any]) -> None:
        self._origin, self._importer = (module, name), importer
        self._real: Any = None

    def fulfilled(self) -> Any:
        if self._real is None:
            module, name = self._origin
            self._real = getattr(__import__(module, fromlist=[name]), name)
            self._importer |= {key: self._real for key, value in self._importer.items() if value is self}
        return self._real

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self.fulfilled()(*args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        # `typing` looks an annotation over for these.
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.fulfilled(), name)


def _promise(module: str, importer: dict[str, Any], _: object, names: Sequence[str], level: int) -> object:
    promised = {name: Promised(module, name, importer) for name in names}
    PUT_OFF.extend(promised.values())
    return SimpleNamespace(**promised)


@contextmanager
def later() -> Iterator[None]:
    usual = builtins.__import__
    if PUTTING_OFF:
        builtins.__import__ = _promise  # type: ignore[assignment]
    try:
        yield
    finally:
        builtins.__import__ = usual
