"""The one entry: makes .venv, installs the project into it, and hands over to `builder`.

python3 build.py [serve | test [--full] | bench]
"""

# Standard library only, in syntax that an old Python can read far enough to be told it is too old.
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def run_or_exit(command: "list[str]", failure: str) -> None:
    if subprocess.call(command, cwd=ROOT) != 0:
        sys.exit(failure)


def install(extra: str) -> None:
    """Install the project with one of its extras, unless this very pyproject.toml was installed here."""
    stamp = VENV / f"installed-{extra}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing the Python packages ({extra}) into .venv ...", flush=True)
    run_or_exit(
        [sys.executable, "-m", "venv", str(VENV)],
        "Could not make .venv. On Debian and Ubuntu, install the package python3-venv and try again.",
    )
    run_or_exit(
        [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]"],
        "Could not install the Python packages. The first run needs a network; pip's message is above.",
    )
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"getSmart needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

    from builder.arguments import read_arguments
    from builder.node import require_node

    given = read_arguments(arguments)
    require_node()
    install("site,test" if given.task in ("test", "bench") else "site")
    if given.task == "test" and given.full:
        install("engines")
    command = [str(PYTHON), "-m", "builder", *arguments]
    os.chdir(ROOT)
    if os.name != "nt":
        # Becoming the builder lets a signal to this process stop the server too.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
