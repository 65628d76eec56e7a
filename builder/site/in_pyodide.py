"""The build's jobs that run inside Pyodide. Each reads one file and writes one."""

import json
import marshal
import sys
from collections.abc import Callable
from importlib import import_module

# What the standard library imports only when it comes to need it: for a codec, a warning or a traceback.
IMPORTED_ON_DEMAND = (
    "encodings.ascii",
    "encodings.latin_1",
    "warnings",
    "_py_warnings",
    "linecache",
    "_colorize",
)


def precompile(sources: str, made: str) -> None:
    """An archive of sources, as an archive of bytecode without docstrings."""
    # Imported here, so that the other job does not count them as the page's.
    import py_compile
    import zipfile
    from pathlib import Path

    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    with zipfile.ZipFile(sources) as given, zipfile.ZipFile(made, "w") as compiled:
        for name in given.namelist():
            if name.endswith(".py"):
                source = given.extract(name, "/sources")
                py_compile.compile(source, "/bytecode", name, True, optimize=2, invalidation_mode=unchecked)
                compiled.writestr(zipfile.ZipInfo(f"{name}c"), Path("/bytecode").read_bytes())


def plan_downloads(_: str, made: str) -> None:
    """Which modules each download needs, and the methods that were written for their classes."""
    starting = sys.modules["sitecustomize"]

    def imported_by(load: Callable[[], None]) -> tuple[list[str], dict[str, object]]:
        """In the order that their imports ended, so each comes after those that it needs."""
        before = {*sys.modules}
        load()
        generated = dict(starting.generated)
        starting.generated.clear()
        return [name for name in sys.modules if name not in before], generated

    starting.generated.clear()
    stages = {"deal": imported_by(_for_a_deal), "first": imported_by(_for_first_pages)}
    starting.finish()
    library = [name for name, module in sys.modules.items() if not _is_frozen(module)]
    stages["soon"] = imported_by(_put_off)
    modules = {stage: names for stage, (names, _) in stages.items()} | {
        "start": [*library, *IMPORTED_ON_DEMAND]
    }

    import zipfile

    with zipfile.ZipFile(made, "w") as plan:
        plan.writestr(zipfile.ZipInfo("modules"), json.dumps(modules))
        plan.writestr(zipfile.ZipInfo("first"), marshal.dumps(stages["deal"][1] | stages["first"][1]))
        plan.writestr(zipfile.ZipInfo("soon"), marshal.dumps(stages["soon"][1]))


def _is_frozen(module: object) -> bool:
    """The interpreter has it within itself."""
    return getattr(getattr(module, "__spec__", None), "origin", "") == "frozen"


def _for_a_deal() -> None:
    main = import_module("getsmart_app.browser.main")
    sys.modules["getsmart_app.routes"].ROUTES["play"].load()
    sys.modules["getsmart_app.games.registry"].GAME_SCREENS["war"]
    # Reading a catalogue makes imports of its own.
    main.Library(main.read_data).texts("nb")


def _for_first_pages() -> None:
    for route in sys.modules["getsmart_app.routes"].ROUTES.values():
        if route.first:
            route.load()
    list(sys.modules["getsmart_app.games.registry"].GAME_SCREENS.values())
    for game in sys.modules["getsmart_core.play.registry"].GAMES.values():
        if game.computers:
            sys.modules["getsmart_core.play.computers"].bot_of(game)


def _put_off() -> None:
    # The list grows meanwhile.
    for promised in sys.modules["getsmart_core.later"].PUT_OFF:
        promised.fulfilled()
