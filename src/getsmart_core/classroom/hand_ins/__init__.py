"""A hand-in: how the maths went at one table, in few enough letters to scan from a tablet's screen."""

import hashlib
import re
import zlib
from collections.abc import Iterator

from getsmart_core.classroom.base32 import from_letters, to_letters
from getsmart_core.classroom.hand_ins import format_1, format_2
from getsmart_core.classroom.hand_ins.data import CARDS, LONGEST_LABEL, UNSORTED, HandIn, Part, Pupil, Work
from getsmart_core.classroom.hand_ins.format_2 import SLIPS
from getsmart_core.faults import BadInput, Fault, refusal

__all__ = [
    "CARDS",
    "LONGEST_LABEL",
    "SLIPS",
    "UNSORTED",
    "HandIn",
    "Part",
    "Pupil",
    "Work",
    "fingerprint",
    "hand_ins_in",
    "write_hand_in",
]

VERSION = 2
LONGEST_HAND_IN = 8000
_OPENING = re.compile(r"GETSMART([0-9]{1,3})-", re.IGNORECASE)
_CLOSING = "-END"


def fingerprint(deck_text: str) -> str:
    return hashlib.sha256(deck_text.encode(errors="replace")).hexdigest()[:10]


def write_hand_in(hand_in: HandIn) -> str:
    """It loses nothing, of one that was read from format 1 either."""
    data = format_2.write(hand_in)
    return f"GETSMART{VERSION}-{to_letters(data + _checksum(data))}{_CLOSING}"


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def hand_ins_in(text: str) -> Iterator[HandIn | Fault]:
    """Each hand-in amid other text, or what is wrong with it. Line breaks inside one do no harm."""
    _, *parts = _OPENING.split(text)
    for version, rest in zip(parts[::2], parts[1::2], strict=True):
        try:
            yield _read(int(version), rest)
        except BadInput as bad:
            yield bad.faults[0]


def _read(version: int, rest: str) -> HandIn:
    if version > VERSION:
        raise refusal("hand-in.newer")
    letters, closed, _ = re.sub(r"[\s>\u200b\xad]", "", rest[:LONGEST_HAND_IN]).upper().partition(_CLOSING)
    try:
        data = from_letters(letters)
        if closed and _checksum(data[:-4]) == data[-4:]:
            return (format_2.read if version == VERSION else format_1.read)(data[:-4])
    except BadInput as bad:
        if bad.faults[0].cause == "lesson.code-unknown":
            raise refusal("hand-in.newer") from None
    except (ValueError, IndexError, StopIteration):
        pass
    raise refusal("hand-in.damaged")
