"""Node, and the browser packages that npm fetches."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from builder import ROOT

OLDEST_NODE = 20
_GET_NODE = f"Install Node.js {OLDEST_NODE} or newer, with npm, from https://nodejs.org and try again."


def program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        sys.exit(f"Building getSmart needs Node.js, and `{name}` was not found. {_GET_NODE}")
    return found


def require_node() -> None:
    version = subprocess.run([program("node"), "--version"], capture_output=True, text=True).stdout.strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        sys.exit(f"Building getSmart needs a newer Node.js than {version or 'this one'}. {_GET_NODE}")
    program("npm")


def install_packages(folder: Path = ROOT) -> None:
    stamp = folder / "node_modules/.installed"
    wanted = hashlib.sha256((folder / "package-lock.json").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing the npm packages into {stamp.parent.relative_to(ROOT)} ...", flush=True)
    if (
        subprocess.call([program("npm"), "ci", "--no-audit", "--no-fund", "--loglevel=error"], cwd=folder)
        != 0
    ):
        sys.exit("Could not install the npm packages. The first run needs a network; npm's message is above.")
    stamp.write_text(wanted)
