"""From the teacher's choices to the pupils' tables."""

from base64 import b64encode
from random import Random

import pytest

from getsmart_app.storage.decks import OwnDeck
from getsmart_core.play.registry import GAMES
from tests.app.pretend import actions, finish_work, opened, tap, words
from tests.classroom.classroom import WAR, code_on, handed_out, joined, play, tablet
from tests.sample_decks import AWKWARD

SMALL = AWKWARD["eight cards"]


def with_deck(title="Uke 12", text=SMALL, keys="game=sort"):
    teacher = opened(device=tablet())
    teacher.decks.keep(OwnDeck(title, text))
    return handed_out(f"{keys}&deck={teacher.decks.name_of(text)}", teacher)


@pytest.mark.parametrize("game", GAMES)
def test_the_code_the_link_and_the_scan_land_in_the_same_lesson(game):
    check = "practice" if game == "practice" else "contest"
    teacher = handed_out(f"game={game}&check={check}&time=10")
    scanning = opened("#join", tablet())
    scanning.act(f"scanned {teacher.device.copied}")
    following = opened("#" + teacher.device.copied.partition("#")[2], tablet())
    pupils = [joined(code_on(teacher)), joined(teacher.device.copied), scanning, following]
    for pupil in pupils:
        tap(pupil, "start")
        record = pupil.live.match.record
        assert (record.game, record.settings["check"], record.settings["time"]) == (game, check, "10")
    assert len({pupil.live.link for pupil in pupils}) == 1
    assert len({pupil.live.match.table.seed for pupil in pupils}) == len(pupils)


def test_the_choices_are_in_the_address_and_come_back_from_the_projector():
    teacher = opened("#hand-out?game=memory&players=3&seat2=easy")
    tap(
        teacher,
        "choose deck purple",
        "choose ask name",
        "choose game war",
        "choose level 1",
        "fold lesson",
        "choose deal same",
    )
    tap(teacher, "hand-out")
    tap(teacher, next(action for action in actions(teacher) if action.startswith("go #hand-out?")))
    tap(teacher, "fold lesson")
    for chosen in ("game war", "deck grey", "level 1", "ask name", "deal same"):
        assert f'data-do="choose {chosen}" aria-pressed="true"' in teacher.draw()


@pytest.mark.parametrize("keys", ["game=chess", "level=9", "ask=age", "deal=odd", "colour=red", "deck=none"])
def test_a_preset_that_means_nothing_is_named(keys):
    teacher = opened(f"#hand-out?{keys}")
    assert 'id="message"' in teacher.draw()
    assert any(f"“{part}”" in words(teacher) for part in keys.split("="))


def test_pupils_choose_the_seats_and_nothing_else():
    pupil = joined(code_on(handed_out()))
    tap(pupil, "choose players 3", "choose seat3 medium", "support 0")
    for locked in ("choose level 3", "choose deck purple", "choose seed 1"):
        pupil.act(locked)
    tap(pupil, "start")
    record = pupil.live.match.record
    assert record.settings == WAR | {"earn": "on", "warmup": "on"}
    assert [(p.computer, p.support) for p in record.players] == [
        (None, True),
        (None, False),
        ("medium", False),
    ]
    assert not any(key.startswith("getsmart:setup") for key in pupil.device.storage)


def test_one_deal_for_every_table_holds_for_their_first_match():
    code = code_on(handed_out("game=war&seed=7"))
    first, second = joined(code), joined(code)
    for pupil in (first, second):
        tap(pupil, "start")
        assert pupil.live.match.table.seed == 7
    first.live.finish()
    tap(joined(code, first), "same-table", "start")
    assert first.live.match.table.seed != 7


def test_a_teachers_deck_travels_in_the_link_and_replaces_no_deck():
    teacher = with_deck(title="<img src=x onerror=alert(1)>")
    pupil = opened(device=tablet())
    pupil.decks.keep(mine := OwnDeck("<img src=x onerror=alert(1)>", AWKWARD["irrational"]))
    joined(teacher.device.copied, pupil)
    for app in (teacher, pupil):
        assert "<img src=x" in words(app)
        assert "<img" not in app.draw()
    assert "had this deck before" in words(teacher)
    tap(pupil, "start")
    assert pupil.live.match.record.deck == SMALL
    assert [*pupil.decks.own().values()] == [mine]


def test_a_deck_that_cannot_carry_the_game_is_not_handed_out():
    teacher = opened(device=tablet())
    teacher.go(f"#hand-out?deck={teacher.decks.name_of(AWKWARD['irrational'])}")
    finish_work(teacher)
    assert "hand-out" in actions(teacher)
    tap(teacher, "choose game war")
    assert "hand-out" not in actions(teacher)
    assert 'class="fault"' in teacher.draw()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_deck_too_large_to_scan_goes_as_a_file(encoding):
    luck = Random(1)
    text = "expression,notes\n" + "\n".join(
        f"{face},{luck.randbytes(200).hex()}" for face in SMALL.split("\n")
    )
    teacher = with_deck(text=text)
    assert 'class="qr"' not in teacher.draw()
    assert "too large for a QR code" in words(teacher)
    tap(teacher, "download")
    [file] = teacher.device.downloads.values()
    pupil = opened("#join", tablet())
    pupil.act(f"file {b64encode(file.encode(encoding)).decode()} time 3.txt")
    finish_work(pupil)
    tap(pupil, "start")
    assert pupil.live.match.record.deck == text


@pytest.mark.parametrize(
    ("site", "warning"),
    [
        ("file:///C:/getsmart.html", "opened from a file"),
        ("http://localhost:8000/", "only on your machine"),
        ("http://127.0.0.1:8000/", "only on your machine"),
        ("http://[::1]/", "only on your machine"),
        ("http://192.168.1.20:8000/", None),
        ("https://localhost.skole.example/", None),
    ],
)
def test_the_projector_warns_of_an_address_that_pupils_cannot_reach(site, warning):
    teacher = opened(device=tablet())
    teacher.device.site = site
    handed_out(teacher=teacher)
    assert warning in words(teacher) if warning else 'class="fault"' not in teacher.draw()


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("join", "groups of four characters"),
        ("scanned https://example.org/", "not for a game"),
        ("scanned https://example.org/#lesson?code=12", "damaged or cut short"),
        ("file too-large film.mp4", "This file is not a game"),
        ("file //79 bilde.jpg", "This file is not a game"),
        ("file  tom.txt", "This file is not a game"),
        ("camera refused", "not allowed to use the camera"),
    ],
)
def test_what_is_no_lesson_gets_a_message_and_changes_nothing(action, message):
    pupil = opened("#join")
    pupil.act("write ABC")
    pupil.act(action)
    assert message in words(pupil)
    assert 'value="ABC"' in pupil.draw()
    assert pupil.device.storage == {}


def test_the_link_asks_before_it_does_anything_about_a_match_under_way():
    code = code_on(handed_out())
    pupil = joined(code)
    tap(pupil, "start")
    moves, match_id = play(pupil).record.moves, pupil.live.id
    joined(code, pupil).act("start")
    assert "Was it you?" in words(pupil)
    tap(pupil, "new-table", "start")
    assert pupil.live.id != match_id
    assert pupil.matches.load(match_id).record.moves == moves


def test_pupils_are_told_before_they_play_that_the_device_cannot_save():
    pupil = joined(code_on(handed_out()))
    pupil.device.full = True
    tap(pupil, "start")
    assert "you will not be able to hand in" in words(pupil)
    tap(pupil, "start")
    assert pupil.live
