"""The style sheet, with its pictures inside it, and the fonts that it names."""

import re
from base64 import b64encode
from itertools import chain
from pathlib import Path
from urllib.parse import quote

from builder import APP, NODE_MODULES, WEB
from builder.site.cache import Files

# web/boot/later.js adds them to the page.
LATER_SHEETS = ("demonstration.css", "whole-font.css", "projected.css")
_FONT = re.compile(r"url\((fonts(?:-later)?/[\w.-]+)\)")
_DESCRIPTORS = {"font-family": "family", "font-weight": "weight", "unicode-range": "unicodeRange"}


def art_address(name: str) -> str:
    """A browser draws no SVG that a server calls something else, so a picture carries its own type."""
    if name.endswith(".webp"):
        return f"data:image/webp;base64,{b64encode((WEB / 'art' / name).read_bytes()).decode()}"
    return f"data:image/svg+xml,{quote((WEB / 'art' / name).read_text('utf-8').strip(), safe='/=:,;')}"


def sheets() -> dict[str, Path]:
    """A game's own lies in its folder."""
    return {path.name: path for top in (WEB / "styles", APP) for path in top.rglob("*.css")}


def style_sheet(*names: str) -> str:
    paths = sheets()
    joined = "\n".join(paths[name].read_text("utf-8") for name in names)
    joined = re.sub(r"/\*.*?\*/", "", joined, flags=re.DOTALL)
    return re.sub(r"url\(art/([\w.-]+)\)", lambda art: f"url({art_address(art[1])})", joined)


def font_faces() -> list[dict[str, str]]:
    """The rules of fonts.css, as web/boot/files.js gives them to `FontFace`."""
    return [
        {"file": _FONT.findall(rule)[0]}
        | {_DESCRIPTORS[key]: value for key, value in re.findall(r"([\w-]+): ([^;]+);", rule) if key != "src"}
        for rule in style_sheet("fonts.css").split("@font-face")[1:]
    ]


def styles_and_fonts() -> Files:
    # base.css goes first, since the others refine it.
    names = sorted(sheets().keys() - {*LATER_SHEETS, "fonts.css"}, key=lambda n: (n != "base.css", n))
    made = {"styles.css": style_sheet(*names)} | {name: style_sheet(name) for name in LATER_SHEETS}
    fonts = {name: _font(Path(name).name) for name in _FONT.findall(style_sheet("fonts.css", *LATER_SHEETS))}
    return {name: _FONT.sub(r"url(site:\1)", sheet).encode() for name, sheet in made.items()} | fonts


def _font(name: str) -> bytes:
    return next(
        chain(WEB.glob(f"fonts/{name}"), NODE_MODULES.glob(f"@fontsource/*/files/{name}"))
    ).read_bytes()
