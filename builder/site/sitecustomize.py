"""Goes into Pyodide's standard library, where Python runs it before anything else is imported."""

import gc
import zipimport
from collections.abc import Callable
from typing import Any

# Starting makes many objects and frees few. The page puts the threshold back once it is up.
gc.set_threshold(50_000)


def _once_for_each(read: Callable[[Any, str], Any]) -> Callable[[Any, str], Any]:
    waiting: dict[str, Any] = {}

    def read_once(importer: Any, name: str) -> Any:
        key = f"{importer.archive}/{name}"
        return waiting.pop(key) if key in waiting else waiting.setdefault(key, read(importer, name))

    return read_once


# zipimport reads and unpacks every module twice: first to learn its file name, and then to run it.
vars(zipimport)["_get_module_code"] = _once_for_each(vars(zipimport)["_get_module_code"])
