"""Python for the page: the interpreter, and archives of bytecode.

Start-up is mostly compiling source, so all of it is compiled here. The standard library is split in two:
what the first deal imports, and the rest, which the page fetches afterwards. Every archive is gzipped
whole and unpacked by the page, so that the download is small on a server that compresses nothing.
"""

import gzip
import hashlib
import io
import json
import subprocess
import zipfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from builder import DIST, NODE_MODULES, ROOT, WEB
from builder.app_data import app_data
from builder.node import program

LIBRARIES = ("htpy", "markupsafe", "segno")
PYODIDE = NODE_MODULES / "pyodide"
TOOLS = [ROOT / "builder/in_pyodide.mjs", ROOT / "builder/in_pyodide.py"]


def zipped(files: dict[str, bytes]) -> bytes:
    """Undated, so that the same files give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in sorted(files.items()):
            opened.writestr(zipfile.ZipInfo(name), content)
    return archive.getvalue()


def unzipped(archive: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def cached(job: Callable[[bytes], bytes], given: bytes) -> bytes:
    """A slow job's result, kept in dist/cache/ until its input or the tools change."""
    tools = b"".join(path.read_bytes() for path in (*TOOLS, Path(__file__), ROOT / "package-lock.json"))
    kept = DIST / "cache" / f"{job.__name__}-{hashlib.sha256(tools + given).hexdigest()[:16]}"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        unfinished = kept.with_suffix(".part")
        unfinished.write_bytes(job(given))
        unfinished.replace(kept)
    return kept.read_bytes()


def in_pyodide(job: str, archive: bytes) -> bytes:
    """Bytecode belongs to one version of Python, so Pyodide makes its own, under Node."""
    with TemporaryDirectory() as folder:
        given, made = Path(folder, "given"), Path(folder, "made")
        given.write_bytes(archive)
        subprocess.run([program("node"), TOOLS[0], job, given, made], check=True)
        return made.read_bytes()


def precompile(sources: bytes) -> bytes:
    return in_pyodide("precompile", sources)


def imported_at_start(app: bytes) -> bytes:
    return in_pyodide("imported_at_start", app)


def compress(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def app_sources() -> dict[str, bytes]:
    packages = [WEB / "app", WEB / "teacher", ROOT / "src/getsmart_core", ROOT / "src/getsmart_text"]
    for library in LIBRARIES:
        spec = find_spec(library)
        assert spec, f"{library} is not installed"
        packages.append(Path(str(spec.origin)).parent)
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for package in packages
        for path in package.rglob("*.py")
    }


def python_archives() -> dict[str, bytes]:
    code = unzipped(cached(precompile, zipped(app_sources())))
    app = zipped(code | {f"app/data/{name}": content for name, content in app_data().items()})
    library = unzipped(cached(precompile, (PYODIDE / "python_stdlib.zip").read_bytes()))
    # Whole packages stay together, since a package is imported from one place.
    wanted = {name.partition(".")[0] for name in json.loads(cached(imported_at_start, app))}
    start = {name: library[name] for name in library if Path(name).parts[0].removesuffix(".pyc") in wanted}
    rest = {name: library[name] for name in library.keys() - start.keys()}
    archives = {
        "interpreter": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "library-start": zipped(start),
        "library-rest": zipped(rest),
        "app": app,
    }
    return {f"python/{name}.bin": cached(compress, content) for name, content in archives.items()}
