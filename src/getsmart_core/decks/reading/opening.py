"""A deck file's bytes as text. The libraries are imported late, since a file needs only one of them."""

from math import inf

from getsmart_core.decks.reading.files import LARGEST_FILE, LARGEST_MEGABYTES
from getsmart_core.faults import Fault, refusal

_ZIP = b"PK\x03\x04"
# How .xls, .doc and a workbook with a password begin; then PDF and RTF.
_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


def file_text(data: bytes) -> tuple[str, list[Fault]]:
    """Of a file as Excel or Notepad saved it, whatever its name, with notes on what was passed over."""
    if len(data) > LARGEST_FILE:
        raise refusal("deck.too-large", limit=LARGEST_MEGABYTES)
    if data.startswith(_ZIP):
        from getsmart_core.decks.reading.workbooks import workbook_text

        return workbook_text(data)
    return _decoded(data), []


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # The library goes by how like prose a reading is: it would refuse x^2*x^3, and prefer xÂ·y to x·y.
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=inf)
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if data.startswith(_DOCUMENTS) or best is None or "\0" in str(best):
        raise refusal("deck.other-kind")
    return str(best)
