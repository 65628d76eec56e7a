"""A hand-in: how the maths went at one table, in few enough letters to scan from a tablet's screen."""

import hashlib
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, product
from typing import NamedTuple

import getsmart_core.cards.kinds.registry  # noqa: F401 - each kind numbers its slips as it is imported.
from getsmart_core.algebra.tutoring.numbering import SLIP_AT
from getsmart_core.classroom.base32 import from_letters, to_letters
from getsmart_core.classroom.codes import read_code
from getsmart_core.faults import BadInput, Fault, refusal

VERSION = 1
LONGEST_LABEL = 30
LONGEST_HAND_IN = 8000
# Each slip's number, in order.
SLIPS = {slip: number for number, slip in sorted(SLIP_AT.items())}
CARDS = tuple(rank + suit for suit, rank in product("HDCS", ("A", *"23456789", "10", "J", "Q", "K")))
# Added to each number of a throw, which is then above 0.
_LIFT = 32
_OPENING = re.compile(r"GETSMART([0-9]{1,3})-", re.IGNORECASE)
_CLOSING = "-END"


class Pupil(NamedTuple):
    label: str
    """The name or number that the teacher asked for, if any."""
    seat: int
    support: bool
    matches: int
    right: int
    asked: int
    solutions: int
    slip: str | None
    """The commonest."""


class HandIn(NamedTuple):
    table: int
    made: int
    """Seconds since 1970. Of two hand-ins from one table, the later counts."""
    code: str
    deck: str
    """The deck's fingerprint."""
    pupils: tuple[Pupil, ...]
    slips: Mapping[str, int]
    missed: Mapping[str, int]
    """By card code."""
    throws: Mapping[str, tuple[int, ...]]
    """The two `numbers` of the question on which a card was missed."""
    confused: Mapping[tuple[str, str], int]


def fingerprint(deck_text: str) -> str:
    return hashlib.sha256(deck_text.encode(errors="replace")).hexdigest()[:10]


def write_hand_in(hand_in: HandIn) -> str:
    data = b"".join(map(_number_bytes, _numbers(hand_in)))
    return f"GETSMART{VERSION}-{to_letters(data + _checksum(data))}{_CLOSING}"


def _numbers(hand_in: HandIn) -> Iterator[int]:
    yield from (hand_in.table, hand_in.made, int(hand_in.deck, 16), *_counted(hand_in.code.encode()))
    yield len(hand_in.pupils)
    for label, *counts, slip in hand_in.pupils:
        yield from _counted(label.encode(errors="replace"))
        yield from (*counts, SLIPS[slip] + 1 if slip else 0)
    yield len(hand_in.slips)
    for slip, count in hand_in.slips.items():
        yield from (SLIPS[slip], count)
    yield len(hand_in.missed)
    for card, count in hand_in.missed.items():
        throw = hand_in.throws.get(card)
        yield from (CARDS.index(card), count, *([die + _LIFT for die in throw] if throw else [0]))
    yield len(hand_in.confused)
    for pair, count in hand_in.confused.items():
        yield from (*map(CARDS.index, pair), count)


def _counted(data: bytes) -> tuple[int, ...]:
    return len(data), *data


def _number_bytes(number: int) -> bytes:
    """Seven bits to a byte, the lowest first. The eighth says that more follow."""
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _number_bytes(number >> 7)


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
            return _hand_in(_numbers_in(data[:-4]))
    except BadInput:
        raise refusal("hand-in.newer") from None
    except (ValueError, IndexError, StopIteration):
        pass
    raise refusal("hand-in.damaged")


def _numbers_in(data: Iterable[int]) -> Iterator[int]:
    number = shift = 0
    for byte in data:
        number, shift = number | (byte & 127) << shift, shift + 7
        if shift > 42:
            raise ValueError("no number in a hand-in is this large")
        if byte < 128:
            yield number
            number = shift = 0


def _hand_in(numbers: Iterator[int]) -> HandIn:
    def text() -> str:
        return bytes(islice(numbers, next(numbers))).decode()

    table, made, deck = islice(numbers, 3)
    code = text()
    read_code(code)
    pupils, slips, missed, throws, confused = [], {}, {}, {}, {}
    for _ in range(next(numbers)):
        label = text()[:LONGEST_LABEL]
        seat, support, matches, right, asked, solutions, usual = islice(numbers, 7)
        slip = SLIP_AT.get(usual - 1)
        pupils.append(Pupil(label, seat, bool(support), matches, right, asked, solutions, slip))
    for _ in range(next(numbers)):
        place, count = islice(numbers, 2)
        # A later release may know more slips.
        if slip := SLIP_AT.get(place):
            slips[slip] = count
    for _ in range(next(numbers)):
        card, count, x = islice(numbers, 3)
        missed[CARDS[card]] = count
        if x:
            throws[CARDS[card]] = x - _LIFT, next(numbers) - _LIFT
    for _ in range(next(numbers)):
        first, second, count = islice(numbers, 3)
        confused[CARDS[first], CARDS[second]] = count
    return HandIn(table, made, code, f"{deck:010x}", tuple(pupils), slips, missed, throws, confused)
