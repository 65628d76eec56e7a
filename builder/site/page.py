"""The page: index.html for a server, and the single file, which is the same page with the files inside it."""

import hashlib
import json
import zlib
from base64 import b64encode
from string import Template

import htpy as h

from builder import WEB
from builder.site.archives import PYODIDE
from builder.site.cache import Files, compressed
from builder.site.scripts import joined
from builder.site.styles import LATER_SHEETS, art_address, font_faces, style_sheet
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import read_catalogue

PYSCRIPT_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)
# What the first deal can do without.
LATER = {
    *("python/soon.bin", "python/library-rest.bin", "python/teacher.bin", "python/sympy.bin"),
    *("worker.js", "python.js", "chime.js", "notices.html", "decode.js", "vendor/zxing.bin"),
    *("aloud.js", "pointing.js", "fonts-later/stix-two-math-latin-400-normal.woff2", *LATER_SHEETS),
}
# The menu and its looks come within the page, so that it shows before anything else is asked for.
MENU = ("styles.css", "fonts/", "menus.bin")


def manifest(files: Files) -> dict[str, str]:
    """What web/boot/download.js checks each file against."""
    return {name: f"{len(content)}-{zlib.crc32(content):x}" for name, content in sorted(files.items())}


def boot_texts() -> dict[str, dict[str, str]]:
    return {
        language: {str(text.id): str(text.string) for text in read_catalogue(language) if "boot." in text.id}
        for language in LANGUAGES
    }


def policy(*inline_scripts: str, single: bool) -> str:
    """The page reaches its own origin only, and the single file nothing at all."""
    hashes = (b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in inline_scripts)
    own, made = ("", "data:") if single else (" 'self'", "blob:")
    return "; ".join(
        [
            f"default-src{own}" if own else "default-src 'none'",
            # Pyodide needs eval.
            f"script-src{own} {made} 'unsafe-eval' " + " ".join(f"'sha256-{digest}'" for digest in hashes),
            "style-src 'unsafe-inline'",
            f"font-src {made}",
            f"img-src{own} data:",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )


def page(inside: Files, beside: Files, links: h.Node = None) -> bytes:
    """With no file beside it, it is the single file."""
    single, files = not beside, beside or inside
    texts = boot_texts()
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    # The largest first, since it takes the longest.
    start = sorted(
        (name for name in files.keys() - LATER if not name.startswith(MENU)),
        key=lambda name: (-len(files[name]), name),
    )
    build = {
        "single": single,
        "files": manifest(files),
        "start": start,
        "inside": sorted(inside),
        "fonts": font_faces(),
        "pyodide": {"version": version, "lock": {"info": lock["info"], "packages": {}}},
        "texts": texts,
    }
    boot, loader = joined("boot.js"), joined("download.js", "menu.js", "files.js")
    parts = {
        "POLICY": policy(boot, loader, single=single),
        "LINKS": h.fragment[h.link(rel="icon", href=art_address("icon.svg")), links],
        "STYLES": style_sheet("base.css", "boot.css"),
        "NO_SCRIPT": h.fragment["\n\n".join(texts[language]["boot.no-script"] for language in LANGUAGES)],
        "NO_PLUGINS": json.dumps([f"!{plugin}" for plugin in PYSCRIPT_PLUGINS]),
        "BUILD": json.dumps(build, ensure_ascii=False).replace("<", "\\u003c"),
        "BOOT": boot,
        "LOADER": loader,
        "FILES": "\n".join(
            f'<script type="text/plain" id="file:{name}">{b64encode(compressed(content)).decode()}</script>'
            for name, content in sorted(inside.items())
        ),
    }
    return Template((WEB / "index.html").read_text("utf-8")).substitute(parts).encode()
