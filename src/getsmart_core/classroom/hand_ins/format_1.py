"""The first release's hand-in, which is read but no longer written."""

from collections.abc import Iterable, Iterator
from itertools import islice

from getsmart_core.algebra.tutoring.numbering import SLIP_AT
from getsmart_core.classroom.codes import tidy_code
from getsmart_core.classroom.hand_ins.data import (
    CARDS,
    LONGEST_LABEL,
    UNSORTED,
    HandIn,
    Part,
    Pupil,
    Work,
    choices_in,
)
from getsmart_core.classroom.hand_ins.days import numbered_day
from getsmart_core.progress.summary import Count

_LIFT, _SECONDS_A_DAY = 32, 86_400


def _numbers_in(data: Iterable[int]) -> Iterator[int]:
    """Seven bits to a byte, the lowest first. The eighth says that more follow."""
    number = shift = 0
    for byte in data:
        number, shift = number | (byte & 127) << shift, shift + 7
        if shift > 42:
            raise ValueError("no number in a hand-in is this large")
        if byte < 128:
            yield number
            number = shift = 0


def read(data: bytes) -> HandIn:
    numbers = _numbers_in(data)

    def text() -> str:
        return bytes(islice(numbers, next(numbers))).decode()

    table, made, deck = islice(numbers, 3)
    code = tidy_code(text())
    if len(choices_in(code).activities) > 1 or deck >> 40:
        raise ValueError("format 1 has one activity, with one deck")
    pupils, slips, missed, confused = [], {}, {}, {}
    throws: dict[str, tuple[int, ...]] = {}
    for _ in range(next(numbers)):
        label = text()[:LONGEST_LABEL]
        seat, support, matches, right, asked, solutions, usual = islice(numbers, 7)
        work = Work(matches, {UNSORTED: Count(min(right, asked), asked)} if asked else {}, solutions)
        slip = SLIP_AT.get(usual - 1)
        pupils.append(Pupil(label, seat, bool(support), (work,), {slip: 1} if slip else {}))
    for _ in range(next(numbers)):
        place, count = islice(numbers, 2)
        if (slip := SLIP_AT.get(place)) and count:
            slips[slip] = count
    for _ in range(next(numbers)):
        card, count, x = islice(numbers, 3)
        missed[CARDS[card]] = count
        if x:
            throws[CARDS[card]] = x - _LIFT, next(numbers) - _LIFT
    for _ in range(next(numbers)):
        first, second, count = islice(numbers, 3)
        confused[CARDS[first], CARDS[second]] = count
    if len(pupils) == 1:
        pupils = [pupils[0]._replace(slips={**pupils[0].slips, **slips})]
    day = numbered_day(made // _SECONDS_A_DAY)
    part = Part(f"{deck:010x}", missed, throws, confused)
    return HandIn(table, made, day, code, tuple(pupils), (part,), slips)
