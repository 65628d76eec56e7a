"""notices.html: the licence of everything that the site ships."""

import json
import sys
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from builder import NODE_MODULES, ROOT
from builder.site.archives import PAGE_LIBRARIES, WORKER_LIBRARIES
from builder.site.styles import art_address, style_sheet

LICENCES = ROOT / "builder/site/licences"
# What Pyodide needs only under Node, and Pyodide itself, whose npm package has no licence file.
NOT_FROM_NPM = {"ws", "@types/emscripten", "pyodide"}


class Notice(NamedTuple):
    title: str
    text: str


class NpmPackage(NamedTuple):
    name: str
    version: str
    licence: str
    author: object
    text: str


def npm_package(folder: Path) -> NpmPackage:
    about = json.loads((folder / "package.json").read_bytes())
    text = "\n".join(path.read_text("utf-8") for path in sorted(folder.glob("LICENSE*")))
    return NpmPackage(about["name"], about["version"], about["license"], about.get("author"), text)


def borrowed_text(package: NpmPackage, others: Sequence[NpmPackage]) -> str:
    """For a package that names its licence but has no file: another version's, or else its author's own."""
    for other in sorted(others, key=lambda other: other.name != package.name):
        if (
            other.text
            and package.author
            and (other.author, other.licence) == (package.author, package.licence)
        ):
            return (
                f"This package by {package.author} is under the {package.licence} licence, but has no "
                f"licence file. This is the text that its author gives in {other.name} {other.version}."
                f"\n\n{other.text}"
            )
    sys.exit(f"{package.name} {package.version} has no licence text, so it cannot be shipped.")


def npm_notices() -> Iterator[Notice]:
    """Our pinned packages, and those that PyScript's script has bundled in."""
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    shipped = {path.removeprefix("node_modules/") for path in locked if path and not locked[path].get("dev")}
    packages = [npm_package(NODE_MODULES / name) for name in sorted(shipped - NOT_FROM_NPM)]
    for title, package in sorted({f"{each.name} {each.version}": each for each in packages}.items()):
        yield Notice(title, package.text or borrowed_text(package, packages))


def kept(*names: str) -> str:
    return "\n".join((LICENCES / f"{name}.txt").read_text("utf-8") for name in names)


def built_into(host: str) -> Iterator[Notice]:
    for path in sorted((LICENCES / f"in-{host.lower()}").glob("*.txt"), key=lambda path: path.stem.lower()):
        yield Notice(f"{path.stem}, in {host}", path.read_text("utf-8"))


def python_notices() -> Iterator[Notice]:
    for library in (*PAGE_LIBRARIES, *WORKER_LIBRARIES):
        installed = distribution(library)
        texts = [file.read_text() for file in installed.files or () if file.name.startswith("LICEN")]
        assert texts, f"{library} has no licence file"
        yield Notice(f"{installed.name} {installed.version}", "\n".join(texts))


def notices() -> list[Notice]:
    version = json.loads((NODE_MODULES / "pyodide/package.json").read_bytes())["version"]
    return [
        Notice("getSmart card games", (ROOT / "LICENSE").read_text("utf-8")),
        Notice(f"Pyodide {version}", kept("Pyodide", "MPL-2.0")),
        Notice("hiwire, in Pyodide", kept("hiwire", "MPL-2.0")),
        *built_into("Pyodide"),
        Notice("Python", kept("Python", "Python-incorporated")),
        *built_into("Python"),
        Notice("zxing-cpp, in zxing-wasm", kept("zxing-cpp", "Apache-2.0")),
        *built_into("zxing-wasm"),
        *python_notices(),
        *npm_notices(),
    ]


def notices_page() -> bytes:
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
                [h.details[h.summary[title], h.pre[text]] for title, text in notices()],
            ]
        ],
    ]
    return str(page).encode()
