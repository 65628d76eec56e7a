"""Reads a file that the user named."""

from pathlib import Path

from getsmart_core.faults import refusal

LARGEST_MB = 2


def read_file(path: Path) -> bytes:
    limit = LARGEST_MB * 1024 * 1024
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise refusal("cannot-read", path=str(path), why=error.strerror or str(error)) from None
    if len(data) > limit:
        raise refusal("over-the-limit", path=str(path), megabytes=LARGEST_MB)
    return data
