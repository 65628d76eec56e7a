"""Every position in a hand-in, spelled out without the code that writes it, and the room that it takes."""

import zlib
from base64 import b32encode
from datetime import date, timedelta
from itertools import combinations
from random import Random

import pytest

from getsmart_app.widgets.qr import QUIET_ZONE, qr_path
from getsmart_core.classroom.choices import Activity, Ask, Choices
from getsmart_core.classroom.codes import write_code
from getsmart_core.classroom.hand_ins import (
    CARDS,
    SLIPS,
    UNSORTED,
    HandIn,
    Part,
    Pupil,
    Work,
    format_2,
    hand_ins_in,
    write_hand_in,
)
from getsmart_core.classroom.hand_ins.days import day_number, numbered_day
from getsmart_core.classroom.hand_ins.fitting import fitted
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import Fault
from getsmart_core.play.registry import GAMES
from getsmart_core.progress.summary import Count
from tests.classroom.classroom import WAR, made_up, pupil_with
from tests.classroom.test_places import RECORDED
from tests.sample_decks import built_in


def wrapped(version, data):
    letters = b32encode(data + zlib.crc32(data).to_bytes(4, "big")).decode().rstrip("=")
    return f"GETSMART{version}-{letters}-END"


# No two positions hold the same number, as far as can be, so that none can change places unseen.
PART = Part("00000000ff", {"3S": 15, "10H": 16}, {"3S": (-9, 10)}, {("KD", "AC"): 17})
FIRST = HandIn(
    table=300,
    made=1_800_000_000,
    day="2027-01-15",
    code="GBQ6PG06",
    pupils=(
        Pupil("Åse", 2, True, (Work(4, {UNSORTED: Count(7, 10)}, 5),), {"left-to-right": 1}),
        Pupil("", 3, False, (Work(6, {UNSORTED: Count(11, 12)}, 9),)),
    ),
    parts=(PART,),
    slips={"own-rank": 13, "negative-power": 14},
)
BYTES = {
    "table": [0xAC, 0x02],
    "made": [0x80, 0xA4, 0xA7, 0xDA, 0x06],
    "deck": [0xFF, 0x01],
    "code": [8, *b"GBQ6PG06"],
    "pupils": [2],
    "first pupil": [4, 0xC3, 0x01, 0x85, 0x01, *b"se", 2, 1, 4, 7, 10, 5, 6 + 1],
    "second pupil": [0, 3, 0, 6, 11, 12, 9, 0],
    "slips": [2, 21, 13, 0, 14],
    "missed": [2, 41, 15, 32 - 9, 32 + 10, 9, 16, 0],
    "confused": [1, 25, 26, 17],
}
SECOND = FIRST._replace(
    pupils=(
        Pupil("Å", 2, True, (Work(4, {("terms", 1): Count(7, 10)}, 5, 1, 30),), {"own-rank": 2}),
        Pupil("", 3, False, (Work(6, {("terms", 1): Count(2, 3), ("ø", 3): Count(0, 1)}, 9, 2, -3),)),
    ),
    key_opened=True,
    tag="9b",
    joined=(301,),
)
BITS = {
    "table": f"1{300:032b}",
    "made": f"1{1_800_000_000:031b}",
    "day": f"1{20_833:015b}",
    "code": "010000 10000 01011 10111 00110 10110 10000 00000 00110",
    "tag": "1010 001001 001011",
    "key opened": "1",
    "joined": f"010 1{301:032b}",
    "pupils": "011",
    "first pupil": "1010 11000011 10000101  011  1",
    "second pupil": "1000  00100  0",
    "deck": f"1 {255:040b}",
    "first pupil's matches, solutions, place and score": "0110 0111 11 0 00100110",
    "second pupil's": "001000 001011 0100 1 1011",
    "topics": "110",
    "terms, at level 1": "1 011110  0  1 01110 0111 111 10  0  0",
    "a teacher's topic, at level 3": "0 1010 11000011 10111000  0  0  0  1 100 101 0",
    "missed": "110  101001 00010001 1 1 010001 0 010010  001001 00010010 0",
    "confused": "101  011001 011010 00010011",
    "slips": "110  1000000 0001111 1 1  1010101 0001110 011 1",
}


def first_format(**changes):
    return wrapped(1, bytes(byte for part in (BYTES | changes).values() for byte in part))


def second_format(**changes):
    bits = "".join((BITS | changes).values()).replace(" ", "")
    return wrapped(2, bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8)))


def test_every_position_of_format_1_is_read_as_it_was_released_and_survives_being_stored():
    assert [*hand_ins_in(first_format())] == [FIRST] == [*hand_ins_in(write_hand_in(FIRST))]


def test_every_position_of_format_2_is_written_and_read():
    assert write_hand_in(SECOND) == second_format()
    assert [*hand_ins_in(second_format())] == [SECOND]


def test_days_are_numbered_as_the_calendar_has_them():
    for number in [*range(20_000, 22_000), *range(0, 2_900_000, 997)]:
        day = (date(1970, 1, 1) + timedelta(number)).isoformat()
        assert (numbered_day(number), day_number(day)) == (day, number)


def test_the_topics_keep_their_places():
    assert zlib.crc32(" ".join(format_2.TOPICS).encode()) == 2824498715


def test_every_slip_travels_as_its_recorded_number():
    slips = [line.split()[1:] for line in RECORDED if line.startswith("slip ")]
    assert len(slips) >= 22
    for number, slip in slips:
        digits = f"{int(number) + 64:b}"
        second = second_format(slips=f"101 {'0' * (len(digits) - 7)}{digits} 010 1 1")
        texts = f"{first_format(slips=[1, int(number), 1])} {second}"
        assert [each.slips for each in hand_ins_in(texts)] == [{slip: 1}] * 2


def test_a_slip_that_only_a_later_release_knows_is_passed_over():
    text = first_format(slips=[2, 127, 1, 0, 14], **{"second pupil": [0, 3, 0, 6, 11, 12, 9, 127]})
    assert [*hand_ins_in(text)] == [FIRST._replace(slips={"negative-power": 14})]
    [second] = hand_ins_in(second_format(slips="110  1000000 010 1 1  011111111 010 010 1"))
    assert (second.slips, second.pupils[0].slips) == ({"negative-power": 1}, {})


@pytest.mark.parametrize("version", [1, 2])
def test_mangled_bytes_with_a_true_checksum_are_refused_or_read_as_what_can_be_stored(version, sample):
    luck, read = Random(version), 0
    whole = format_2.write(SECOND) if version == 2 else b"".join(map(bytes, BYTES.values()))
    for _ in range(sample(2000, 100_000)):
        at = luck.randrange(len(whole))
        data = whole[:at] + luck.randbytes(luck.randrange(3)) + whole[at + luck.randrange(3) :]
        [found] = hand_ins_in(wrapped(version, data))
        if not isinstance(found, Fault):
            read += 1
            assert [*hand_ins_in(write_hand_in(found))] == [found]
            assert len(found.parts) == len(found.on_paper)
            assert all(pupil.right <= pupil.asked for pupil in found.pupils)
    assert read > 100


def test_a_hand_in_supersedes_its_tables_only_when_it_holds_at_least_as_much():
    first = made_up()
    later, emptied = made_up(made=first.made + 1), made_up(made=first.made + 2, pupils=(pupil_with("Åse"),))
    assert (later.supersedes(first), first.supersedes(later), first.supersedes(first)) == (True, False, False)
    assert (emptied.supersedes(first), first.supersedes(emptied)) == (False, True)
    assert not later._replace(table=2).supersedes(first)


def test_a_lesson_on_paper_says_so():
    paper = Activity("war", "grey", WAR | {"check": "paper"})
    code = write_code(Choices((paper, Activity("war", "grey", WAR)), Ask.NAME, False, 7))
    assert made_up(code=code).on_paper == (True, False)


def worst(places, asked, label="Øystein Bjørnæs."):
    """Four pupils who met all of these in four activities, missed every card and made every slip."""
    game = max(GAMES.values(), key=lambda game: len(game.settings))
    settings = {setting.key: setting.default for setting in game.settings}
    activities = tuple(Activity(game.id, "own", settings, f"{at}ffff") for at in range(4))
    work = tuple(Work(5, dict.fromkeys(each, Count(asked // 2, asked)), 25, 4, 52) for each in places)
    pairs = dict.fromkeys(combinations(CARDS, 2), 9)
    return HandIn(
        table=2**32 - 1,
        made=2_000_000_000,
        day="2033-05-18",
        code=write_code(Choices(activities, Ask.NAME, True, 9999)),
        pupils=tuple(Pupil(label, at, True, work, dict.fromkeys([*SLIPS][at:], 6)) for at in range(4)),
        parts=(Part("f" * 10, dict.fromkeys(CARDS, 20), dict.fromkeys(CARDS, (-13, 13)), pairs),) * 4,
        slips=dict.fromkeys(SLIPS, 24),
        tag="z" * 10,
    )


def version_of(hand_in):
    return (qr_path(write_hand_in(hand_in))[0] - 2 * QUIET_ZONE - 17) // 4


def test_the_worst_table_fits_version_15_with_every_first_try():
    decks = [{(card.topic, card.level) for card in built_in(name).cards} for name in BUILT_IN]
    whole = worst([max(decks, key=len)] * 4, asked=7)
    short = fitted(whole)
    assert version_of(short) <= 15
    assert [(each.work, each.slip) for each in short.pupils] == [
        (each.work, each.slip) for each in whole.pupils
    ]
    assert [*hand_ins_in(write_hand_in(short))] == [short]


def test_a_teachers_many_topics_are_pooled_and_no_first_try_is_lost():
    whole = worst([{(f"Kapittel {at}, oppgaver", 1 + at % 3) for at in range(52)}] * 4, asked=3)
    short = fitted(whole)
    assert version_of(short) <= 15
    assert [each.first_try for each in short.pupils] == [each.first_try for each in whole.pupils]
    assert all(len(part.missed) == 3 for part in short.parts)


def test_the_rarest_details_go_first_and_a_usual_table_loses_none():
    assert fitted(made_up()) == made_up()
    pairs = dict.fromkeys(combinations(CARDS, 2), 1) | {("KS", "AH"): 2}
    [part] = fitted(made_up(confused=pairs)).parts
    assert (len(part.confused), part.confused["KS", "AH"], part.missed) == (52, 2, made_up().parts[0].missed)
