"""`python3 build.py test`: the linters side by side, and then the tests."""

import subprocess
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from builder import LINT, ROOT
from builder.checks.chromium import install_chromium
from builder.checks.engines import install_engines
from builder.node import install_packages, program


def tool(name: str, *arguments: str) -> list[str]:
    return [str(Path(sysconfig.get_path("scripts"), name)), *arguments]


def eslint(*arguments: str) -> list[str]:
    script, config = LINT / "node_modules/eslint/bin/eslint.js", LINT / "eslint.config.mjs"
    return [program("node"), str(script), f"--config={config}", "--max-warnings=0", *arguments]


def captured(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def side_by_side(commands: dict[str, list[str]]) -> int:
    """Each one's output is printed whole, and one that fails hides nothing of the others'."""
    with ThreadPoolExecutor(len(commands)) as beside:
        results = list(beside.map(captured, commands.values()))
    for name, result in zip(commands, results, strict=True):
        print(f"\n$ {name}\n{result.stdout.decode(errors='replace')}", end="", flush=True)
    return next((result.returncode for result in results if result.returncode), 0)


def run_checks(*, full: bool) -> int:
    install_packages(LINT)
    install_chromium()
    if full:
        install_engines()
    linters = {
        "ruff check": tool("ruff", "check"),
        "ruff format": tool("ruff", "format", "--check"),
        "mypy": tool("mypy"),
        "lint-imports": tool("lint-imports", "--no-cache"),
        "eslint": eslint(),
    }
    if status := side_by_side(linters):
        return status
    print("\n$ pytest", flush=True)
    options = ["-q", "--numprocesses=2", "--dist=worksteal", *(["--full"] if full else [])]
    return subprocess.call(tool("pytest", *options), cwd=ROOT)
