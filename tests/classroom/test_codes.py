"""Lesson codes: what they have room for, what they refuse, and that they keep their meaning."""

import hashlib
from dataclasses import replace
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from getsmart_core.classroom import codes, short_codes
from getsmart_core.classroom.choices import LEFT_TO_TABLE, NUMBERS, OWN, Activity, Ask, Choices
from getsmart_core.classroom.codes import ALPHABET, read_code, spaced, tidy_code, write_code
from getsmart_core.classroom.lessons import LONGEST_CODE
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import BadInput
from getsmart_core.play.match import settings_in_full
from getsmart_core.play.registry import GAMES
from getsmart_core.play.settings import CHECK, LEVEL, TIME, Setting, worth_naming
from tests.classroom.classroom import WAR, WAR_CODE, WAR_LESSON

SORT = {"check": "contest", "level": LEFT_TO_TABLE, "time": "none", "groups": "6"}
NOVEL = Setting("novel", {"off": False, "on": True}, "off", since={"on": 3})


def any_activity(luck, decks):
    game, deck = luck.choice([*codes.GAMES]), luck.choice(decks)
    settings = {setting.key: luck.choice([*setting.choices]) for setting in codes.GAMES[game].settings}
    if luck.random() < 0.25:
        settings["level"] = LEFT_TO_TABLE
    settings = worth_naming(codes.GAMES[game].settings, settings)
    return Activity(game, deck, settings, luck.choice(("00000", "9c0de", "fffff")) if deck == OWN else "")


def any_choices(luck, count, decks=(*BUILT_IN, OWN)):
    activities = tuple(any_activity(luck, decks) for _ in range(count))
    same_deal, key_open = (luck.random() < 0.5 for _ in range(2))
    return Choices(activities, luck.choice([*Ask]), same_deal, luck.randrange(NUMBERS), key_open)


def cause(typed):
    with pytest.raises(BadInput) as refused:
        read_code(typed)
    return refused.value.faults[0].cause


def grow(monkeypatch):
    """A later release: 30 decks, 16 games, and in every game a new setting and a new first choice of time."""
    time = replace(TIME, choices={"1": 60_000, **TIME.choices}, since={"1": 4})
    settings = {game: GAMES[game].settings for game in GAMES}
    settings |= {f"game-{place}": (CHECK, LEVEL, TIME) for place in range(len(GAMES), 16)}
    games = {
        game: SimpleNamespace(settings=(NOVEL, time, *(each for each in old if each.key != TIME.key)))
        for game, old in settings.items()
    }
    monkeypatch.setattr(codes, "GAMES", games)
    monkeypatch.setattr(codes, "BUILT_IN", (*BUILT_IN, *(f"deck-{n}" for n in range(len(BUILT_IN), 30))))


def short_code(place, number):
    whole = (place * NUMBERS + number) * 16
    digits = [whole >> 5 * position & 31 for position in range(7)]
    check = next(digit for digit in range(32) if short_codes.checks_out([*digits, digit]))
    return "".join(ALPHABET[digit] for digit in (*digits, check))


def test_codes_of_version_0_mean_what_they_meant_and_can_be_played(sample):
    """The digests are of what the release that wrote these codes read from them."""
    assert read_code("GBQ6PG06") == WAR_LESSON
    step, digest = sample((211, "8cea7908951e"), (1, "41d809bd7a78"))
    meanings = hashlib.sha256()
    for place in range(0, 143_424, step):
        [(game, deck, settings, _)], *rest, key_open, homework = read_code(short_code(place, place % NUMBERS))
        meanings.update(f"{game} {deck} {sorted(settings.items())} {' '.join(map(str, rest))}".encode())
        assert (key_open, homework) == (True, False)
        settings_in_full(GAMES[game], settings, GAMES[game].usual_players)
    assert meanings.hexdigest()[:12] == digest
    assert cause(short_code(143_424, 0)) == "lesson.code-mistyped"


def test_codes_of_version_1_keep_their_meaning():
    own = Activity("war", OWN, WAR, "9c0de")
    four = (Activity("sort", "purple", SORT), own, WAR_LESSON.activities[0], own)
    assert read_code("B69N PAED 0210") == WAR_LESSON
    assert read_code("VXHK RFYH 724B D9DY CK72 MSB3 8000") == Choices(
        four, Ask.NUMBER, True, 9876, answer_key_open=False
    )


@pytest.mark.parametrize("count", [1, 2, 3, 4])
@pytest.mark.parametrize("grown", [False, True])
def test_a_code_gives_back_the_choices(count, grown, monkeypatch, sample):
    if grown:
        grow(monkeypatch)
    luck = Random(count)
    for _ in range(sample(60, 5000)):
        choices = any_choices(luck, count, (*codes.BUILT_IN, OWN, OWN))
        assert read_code(write_code(choices)) == choices


@pytest.mark.parametrize("grown", [False, True])
def test_the_longest_codes_are_as_long_as_the_manual_says(grown, monkeypatch):
    if grown:
        grow(monkeypatch)

    def longest(*fingerprints):
        lengths = []
        for game in codes.GAMES:
            last = {key: choices[-1] for key, choices in codes.offered(game, 15).items()}
            decks = [(OWN if each else codes.BUILT_IN[-1], last, each) for each in fingerprints]
            choices = Choices(tuple(Activity(game, *deck) for deck in decks), Ask.NUMBER, True, NUMBERS - 1)
            lengths.append(len(write_code(choices)))
        return max(lengths)

    assert [longest(*[""] * count) for count in (1, 2, 3, 4)] == [12, 20, 24, 28]
    assert longest("fffff") == 16
    assert len(spaced("W" * longest("11111", "22222", "33333", "fffff"))) <= LONGEST_CODE


def test_a_later_release_reads_todays_codes_and_writes_them_where_it_can(monkeypatch):
    luck = Random(3)
    today = {write_code(choices): choices for choices in (any_choices(luck, 2) for _ in range(50))}
    grow(monkeypatch)
    for code, choices in today.items():
        assert (read_code(code), write_code(choices)) == (choices, code)


def test_a_code_with_a_later_game_deck_or_choice_is_never_taken_for_another_lesson(monkeypatch):
    usual = {**WAR, "novel": "off"}
    novelties = (
        Activity("war", "deck-29", usual),
        Activity("game-15", "grey", usual),
        Activity("war", "grey", usual | {"novel": "on"}),
        Activity("war", "grey", usual | {"time": "1"}),
    )
    with monkeypatch.context() as later:
        grow(later)
        written = [write_code(WAR_LESSON._replace(activities=(each,))) for each in novelties]
    assert [*map(cause, written)] == ["lesson.code-unknown"] * 4


@pytest.mark.parametrize("change", [{"activities": WAR_LESSON.activities * 5}, {"number": NUMBERS}])
def test_what_has_no_room_is_not_written(change):
    with pytest.raises(ValueError, match="room"):
        write_code(WAR_LESSON._replace(**change))


def test_every_wrong_missing_or_doubled_character_and_every_swap_is_caught(sample):
    luck = Random(2)
    for _ in range(sample(1, 100)):
        short = short_code(luck.randrange(143_424), luck.randrange(NUMBERS))
        for code in (short, *(write_code(any_choices(luck, count)) for count in (1, 4))):
            places = range(len(code))
            typos = {code[:at] + sign + code[at + 1 :] for at in places for sign in ALPHABET + "UÆ"}
            for i, j in combinations(places, 2):
                typos.add(code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :])
            assert {cause(typo) for typo in typos - {code}} == {"lesson.code-mistyped"}
            typos = {code[:at] + code[at] * times + code[at + 1 :] for at in places for times in (0, 2)}
            assert {cause(typo) for typo in typos} == {"lesson.code-length"}


def test_a_code_that_lacks_its_last_group_is_no_code_of_version_0():
    cut = (write_code(WAR_LESSON._replace(number=number))[:8] for number in range(1000))
    assert {*map(cause, cut)} == {"lesson.code-mistyped"}


def test_letter_case_spaces_and_look_alikes_do_not_matter():
    written = (write_code(WAR_LESSON._replace(number=number)) for number in range(NUMBERS))
    code = next(code for code in written if {"0", "1"} <= {*code})
    for typed in (f" {spaced(code).lower()} ", "-".join(code), code.replace("0", "o").replace("1", "l")):
        assert tidy_code(typed) == code
    assert [*map(len, spaced(WAR_CODE).split())] == [4, 4, 4]
