"""The page's scripts, with their imports written so that web/boot/files.js can link them."""

import posixpath
import re
import sys

from builder import NODE_MODULES, WEB
from builder.site.cache import Files

PYSCRIPT = NODE_MODULES / "@pyscript/core/dist"
ZXING = NODE_MODULES / "zxing-wasm/dist"
VENDOR = {
    "vendor/pyodide.js": NODE_MODULES / "pyodide/pyodide.mjs",
    "vendor/pyodide.asm.js": NODE_MODULES / "pyodide/pyodide.asm.mjs",
    "vendor/idiomorph.js": NODE_MODULES / "idiomorph/dist/idiomorph.esm.js",
}
# These stand in the page or in the service worker, since they are what fetches the others.
NOT_FETCHED = ("boot.js", "download.js", "files.js", "service-worker.js")
# PyScript must take its interpreter from our checked files, since the single file has no server to ask, and
# wait for no database, since none opens where site data is blocked. Its Python comes compiled, in our
# archive, so it need not write that out. Nor need it look through every redraw for new scripts.
PYSCRIPT_CHANGES = {
    "module:import(o)": 'module:globalThis.site.importFile("interpreter.js")',
    "indexedDB.open(": "globalThis.site.openDatabase(",
    '(".",{pyscript:{': '(".",{},{pyscript:{',
    "e.observe(t,{childList:!0,subtree:!0,attributes:!0}),": "",
    '"from pathlib import Path as _Path"': '"_Path = None"',
}
# Pyodide makes ready for libraries in wasm, and for WebGL. The page loads none, and uses no WebGL.
# In brackets, its one large function is compiled beside the page's thread, as the script is read.
PYODIDE_CHANGES = {
    "updateGOT(origExports);": "",
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
    "async function _createPyodideModule(": "const _createPyodideModule=(async function(",
    "}export default _createPyodideModule": "});export default _createPyodideModule",
}
# Safari on an iPad crashes on Pyodide's wasm-GC path (WebKit bug 293113). An iPad calls itself a Mac, so the
# guard that keeps it off that path asks for its touch points. Pyodide 314.0.8 has no such guard.
IPAD_GUARD = "navigator.maxTouchPoints"
GUARDED = ("vendor/pyodide.js", "vendor/pyodide.asm.js")


def require_ipad_guard(sources: dict[str, str]) -> None:
    for name in GUARDED:
        if IPAD_GUARD not in sources[name]:
            sys.exit(
                f"{VENDOR[name].name} lacks the guard that lets an iPad start. Pin a Pyodide that has it."
            )


def linkable(name: str, source: str) -> bytes:
    def beside(found: re.Match[str]) -> str:
        return posixpath.join(posixpath.dirname(name), found["file"])

    file = r'"\./(?P<file>[\w./-]+\.js)"'
    source = re.sub(r"^//# sourceMappingURL=.*$", "", source, flags=re.MULTILINE)
    source = re.sub(rf"import\({file}\)", lambda at: f'globalThis.site.importFile("{beside(at)}")', source)
    return re.sub(rf"(from|import) ?{file}", lambda at: f'{at[1]} "site:{beside(at)}"', source).encode()


def changed(sources: dict[str, str], changes: dict[str, str]) -> dict[str, str]:
    for old, new in changes.items():
        assert any(old in source for source in sources.values()), f"a script no longer has {old}"
        sources = {name: source.replace(old, new) for name, source in sources.items()}
    return sources


def pyscript() -> dict[str, str]:
    # PyScript loads its error plug-in even to switch it off. The page uses none of the others.
    paths = [path for pattern in ("core.js", "core-*.js", "error-*.js") for path in PYSCRIPT.glob(pattern)]
    sources = {f"vendor/pyscript/{path.name}": path.read_text("utf-8") for path in paths}
    return changed(sources, PYSCRIPT_CHANGES)


def qr_reader() -> Files:
    """Its one-file script makes a variable, which is exported here. decode.js hands it the WebAssembly."""
    script = (ZXING / "iife/reader/index.js").read_bytes() + b"\nexport default ZXingWASM;"
    return {"vendor/zxing.js": script, "vendor/zxing.bin": (ZXING / "reader/zxing_reader.wasm").read_bytes()}


def own_scripts() -> dict[str, str]:
    """On the site they lie side by side, whatever their folders."""
    return {
        path.name: re.sub(r'"\.\./(?:(?!vendor/)\w+/)?(?=[\w/-]+\.js")', '"./', path.read_text("utf-8"))
        for path in sorted(WEB.glob("*/*.js"))
    }


def scripts() -> Files:
    sources = {name: source for name, source in own_scripts().items() if name not in NOT_FETCHED}
    sources |= changed({name: path.read_text("utf-8") for name, path in VENDOR.items()}, PYODIDE_CHANGES)
    sources |= pyscript()
    require_ipad_guard(sources)
    return {name: linkable(name, source) for name, source in sources.items()} | qr_reader()


def joined(*names: str) -> str:
    return "\n".join(own_scripts()[name] for name in names)
