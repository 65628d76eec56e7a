"""Makes the site. build.py imports `arguments` and `node` before anything is installed."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
APP = ROOT / "src/getsmart_app"
DIST = ROOT / "dist"
SITE = DIST / "site"
SINGLE_FILE = DIST / "getsmart.html"
NODE_MODULES = ROOT / "node_modules"
# The npm packages that only the checks need, apart, so that a plain build does not fetch them.
LINT = ROOT / "lint"
