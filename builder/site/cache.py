"""Results of the build's slow jobs, kept in dist/cache/."""

import gzip
import hashlib
import os
from collections.abc import Callable
from functools import cache

from builder import DIST, ROOT

Files = dict[str, bytes]
_TOOLS = (
    "builder/site/archives.py",
    "builder/site/in_pyodide.mjs",
    "builder/site/in_pyodide.py",
    "package-lock.json",
)


@cache
def _tools() -> bytes:
    return b"".join((ROOT / name).read_bytes() for name in _TOOLS)


def cached(job: Callable[[bytes], bytes], given: bytes) -> bytes:
    """A job's result, kept until its input or the tools change."""
    kept = DIST / "cache" / f"{job.__name__}-{hashlib.sha256(_tools() + given).hexdigest()[:16]}"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        unfinished = kept.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(job(given))
        unfinished.replace(kept)
    return kept.read_bytes()


def _compress(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def compressed(content: bytes) -> bytes:
    return cached(_compress, content)
