"""Codes and links: what they carry, what they refuse, and that they keep their meaning."""

import hashlib
import zlib
from itertools import combinations
from random import Random

import pytest

from getsmart_app.links import Address
from getsmart_app.pages.lessons import Lesson
from getsmart_app.storage.decks import OwnDeck
from getsmart_core.classroom.base32 import to_letters
from getsmart_core.classroom.codes import ALPHABET, NUMBERS, OWN, TABLES, Ask, Choices, read_code, write_code
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import BadInput
from getsmart_core.play.registry import GAMES
from tests.classroom.classroom import WAR

OWN_WAR = Choices("war", OWN, WAR, Ask.NUMBER, True, 42)
DECK = OwnDeck("Uke 12 <b>", "x²\nx · x\n2x\nx + x")


def any_choices(luck):
    game = luck.choice([*GAMES.values()])
    settings = {setting.key: luck.choice([*setting.choices]) for setting in game.settings}
    deck, ask = luck.choice((*BUILT_IN, OWN)), luck.choice([*Ask])
    return Choices(game.id, deck, settings, ask, luck.random() < 0.5, luck.randrange(NUMBERS))


def cause(text):
    with pytest.raises(BadInput) as refused:
        Lesson.found_in(text)
    return refused.value.faults[0].cause


def test_the_newest_version_carries_every_game_deck_setting_and_choice():
    """If this fails, add a version to TABLES, and leave the old ones as they are."""
    table = TABLES[-1]
    carried = {
        game: {key: {*each.split()} for key, each in keys.items()} for game, keys in table.games.items()
    }
    assert carried == {game.id: {s.key: {*s.choices} for s in game.settings} for game in GAMES.values()}
    assert {*table.decks.split()} == {*BUILT_IN, OWN}
    assert {*table.asks.split()} == {*Ask}


def test_the_very_last_code_fits_in_eight_characters():
    game, deck, ask, same_deal = TABLES[-1].kinds()[-1]
    settings = {key: choices.split()[-1] for key, choices in TABLES[-1].games[game].items()}
    last = Choices(game, deck, settings, ask, same_deal, NUMBERS - 1)
    assert read_code(write_code(last)) == last


def test_what_an_old_version_can_say_can_still_be_played():
    for table in TABLES:
        for game, settings in table.games.items():
            offered = {setting.key: setting.choices for setting in GAMES[game].settings}
            assert all({*choices.split()} <= {*offered[key]} for key, choices in settings.items())


def test_codes_and_links_that_have_been_handed_out_keep_their_meaning():
    assert [hashlib.sha256(repr(table).encode()).hexdigest()[:12] for table in TABLES[:1]] == ["b8680fe16fdf"]
    assert read_code("GBQ6PG06") == Choices("war", "grey", WAR, Ask.NAME, False, 7)
    lesson = Lesson.found_in(
        "#lesson?code=0XBZJF1Q&deck=PDNAXTKOKUYDIUVQJGZOHKRYWSE2WQXB2B3IKCROUMFCAS23UEBABEXMBFTQ"
    )
    assert (lesson.choices, lesson.own) == (OWN_WAR, DECK)


def test_a_code_gives_back_the_choices(sample):
    luck = Random(1)
    for _ in range(sample(300, 20_000)):
        choices = any_choices(luck)
        code = write_code(choices)
        assert (len(code), read_code(code)) == (8, choices)


def test_every_wrong_character_and_every_swap_is_caught(sample):
    luck = Random(2)
    for _ in range(sample(20, 1000)):
        code = write_code(any_choices(luck))
        typos = {code[:at] + sign + code[at + 1 :] for at in range(8) for sign in ALPHABET + "UÆ"}
        for i, j in combinations(range(8), 2):
            typos.add(code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :])
        assert {cause(typo) for typo in typos - {code}} == {"lesson.code-mistyped"}


def test_letter_case_spaces_and_look_alikes_do_not_matter():
    codes = (write_code(Choices("war", "grey", WAR, Ask.NAME, False, number)) for number in range(NUMBERS))
    code = next(code for code in codes if {"0", "1"} <= {*code})
    for typed in (
        f" {code[:4]} {code[4:].lower()} ",
        "-".join(code),
        code.replace("0", "o").replace("1", "l"),
    ):
        assert Lesson.found_in(typed).address() == f"#lesson?code={code}"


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
    assert cause(f"#lesson?code={write_code(OWN_WAR)}&deck={swollen}") == "lesson.link-damaged"
    assert cause(f"#lesson?code={write_code(OWN_WAR)}&deck={'A' * 20_000}") == "long-link"
    with pytest.raises(BadInput, match="deck-too-large"):
        Lesson.of(OWN_WAR, OwnDeck("", Random(1).randbytes(15_000).hex()))


def test_the_code_from_a_link_with_a_deck_is_not_enough():
    assert cause(Address.read(Lesson.of(OWN_WAR, DECK).address()).keys["code"]) == "lesson.code-alone"
