"""Makes Python quick to start. The build ships it as `sitecustomize`, so it runs before Pyodide's own Python.

It imports only what Python has by then. docs/performance.md says what each part is for.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec
from _struct import unpack_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, ModuleType
    from typing import Any
else:
    ModuleType = type(sys)

FOLDER = "/archives/"
GENERATED = "generated.marshal"
_PYC_HEADER = 16
# Of each file in any archive: the open archive, and the file's size and place in it.
_files: dict[str, tuple[int, int, int]] = {}
# The methods that `dataclasses` and `namedtuple` write for a class, by their source. The build compiles them.
generated: "dict[str, CodeType]" = {}


class Archives:
    """Imports from all archives as one folder. `zipimport` would read and unpack each module twice."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for ending in (".pyc", "/__init__.pyc", ".py", "/__init__.py"):
            if stem + ending in _files:
                loader: Any = self
                spec = ModuleSpec(name, loader, origin=FOLDER + stem + ending, is_package="/" in ending)
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__file__)
        content = self.get_data(path)
        is_source = path.endswith(".py")
        code = compile(content, path, "exec") if is_source else marshal.loads(content[_PYC_HEADER:])
        exec(code, vars(module))

    def get_data(self, path: str) -> bytes:
        if found := _files.get(path.removeprefix(FOLDER)):
            return os.pread(*found)
        raise FileNotFoundError(path)


def add_archive(path: str) -> None:
    """A zip file as the build writes it: with no compression, comment or extra field."""
    archive = os.open(path, os.O_RDONLY)
    size, start = unpack_from("<II", os.pread(archive, 8, os.fstat(archive).st_size - 10))
    listing, at = os.pread(archive, size, start), 0
    while at < size:
        length, letters, place = unpack_from("<24xIH12xI", listing, at)
        at += 46 + letters
        _files[listing[at - letters : at].decode()] = archive, length, place + 30 + letters
    if found := _files.pop(GENERATED, None):
        generated.update(marshal.loads(os.pread(*found)))


def _precompiled(run: "Callable[..., Any]", mode: str) -> "Callable[..., Any]":
    def run_compiled(source: str, *namespaces: object) -> "Any":
        if source not in generated:
            generated[source] = compile(source, "<string>", mode)
        return run(generated[source], *namespaces)

    return run_compiled


class StandIn(ModuleType):
    """For a module that is imported at the start and not used there. It has what the importer looks at."""

    def __init__(self, name: str, **known: object) -> None:
        super().__init__(name)
        vars(self).update(known)

    def __getattr__(self, name: str) -> "Any":
        if name.startswith("__"):
            raise AttributeError(name)
        self.step_aside()
        return getattr(__import__(self.__name__, fromlist=["*"]), name)

    def step_aside(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]


def _event_loop() -> object:
    """Pyodide asks for it when a script's function gives Python a promise."""
    _step_aside()
    import asyncio

    from pyodide.webloop import _initialize_event_loop

    if asyncio._get_running_loop() is None:
        _initialize_event_loop()
    return asyncio.get_event_loop()


class _NoFolder:
    """Pyodide asks where packages would be installed, and none is."""

    def __str__(self) -> str:
        return "/nowhere"


_STAND_INS = (
    StandIn("asyncio", get_event_loop=_event_loop),
    StandIn("pyodide.webloop", _initialize_event_loop=lambda: None),
    StandIn(
        "pyodide._package_loader",
        SITE_PACKAGES=_NoFolder(),
        DSO_DIR=_NoFolder(),
        init_loaded_packages=lambda: None,
    ),
    StandIn("_colorize"),
    StandIn("html"),
    StandIn("ipaddress"),
)


def _step_aside() -> None:
    for module in _STAND_INS:
        module.step_aside()


def begin() -> None:
    # Nearly all that the start makes is kept, so a collection would find nothing.
    gc.disable()
    add_archive(next(path for path in sys.path if path.endswith(".zip")))
    # After the modules that are built into the interpreter.
    sys.meta_path.insert(2, Archives())
    sys.modules.update({module.__name__: module for module in _STAND_INS})
    import collections
    from types import SimpleNamespace

    vars(collections)["eval"] = _precompiled(eval, "eval")
    import dataclasses
    import inspect

    vars(dataclasses)["exec"] = _precompiled(exec, "exec")
    # With docstrings left out, it would work out a signature to stand for each class's.
    vars(dataclasses)["inspect"] = SimpleNamespace(signature=lambda *_, **__: "", unwrap=inspect.unwrap)


def finish() -> None:
    _step_aside()
    # Modules live for ever, so a collection need not look through them.
    gc.freeze()
    gc.enable()


if __name__ == "sitecustomize":
    begin()
