"""`python3 build.py test`: every check, the quick ones first."""

import subprocess
import sysconfig
from pathlib import Path

from builder import ROOT
from builder.chromium import install_chromium
from builder.engines import install_engines


def run_checks(*, full: bool) -> int:
    install_chromium()
    if full:
        install_engines()
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports", "--no-cache"],
        ["pytest", "-q", "--numprocesses=2", "--dist=worksteal", *(["--full"] if full else [])],
    ]
    for tool, *arguments in checks:
        print(f"\n$ {tool} {' '.join(arguments)}", flush=True)
        if status := subprocess.call([Path(sysconfig.get_path("scripts"), tool), *arguments], cwd=ROOT):
            return status
    return 0
