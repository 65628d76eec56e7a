"""The page's scripts. Each is one whole module, since files.js gives it an address with no folder."""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from builder import NODE_MODULES, WEB
from builder.node import program
from builder.site.cache import Files

PYSCRIPT = NODE_MODULES / "@pyscript/core/dist"
ZXING = NODE_MODULES / "zxing-wasm/dist"
# The large one is a .bin, so that it is gzipped on any server.
PYODIDE_SCRIPTS = {
    "vendor/pyodide.js": NODE_MODULES / "pyodide/pyodide.mjs",
    "vendor/pyodide.asm.bin": NODE_MODULES / "pyodide/pyodide.asm.mjs",
}
IDIOMORPH = NODE_MODULES / "idiomorph/dist/idiomorph.esm.js"
# What the page asks for by name. Each is bundled with all that it imports.
ENTRIES = ("start.js", "aloud.js", "pointing.js", "decode.js", "chime.js", "worker.js", "python.js")
# PyScript must take its interpreter from our checked files, since the single file has no server to ask, and
# wait for no database, since none opens where site data is blocked. Its Python comes compiled, in our
# archive, so it need not write that out. Nor need it look through every redraw for new scripts.
PYSCRIPT_CHANGES = {
    "module:import(o)": "module:Promise.resolve(globalThis.site.interpreter)",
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
_UNSHIPPED_MAP = re.compile(r"^//# sourceMappingURL=.*$", re.MULTILINE)
# An `import()` of these stays out of the bundle, and is fetched as any other file is.
_ON_DEMAND = re.compile(r'import\("\./(?!vendor/|error-)([\w.-]+\.js)"\)')


def changed(sources: dict[str, str], changes: dict[str, str]) -> dict[str, str]:
    for old, new in changes.items():
        assert any(old in source for source in sources.values()), f"a script no longer has {old}"
        sources = {name: source.replace(old, new) for name, source in sources.items()}
    return sources


def pyodide() -> dict[str, str]:
    sources = {name: path.read_text("utf-8") for name, path in PYODIDE_SCRIPTS.items()}
    for name, source in sources.items():
        if IPAD_GUARD not in source:
            file = PYODIDE_SCRIPTS[name].name
            sys.exit(f"{file} lacks the guard that lets an iPad start. Pin a Pyodide that has it.")
    return {
        name: _UNSHIPPED_MAP.sub("", source) for name, source in changed(sources, PYODIDE_CHANGES).items()
    }


def pyscript() -> dict[str, str]:
    # PyScript loads its error plug-in even to switch it off. The page uses none of the others.
    paths = [path for pattern in ("core.js", "core-*.js", "error-*.js") for path in PYSCRIPT.glob(pattern)]
    sources = {f"vendor/pyscript/{path.name}": path.read_text("utf-8") for path in paths}
    return changed(sources, PYSCRIPT_CHANGES)


def libraries() -> dict[str, str]:
    """The QR reader's script makes a variable, which is exported here. decode.js hands it the WebAssembly."""
    zxing = (ZXING / "iife/reader/index.js").read_text("utf-8") + "\nexport default ZXingWASM;"
    return pyscript() | {"vendor/idiomorph.js": IDIOMORPH.read_text("utf-8"), "vendor/zxing.js": zxing}


def own_scripts() -> dict[str, str]:
    """They are laid side by side, whatever their folders."""
    return {
        path.name: re.sub(r'"\.\./(?:(?!vendor/)\w+/)?(?=[\w/-]+\.js")', '"./', path.read_text("utf-8"))
        for path in sorted(WEB.glob("*/*.js"))
    }


def bundled(sources: dict[str, str]) -> dict[str, str]:
    with TemporaryDirectory() as folder:
        for name, source in sources.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(
                _ON_DEMAND.sub(r'globalThis.site.importFile("\1")', source), "utf-8"
            )
        options = ["--bundle", "--format=esm", "--minify-whitespace", "--line-limit=200", "--log-level=error"]
        esbuild = [program("node"), str(NODE_MODULES / "esbuild/bin/esbuild")]
        subprocess.run([*esbuild, *ENTRIES, *options, "--outdir=made"], cwd=folder, check=True)
        return {name: Path(folder, "made", name).read_text("utf-8") for name in ENTRIES}


def scripts() -> Files:
    sources = bundled(own_scripts() | libraries()) | pyodide()
    files = {name: f"{source}\n//# sourceURL={name}".encode() for name, source in sources.items()}
    return files | {"vendor/zxing.bin": (ZXING / "reader/zxing_reader.wasm").read_bytes()}


def joined(*names: str) -> str:
    """For those that stand in the page or in the service worker, and fetch the others."""
    return "\n".join(own_scripts()[name] for name in names)
