"""Every position in a hand-in, spelled out byte by byte without the code that writes it."""

import zlib
from base64 import b32encode

from getsmart_core.classroom.hand_ins import HandIn, Pupil, hand_ins_in, write_hand_in
from getsmart_core.games.wars.sides import Throw
from tests.classroom.test_places import RECORDED

# No two positions hold the same number, as far as can be, so that none can change places unseen.
HAND_IN = HandIn(
    table=300,
    made=1_800_000_000,
    code="GBQ6PG06",
    deck="00000000ff",
    pupils=(
        Pupil("Åse", seat=2, support=True, matches=4, right=7, asked=10, solutions=5, slip="left-to-right"),
        Pupil("", seat=3, support=False, matches=6, right=11, asked=12, solutions=9, slip=None),
    ),
    slips={"own-rank": 13, "negative-power": 14},
    missed={"3S": 15, "10H": 16},
    throws={"3S": Throw(-9, 10)},
    confused={("KD", "AC"): 17},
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


def spelled(**changes):
    data = bytes(byte for part in (BYTES | changes).values() for byte in part)
    return f"GETSMART1-{b32encode(data + zlib.crc32(data).to_bytes(4, 'big')).decode().rstrip('=')}-END"


def test_every_position_is_written_and_read_as_it_was_released():
    assert write_hand_in(HAND_IN) == spelled()
    assert [*hand_ins_in(spelled())] == [HAND_IN]


def test_every_slip_travels_as_its_recorded_number():
    slips = [line.split()[1:] for line in RECORDED if line.startswith("slip ")]
    assert len(slips) >= 22
    for number, slip in slips:
        hand_in, text = HAND_IN._replace(slips={slip: 1}), spelled(slips=[1, int(number), 1])
        assert (write_hand_in(hand_in), [*hand_ins_in(text)]) == (text, [hand_in])


def test_a_slip_that_only_a_later_release_knows_is_passed_over():
    text = spelled(slips=[2, 127, 1, 0, 14], **{"second pupil": [0, 3, 0, 6, 11, 12, 9, 127]})
    assert [*hand_ins_in(text)] == [HAND_IN._replace(slips={"negative-power": 14})]
