"""The tasks of build.py, run inside .venv."""

import shutil
import sys

from builder import DIST, SINGLE_FILE, SITE
from builder.arguments import read_arguments
from builder.site.building import build_site
from getsmart_cli.main import main as getsmart


def main() -> int:
    given = read_arguments(sys.argv[1:])
    build_site(SITE, SINGLE_FILE)
    shutil.make_archive(str(DIST / "getsmart-site"), "zip", SITE)
    print("Built dist/site/, dist/getsmart-site.zip and dist/getsmart.html.", flush=True)
    if given.task == "serve":
        options = {"--host": given.host, "--port": given.port}
        return getsmart(["serve", *(f"{option}={value}" for option, value in options.items() if value)])
    # The other two tasks need the test packages, which a plain build does not install.
    if given.task == "test":
        from builder.checks.running import run_checks

        return run_checks(full=given.full)
    if given.task == "bench":
        from builder.bench.running import run_bench

        return run_bench()
    return 0


sys.exit(main())
