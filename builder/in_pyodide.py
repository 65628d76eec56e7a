"""The build's jobs that run inside Pyodide. Each reads one file and writes one."""

import importlib
import json
import sys
from pathlib import Path


def precompile(sources: str, made: str) -> None:
    """An archive of sources, as an archive of bytecode without docstrings."""
    # Imported here, so that the other job does not count them as the page's.
    import py_compile
    import zipfile

    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    with zipfile.ZipFile(sources) as given, zipfile.ZipFile(made, "w") as compiled:
        for name in given.namelist():
            if name.endswith(".py"):
                source = given.extract(name, "/sources")
                py_compile.compile(source, "/bytecode", name, True, optimize=2, invalidation_mode=unchecked)
                compiled.writestr(zipfile.ZipInfo(f"{name}c"), Path("/bytecode").read_bytes())


def imported_at_start(app: str, made: str) -> None:
    """The names of all the modules that are loaded once the page's Python has been imported."""
    sys.path.append(app)
    importlib.import_module("app.browser.main")
    Path(made).write_text(json.dumps(sorted(sys.modules)))
