"""Puts the static site together."""

import hashlib
import json
import re
import shutil
from pathlib import Path
from string import Template

from builder import NODE_MODULES, WEB
from builder.archives import python_archives
from builder.node import install_packages, require_node
from builder.notices import notices_page
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import read_catalogue

Files = dict[str, bytes]

PYSCRIPT = NODE_MODULES / "@pyscript/core/dist"
PYSCRIPT_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)


def own_files() -> Files:
    files = {path.name: path.read_bytes() for path in sorted(WEB.glob("*.js"))}
    files |= {f"art/{path.name}": path.read_bytes() for path in sorted((WEB / "art").iterdir())}
    # One sheet costs one request. base.css goes first, since the others refine it.
    sheets = sorted((WEB / "styles").glob("*.css"), key=lambda path: (path.name != "base.css", path.name))
    return files | {"styles.css": b"\n".join(path.read_bytes() for path in sheets)}


def fonts(styles: bytes) -> Files:
    """Just the font files that the style sheet names."""
    named = re.findall(r"url\((fonts/([\w.-]+))\)", styles.decode())
    return {url: next(NODE_MODULES.glob(f"@fontsource/*/files/{name}")).read_bytes() for url, name in named}


def scripts() -> Files:
    """Named .js, the one script type that every web server knows."""
    sources = {
        "vendor/pyodide.js": NODE_MODULES / "pyodide/pyodide.mjs",
        "vendor/pyodide.asm.js": NODE_MODULES / "pyodide/pyodide.asm.mjs",
        "vendor/idiomorph.js": NODE_MODULES / "idiomorph/dist/idiomorph.esm.js",
        "vendor/jsqr.js": NODE_MODULES / "jsqr/dist/jsQR.js",
    }
    # PyScript loads its error plug-in even to switch it off. The page uses none of the others.
    for pattern in ("core.js", "core-*.js", "error-*.js"):
        sources |= {f"vendor/pyscript/{path.name}": path for path in PYSCRIPT.glob(pattern)}
    source_map = re.compile(rb"^//# sourceMappingURL=.*$", re.MULTILINE)
    return {name: source_map.sub(b"", path.read_bytes()) for name, path in sources.items()}


def front_page(archives: Files) -> bytes:
    """index.html, with what the boot script must know before Python runs."""
    lock = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())
    build = {
        "sizes": {name: len(content) for name, content in archives.items()},
        "pyodideLock": {"info": lock["info"], "packages": {}},
        "texts": {
            language: {text.id: text.string for text in read_catalogue(language) if "boot." in text.id}
            for language in LANGUAGES
        },
    }
    data = json.dumps(build, ensure_ascii=False).replace("<", "\\u003c")
    no_plugins = json.dumps([f"!{plugin}" for plugin in PYSCRIPT_PLUGINS])
    template = Template((WEB / "index.html").read_text("utf-8"))
    return template.substitute(BUILD=data, NO_PLUGINS=no_plugins).encode()


def service_worker(template: bytes, files: Files) -> bytes:
    """The worker carries every file's hash, so any change to the site is a change to the worker."""
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in sorted(files.items())}
    version = hashlib.sha256(json.dumps(hashes).encode() + template).hexdigest()[:16]
    return template.replace(b"$BUILD", json.dumps({"version": version, "hashes": hashes}, indent=1).encode())


def build_site(site: Path) -> None:
    require_node()
    install_packages()
    print("Building the site ...", flush=True)
    files, archives = own_files(), python_archives()
    worker = files.pop("service-worker.js")
    files |= fonts(files["styles.css"]) | scripts() | archives
    files |= {"index.html": front_page(archives), "notices.html": notices_page()}
    files["service-worker.js"] = service_worker(worker, files)
    shutil.rmtree(site, ignore_errors=True)
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)
