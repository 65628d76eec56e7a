"""Puts the static site and the single file together."""

import hashlib
import json
import shutil
from pathlib import Path

from builder.node import install_packages, require_node
from builder.site.archives import python_archives
from builder.site.cache import Files, compressed
from builder.site.installing import LINKS, app_files
from builder.site.menus import menus
from builder.site.notices import notices_page
from builder.site.page import MENU, manifest, page
from builder.site.scripts import joined, scripts
from builder.site.styles import styles_and_fonts


def contents() -> Files:
    """Every file that the page may ask for, uncompressed."""
    require_node()
    install_packages()
    print("Building the site ...", flush=True)
    return scripts() | styles_and_fonts() | python_archives() | menus() | {"notices.html": notices_page()}


def service_worker(files: Files) -> bytes:
    """The worker carries the manifest, so any change to the site is a change to the worker."""
    source, checks = joined("download.js", "service-worker.js"), manifest(files)
    version = hashlib.sha256((json.dumps(checks) + source).encode()).hexdigest()[:16]
    return source.replace("$BUILD", json.dumps({"version": version, "files": checks}, indent=1)).encode()


def write_site(site: Path, files: Files) -> None:
    inside = {name: data for name, data in files.items() if name.startswith(MENU)}
    served = {
        name: compressed(data) if name.endswith(".bin") else data
        for name, data in files.items()
        if name not in inside
    }
    served |= {"index.html": page(inside, served, LINKS)} | app_files()
    served["service-worker.js"] = service_worker(served)
    shutil.rmtree(site, ignore_errors=True)
    for name, content in served.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)


def build_site(site: Path, single: Path) -> None:
    files = contents()
    write_site(site, files)
    single.write_bytes(page(files, {}))
