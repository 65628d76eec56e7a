"""The style sheet, with its pictures inside it, and the fonts that it names."""

import re
from base64 import b64encode
from pathlib import Path
from urllib.parse import quote

from builder import APP, NODE_MODULES, WEB
from builder.site.cache import Files

# web/boot/later.js adds them to the page.
LATER_SHEETS = ("demonstration.css",)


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
    return re.sub(r"url\(art/([\w.-]+)\)", lambda art: f"url({art_address(art[1])})", joined)


def styles_and_fonts() -> Files:
    # base.css goes first, since the others refine it.
    names = sorted(sheets().keys() - LATER_SHEETS, key=lambda n: (n != "base.css", n))
    sheet = style_sheet(*names)
    fonts = {
        f"fonts/{name}": next(NODE_MODULES.glob(f"@fontsource/*/files/{name}")).read_bytes()
        for name in re.findall(r"url\(fonts/([\w.-]+)\)", sheet)
    }
    later = {name: style_sheet(name).encode() for name in LATER_SHEETS}
    return {"styles.css": sheet.replace("url(fonts/", "url(site:fonts/").encode()} | fonts | later
