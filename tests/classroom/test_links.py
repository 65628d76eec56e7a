"""A lesson's link: what it carries, what is refused, and that it keeps its meaning."""

import zlib
from contextlib import suppress
from random import Random

import pytest

from getsmart_app.links import LONGEST_ADDRESS
from getsmart_core.classroom.base32 import to_letters
from getsmart_core.classroom.choices import LEFT_TO_TABLE, OWN, Activity, Ask, Choices
from getsmart_core.classroom.codes import ALPHABET, spaced, write_code
from getsmart_core.classroom.hand_ins import fingerprint
from getsmart_core.classroom.lessons import LONGEST_LINK, Lesson, TeachersDeck
from getsmart_core.faults import BadInput
from tests.classroom.classroom import WAR, WAR_LESSON

OWN_WAR = Choices((Activity("war", OWN, WAR),), Ask.NUMBER, True, 42)
DECK = TeachersDeck("Uke 12 <b>", "x²\nx · x\n2x\nx + x")
PACKED = "PDNAXTKOKUYDIUVQJGZOHKRYWSE2WQXB2B3IKCROUMFCAS23UEBABEXMBFTQ"


def cause(text):
    with pytest.raises(BadInput) as refused:
        Lesson.found_in(text)
    return refused.value.faults[0].cause


def test_a_link_that_has_been_handed_out_keeps_its_meaning_and_its_address():
    lesson = Lesson.found_in(address := f"#lesson?code=0XBZJF1Q&deck={PACKED}")
    assert (lesson.choices, lesson.own, lesson.address()) == (OWN_WAR, DECK, address)


def test_the_code_of_a_teachers_deck_names_that_deck_and_no_other():
    assert Lesson.of(OWN_WAR, DECK).activities[0].fingerprint == fingerprint(DECK.text)[:5]
    other = Lesson.of(OWN_WAR, DECK._replace(text="x\n1x"))
    assert cause(f"#lesson?code={other.code}&deck={PACKED}") == "lesson.link-damaged"


@pytest.mark.parametrize(
    "change",
    [
        {"activities": WAR_LESSON.activities * 4},
        {"activities": (Activity("war", "grey", WAR | {"level": LEFT_TO_TABLE}),)},
        {"answer_key_open": False},
        {"homework": True},
    ],
)
def test_a_typed_code_carries_all_that_a_lesson_can_be(change):
    choices = WAR_LESSON._replace(**change)
    assert Lesson.found_in(spaced(write_code(choices))).choices == choices


def test_a_code_with_two_decks_of_the_teachers_asks_for_a_newer_release():
    two = tuple(Activity("war", OWN, WAR, start) for start in ("11111", "22222"))
    assert cause(f"#lesson?code={write_code(OWN_WAR._replace(activities=two))}") == "lesson.code-unknown"


def test_any_text_that_checks_out_as_a_code_is_refused_or_is_that_very_lesson(sample):
    luck, read = Random(4), 0
    for _ in range(sample(1500, 100_000)):
        whole = (luck.getrandbits(luck.randrange(20, 110)) * 16 + luck.randrange(1, 4)) * 1019
        code = "".join(
            ALPHABET[whole >> 5 * at & 31] for at in range(max(12, -(-whole.bit_length() // 20) * 4))
        )
        with suppress(BadInput):
            assert write_code(Lesson.found_in(code).choices) == code
            read += 1
    assert read > 10


def test_the_longest_link_is_an_address_that_the_app_opens():
    assert LONGEST_LINK <= LONGEST_ADDRESS


@pytest.mark.parametrize(
    "wrapped",
    [
        "https://skole.example/kort/{}",
        "file:///C:/Users/L%C3%A6rer/getsmart.html{}",
        "Hei! Spill her: (http://10.0.0.5:8000/{}). Hilsen Kari",
    ],
)
def test_a_link_is_found_whatever_its_host_and_the_words_around_it(wrapped):
    lesson = Lesson.of(OWN_WAR, DECK)
    escaped = lesson.address().replace("#", "%23").replace("?", "%3F").replace("=", "%3D").replace("&", "%26")
    for address in (lesson.address(), lesson.address().lower(), escaped):
        assert Lesson.found_in(wrapped.format(address)) == lesson


def test_a_link_that_is_cut_or_changed_anywhere_is_refused():
    address = Lesson.of(OWN_WAR, DECK).address()
    for at in range(len("#lesson?"), len(address)):
        assert cause(address[:at]) == "lesson.link-damaged"
    # The last letter holds bits that are only padding.
    for at in range(len("#lesson?"), len(address) - 1):
        changed = address[:at] + ("5" if address[at] != "5" else "A") + address[at + 1 :]
        assert cause(changed) == "lesson.link-damaged"


def test_what_is_too_large_is_refused_without_being_unpacked():
    swollen = to_letters(zlib.compress(b"x" * 10_000_000))
    assert cause(f"#lesson?code={Lesson.of(OWN_WAR, DECK).code}&deck={swollen}") == "lesson.link-damaged"
    assert cause(f"#lesson?code={Lesson.of(OWN_WAR, DECK).code}&deck={'A' * 20_000}") == "long-link"
    with pytest.raises(BadInput, match="deck-too-large"):
        Lesson.of(OWN_WAR, TeachersDeck("", Random(1).randbytes(15_000).hex()))


def test_the_code_from_a_link_with_a_deck_is_not_enough():
    assert cause(Lesson.of(OWN_WAR, DECK).code) == "lesson.code-alone"
