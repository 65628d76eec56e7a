"""notices.html: the licence of everything that the site ships."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from builder import NODE_MODULES, ROOT
from builder.archives import PAGE_LIBRARIES, WORKER_LIBRARIES
from builder.styles import art_address, style_sheet

LICENCES = ROOT / "builder/licences"
# What Pyodide needs only under Node, and Pyodide itself, whose npm package has no licence file.
NOT_FROM_NPM = {"ws", "@types/emscripten", "pyodide"}


class Notice(NamedTuple):
    title: str
    text: str


def npm_notices() -> Iterator[Notice]:
    """Our pinned packages, and those that PyScript's script has bundled in."""
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    shipped = {path.removeprefix("node_modules/") for path in locked if path and not locked[path].get("dev")}
    for name in sorted(shipped - NOT_FROM_NPM):
        package = json.loads((NODE_MODULES / name / "package.json").read_bytes())
        texts = [path.read_text("utf-8") for path in (NODE_MODULES / name).glob("LICENSE*")]
        by_name_only = f"Licence: {package['license']}. Author: {package.get('author')}."
        yield Notice(f"{name} {package['version']}", "\n".join(texts) or by_name_only)


def python_notices() -> Iterator[Notice]:
    for library in (*PAGE_LIBRARIES, *WORKER_LIBRARIES):
        installed = distribution(library)
        texts = [file.read_text() for file in installed.files or () if file.name.startswith("LICEN")]
        assert texts, f"{library} has no licence file"
        yield Notice(f"{installed.name} {installed.version}", "\n".join(texts))


def notices_page() -> bytes:
    version = json.loads((NODE_MODULES / "pyodide/package.json").read_bytes())["version"]
    pyodide = [(LICENCES / name).read_text("utf-8") for name in ("Pyodide.txt", "MPL-2.0.txt")]
    notices = [
        Notice("getSmart card games", (ROOT / "LICENSE").read_text("utf-8")),
        Notice(f"Pyodide {version}", "\n".join(pyodide)),
        Notice("Python", (LICENCES / "Python.txt").read_text("utf-8")),
        *python_notices(),
        *npm_notices(),
    ]
    page = h.html(lang="en")[
        h.head[
            h.meta(charset="utf-8"),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.title["Licences and notices"],
            h.link(rel="icon", href=art_address("icon.svg")),
            h.style[Markup(style_sheet("base.css", "menus.css"))],
        ],
        h.body[
            h.main(".page.notices")[
                h.a(".button.light", href="./#about")["getSmart"],
                h.h1["Licences and notices"],
                [h.details[h.summary[title], h.pre[text]] for title, text in notices],
            ]
        ],
    ]
    return str(page).encode()
