"""A hand-in as bits. docs/lessons.md lists the fields, and none of them ever changes its meaning."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase, digits

import getsmart_core.algebra.tutoring.diagnosis
import getsmart_core.cards.kinds.registry  # noqa: F401 - each kind numbers its slips as it is imported.
from getsmart_core.algebra.tutoring.numbering import SLIP_AT
from getsmart_core.classroom.codes import ALPHABET
from getsmart_core.classroom.hand_ins.bits import Reader, as_bytes, fixed, number, place, text, word
from getsmart_core.classroom.hand_ins.data import CARDS, LONGEST_LABEL, HandIn, Part, Pupil, Work, choices_in
from getsmart_core.classroom.hand_ins.days import day_number, numbered_day
from getsmart_core.progress.summary import Count

# Each slip's number, in order.
SLIPS = {slip: number for number, slip in sorted(SLIP_AT.items())}
# These go by their place, and any other topic is spelled out. So the list never needs to grow.
TOPICS = (
    *("both-sides", "brackets", "clearing-fractions", "decimals", "equations", "exponents", "formulas"),
    *("fractions", "functions", "graphs", "higher-degree", "mixed-numbers", "negative-factor", "negatives"),
    *("number-roots", "one-step", "opening-brackets", "order", "percent", "pi", "power-rules", "powers"),
    *("products", "reading-off", "roots", "signed-products", "solution-sets", "square-identities"),
    *("standard-form", "tables", "terms", "two-steps", "unknown-below", "whole-numbers"),
)
_TAG_LETTERS = digits + ascii_lowercase
_LEVELS = range(4)


def write(hand_in: HandIn) -> bytes:
    return as_bytes("".join(_fields(hand_in)))


def _fields(hand_in: HandIn) -> Iterator[str]:
    pupils = hand_in.pupils
    yield number(hand_in.table, 32) + number(hand_in.made, 31)
    yield number(day_number(hand_in.day), 15)
    yield word(hand_in.code, ALPHABET) + word(hand_in.tag, _TAG_LETTERS) + fixed(hand_in.key_opened, 1)
    yield number(len(hand_in.joined)) + "".join(number(table, 32) for table in hand_in.joined)
    yield number(len(pupils))
    for pupil in pupils:
        yield text(pupil.label) + number(pupil.seat) + fixed(pupil.support, 1)
    for at, part in enumerate(hand_in.parts):
        yield fixed(bool(part.deck), 1)
        if part.deck:
            yield fixed(int(part.deck, 16), 40)
            yield from _work_fields([pupil.work[at] for pupil in pupils])
            yield from _card_fields(part)
    tallies = [hand_in.slips, *(pupil.slips for pupil in pupils)]
    slips = sorted({slip for tally in tallies for slip in tally}, key=SLIPS.__getitem__)
    yield number(len(slips), 2)
    for slip in slips:
        yield number(SLIPS[slip], 6) + "".join(number(tally.get(slip, 0)) for tally in tallies)


def _work_fields(everyone: Sequence[Work]) -> Iterator[str]:
    for work in everyone:
        yield number(work.matches, 1) + number(work.solutions, 1) + number(work.place, 1)
        yield _signed(work.score)
    met = {each for work in everyone for each in work.first_tries}
    topics = sorted({topic for topic, _ in met})
    yield number(len(topics), 2)
    for topic in topics:
        yield "1" + place(topic, TOPICS) if topic in TOPICS else "0" + text(topic)
        for level in _LEVELS:
            yield fixed((topic, level) in met, 1)
            for work in everyone if (topic, level) in met else ():
                right, asked = work.first_tries.get((topic, level), Count())
                yield number(asked, 2) + fixed(right, asked.bit_length())


def _card_fields(part: Part) -> Iterator[str]:
    yield number(len(part.missed), 2)
    for card, times in part.missed.items():
        throw = part.throws.get(card, ())
        yield place(card, CARDS) + number(times, 1) + fixed(bool(throw), 1) + "".join(map(_signed, throw))
    yield number(len(part.confused), 2)
    for (first, second), times in part.confused.items():
        yield place(first, CARDS) + place(second, CARDS) + number(times, 1)


def _signed(value: int) -> str:
    return fixed(value < 0, 1) + number(abs(value), 3)


def read(data: bytes) -> HandIn:
    bits = Reader(data)
    table, made, day = bits.number(32), bits.number(31), numbered_day(bits.number(15))
    code, tag, key_opened = bits.word(ALPHABET), bits.word(_TAG_LETTERS), bool(bits.fixed(1))
    joined = tuple(bits.number(32) for _ in range(bits.number()))
    activities = choices_in(code).activities
    seated = [(bits.text()[:LONGEST_LABEL], bits.number(), bool(bits.fixed(1))) for _ in range(bits.number())]
    parts, works = [], []
    for _ in activities:
        deck = f"{bits.fixed(40):010x}" if bits.fixed(1) else ""
        works.append(_read_work(bits, len(seated)) if deck else [Work()] * len(seated))
        parts.append(_read_cards(bits, deck) if deck else Part())
    tallies: list[dict[str, int]] = [{} for _ in range(1 + len(seated))]
    for _ in range(bits.number(2)):
        slip = SLIP_AT.get(bits.number(6))
        for tally in tallies:
            # A later release may know more slips.
            if (times := bits.number()) and slip:
                tally[slip] = times
    bits.end()
    pupils = tuple(
        Pupil(*who, tuple(everyone[at] for everyone in works), tallies[1 + at])
        for at, who in enumerate(seated)
    )
    return HandIn(table, made, day, code, pupils, tuple(parts), tallies[0], key_opened, tag, joined)


def _read_work(bits: Reader, pupils: int) -> list[Work]:
    tries: list[dict[tuple[str, int], Count]] = [{} for _ in range(pupils)]
    everyone = [
        Work(bits.number(1), own, bits.number(1), bits.number(1), _read_signed(bits)) for own in tries
    ]
    for _ in range(bits.number(2)):
        topic = bits.place(TOPICS) if bits.fixed(1) else bits.text()
        for level in _LEVELS:
            for own in tries if bits.fixed(1) else ():
                if asked := bits.number(2):
                    if (right := bits.fixed(asked.bit_length())) > asked:
                        raise ValueError("more are right than were asked")
                    own[topic, level] = Count(right, asked)
    return everyone


def _read_cards(bits: Reader, deck: str) -> Part:
    missed, confused = {}, {}
    throws: dict[str, tuple[int, ...]] = {}
    for _ in range(bits.number(2)):
        card = bits.place(CARDS)
        missed[card] = bits.number(1)
        if bits.fixed(1):
            throws[card] = _read_signed(bits), _read_signed(bits)
    for _ in range(bits.number(2)):
        pair = bits.place(CARDS), bits.place(CARDS)
        confused[pair] = bits.number(1)
    return Part(deck, missed, throws, confused)


def _read_signed(bits: Reader) -> int:
    return -bits.number(3) if bits.fixed(1) else bits.number(3)
