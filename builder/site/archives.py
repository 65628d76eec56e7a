"""Python for the page and its worker: the interpreter, and archives of bytecode.

Start-up is mostly compiling source, so that is done here. The code is split by when it is needed: for the
first screen, for a pupil's first taps, or later. Nothing is left out, since an import may ask for anything.
"""

import io
import json
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from builder import APP, NODE_MODULES, ROOT
from builder.node import program
from builder.site.app_data import app_data, comes_later
from builder.site.cache import Files, cached
from getsmart_app.browser.starting import GENERATED
from getsmart_app.library import IMPORTS

PAGE_LIBRARIES = ("htpy", "markupsafe", "segno", "openpyxl", "et_xmlfile")
WORKER_LIBRARIES = ("sympy", "mpmath", "charset_normalizer")
PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"
STARTING = APP / "browser/starting.py"
DATA = "getsmart_app/data"
STAGES = ("deal", "first", "soon")
# Simplifying is what makes SymPy import the most.
USE_WORKER_LIBRARIES = """
import sys, charset_normalizer, sympy
x = sympy.Symbol("x")
sympy.simplify((x**2 - 1) / (x - 1) + sympy.sqrt(8 * x) + abs(x) + 2**x)
print(*sys.modules)
"""


def zipped(files: Files) -> bytes:
    """Undated, so that the same files give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in sorted(files.items()):
            opened.writestr(zipfile.ZipInfo(name), content)
    return archive.getvalue()


def unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def in_pyodide(job: str, archive: bytes) -> bytes:
    """Bytecode belongs to one version of Python, so Pyodide makes its own, under Node."""
    with TemporaryDirectory() as folder:
        given, made = Path(folder, "given"), Path(folder, "made")
        given.write_bytes(archive)
        subprocess.run([program("node"), ROOT / "builder/site/in_pyodide.mjs", job, given, made], check=True)
        return made.read_bytes()


def precompile(sources: bytes) -> bytes:
    return in_pyodide("precompile", sources)


def plan_downloads(everything: bytes) -> bytes:
    return in_pyodide("plan_downloads", everything)


def bytecode(sources: bytes) -> Files:
    return unzipped(cached(precompile, sources))


def installed(library: str) -> Path:
    spec = find_spec(library)
    assert spec, f"{library} is not installed"
    return Path(str(spec.origin)).parent


def sources_of(*packages: Path) -> Files:
    named = ((path.relative_to(top.parent), path) for top in packages for path in top.rglob("*.py"))
    return {
        name.as_posix(): path.read_bytes()
        for name, path in named
        if not {"tests", "benchmarks"} & set(name.parts)
    }


def split(files: Files, modules: set[str]) -> tuple[Files, Files]:
    """The files of these modules, and the others."""
    chosen = {
        name
        for name in files
        if name.rpartition(".")[0].replace("/", ".").removesuffix(".__init__") in modules
    }
    return {name: files[name] for name in chosen}, {name: files[name] for name in files.keys() - chosen}


def compile_modules_in_use(sources: bytes) -> bytes:
    """What is seldom imported stays source, which is smaller and takes no time to build."""
    modules = subprocess.check_output([sys.executable, "-c", USE_WORKER_LIBRARIES], text=True).split()
    in_use, seldom = split(unzipped(sources), set(modules))
    return zipped(unzipped(precompile(zipped(in_use))) | seldom)


def worker_libraries() -> bytes:
    return cached(compile_modules_in_use, zipped(sources_of(*map(installed, WORKER_LIBRARIES))))


def library_code() -> Files:
    """The standard library, with the module of ours that Python runs as it starts."""
    starting = zipped({"sitecustomize.py": STARTING.read_bytes()})
    return bytecode((PYODIDE / "python_stdlib.zip").read_bytes()) | bytecode(starting)


def app_code() -> Files:
    own = sources_of(APP, ROOT / "src/getsmart_core", ROOT / "src/getsmart_text")
    # Apart, so that a change to our own code does not compile the libraries again.
    return bytecode(zipped(own)) | bytecode(zipped(sources_of(PYSCRIPT, *map(installed, PAGE_LIBRARIES))))


def page_archives() -> Files:
    library, code = library_code(), app_code()
    data: Files = {}
    data_soon: Files = {}
    for name, content in app_data().items():
        (data_soon if comes_later(name) else data)[f"{DATA}/{name}"] = content
    plan = unzipped(cached(plan_downloads, zipped(library | code | data)))
    modules = json.loads(plan["modules"])
    library_start, library = split(library, {*modules["start"]})
    library_soon, library = split(library, {*modules["soon"]})
    app, code = split(code, {*modules["start"]})
    soon, code = split(code, {*modules["soon"]})
    own = {stage: [name for name in modules[stage] if name.startswith("getsmart_")] for stage in STAGES}
    data_soon[f"{DATA}/{IMPORTS}"] = json.dumps(own).encode()
    archives = {
        "library-start": library_start,
        "app": app | data | {GENERATED: plan["first"]},
        "soon": library_soon | soon | data_soon | {GENERATED: plan["soon"]},
        "library-rest": library,
        "teacher": code,
    }
    return {name: zipped(files) for name, files in archives.items()}


def python_archives() -> Files:
    """Not yet compressed."""
    with ThreadPoolExecutor() as beside:
        sympy = beside.submit(worker_libraries)
        archives = page_archives() | {"sympy": sympy.result()}
    archives["interpreter"] = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    return {f"python/{name}.bin": content for name, content in archives.items()}
