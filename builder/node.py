"""Node, and the browser packages that npm fetches."""

import json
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


def _locked(lock: Path) -> set[tuple[str, str]]:
    packages = json.loads(lock.read_bytes())["packages"]
    return {(path, each["integrity"]) for path, each in packages.items() if path and not each.get("optional")}


def install_packages(folder: Path = ROOT) -> None:
    # npm writes this list of what it has installed last of all.
    installed = folder / "node_modules/.package-lock.json"
    if installed.exists() and _locked(folder / "package-lock.json") <= _locked(installed):
        return
    print(f"Installing the npm packages into {installed.parent.relative_to(ROOT)} ...", flush=True)
    if (
        subprocess.call([program("npm"), "ci", "--no-audit", "--no-fund", "--loglevel=error"], cwd=folder)
        != 0
    ):
        sys.exit("Could not install the npm packages. The first run needs a network; npm's message is above.")
