"""Firefox and WebKitGTK for `test --full`. Selenium drives them: Playwright needs its own builds."""

import os
import shutil
import subprocess
import sys

from builder import DIST

DEBIAN_PACKAGES = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
GECKODRIVER = DIST / "geckodriver"


def install_from_debian(*packages: str) -> None:
    """Does nothing where we may not."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"], env=unattended)
        subprocess.call(["apt-get", "install", "-qq", "--yes", *packages], env=unattended)


def find(program: str) -> str | None:
    found = shutil.which(program) or shutil.which(program, path=GECKODRIVER / "bin")
    return found or (shutil.which("firefox") if program == "firefox-esr" else None)


def install_engines() -> None:
    if packages := [package for program, package in DEBIAN_PACKAGES.items() if not find(program)]:
        print(f"Installing {', '.join(packages)} ...", flush=True)
        install_from_debian(*packages)
    # Debian has no geckodriver.
    if not find("geckodriver") and (conda := shutil.which("micromamba") or shutil.which("conda")):
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.call(
            [conda, "create", "--yes", "--quiet", "--prefix", GECKODRIVER, *channel, "geckodriver"]
        )
    if missing := [program for program in (*DEBIAN_PACKAGES, "geckodriver") if not find(program)]:
        sys.exit(f"The full tests need {', '.join(missing)} on the PATH. Install that, and try again.")
