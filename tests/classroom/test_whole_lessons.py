"""Lessons of several activities: put together, kept, gone through and handed in as one."""

import re

import pytest

from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.decks import OwnDeck
from getsmart_core.classroom.classes import Member, SchoolClass
from getsmart_core.classroom.codes import read_code
from getsmart_core.play.match import accuracy
from tests.app.pretend import actions, finish_work, opened, reloaded, tap, words
from tests.classroom.classroom import (
    DAY,
    code_on,
    ended,
    follow,
    handed_in,
    handed_out,
    joined,
    on_with_the_lesson,
    play,
    tablet,
)
from tests.sample_decks import AWKWARD

THREE = "game=sort&level=1&game2=war&level2=1&game3=practice&deck3=integers"


def stages(pupil):
    return re.findall(r'<li data-stage="(to-do|begun|done)">', pupil.draw())


def with_classes(*names):
    teacher = opened(device=tablet())
    for name in names:
        SavedClasses(teacher.store).keep(SchoolClass(name.lower(), name, (Member("a", 1, "Åse Lund"),)))
    return teacher


def test_a_lesson_is_on_the_projector_in_three_taps():
    teacher = opened()
    tap(teacher, "go #teacher", "go #hand-out", "hand-out")
    assert len(read_code(code_on(teacher)).activities) == 1


def test_activities_are_added_moved_and_dropped_and_survive_a_reload():
    teacher = opened("#hand-out?game=war&level=2")
    tap(teacher, "add-activity", "move-activity-up", "add-activity", "choose deck integers", "add-activity")
    assert "add-activity" not in actions(teacher)
    teacher = reloaded(teacher)
    tap(teacher, "drop-activity", "choose activity 2", "choose level table", "hand-out")
    chosen = [
        (each.game, each.deck, each.settings["level"]) for each in read_code(code_on(teacher)).activities
    ]
    assert chosen == [("sort", "grey", "2"), ("war", "grey", "table"), ("practice", "integers", "2")]


def test_a_pair_goes_through_three_activities_and_hands_in_once():
    pupil = joined(code_on(handed_out(f"{THREE}&ask=name")))
    for action in ("choose players 2", "name 0 Nora", "name 1 Emil"):
        pupil.act(action)
    tries, seen = {"Nora": [], "Emil": []}, []
    for _ in range(4):
        seen.append(stages(pupil))
        tap(pupil, "start")
        match = play(pupil)
        for seat, player in enumerate(match.players):
            tries[player.name].append((match.game.id, accuracy(match.answers, seat)))
        on_with_the_lesson(ended(pupil))
    assert [*map(" ".join, seen)] == [
        "to-do to-do to-do",
        "done to-do to-do",
        "done done to-do",
        "done done begun",
    ]
    assert stages(reloaded(pupil)) == ["done"] * 3
    hand_in = handed_in(pupil)
    assert [each.label for each in hand_in.pupils] == ["Nora", "Emil"]
    for each in hand_in.pupils:
        counts = [tuple(map(sum, zip((0, 0), *work.first_tries.values(), strict=True))) for work in each.work]
        assert [*zip(("sort", "war", "practice"), counts, strict=True)] == tries[each.label]
        assert each.work[2].first_tries


def test_a_hand_in_says_who_won():
    pupil = joined(code_on(handed_out("game=war&seed=7")))
    tap(pupil, "choose players 4", "start")
    match = pupil.live.match
    while {row.place for row in match.standings} == {1}:
        assert play(pupil, 5).moves_made < 500
    results = [(each.work[0].place, each.work[0].score) for each in handed_in(pupil).pupils]
    assert results == [
        (row.place, row.score) for seat in range(4) for row in match.standings if seat in row.seats
    ]
    assert {place for place, _ in results} == {1, 2}


def test_a_level_left_to_the_table_is_the_tables_to_choose():
    pupil = joined(code_on(handed_out("game=war&level=table&game2=sort&level2=1")))
    tap(pupil, "choose level hard", "start")
    assert play(pupil).table.settings["level"] == "hard"
    on_with_the_lesson(ended(pupil)).act("choose level 3")
    tap(pupil, "start")
    assert pupil.live.match.table.settings["level"] == "1"
    assert {level for each in handed_in(pupil).pupils for _, level in each.work[0].first_tries} <= {2, 3}


def test_a_device_that_has_had_the_teachers_deck_joins_by_the_code():
    teacher, text = opened(device=tablet()), AWKWARD["eight cards"]
    teacher.decks.keep(OwnDeck("Uke 12", text))
    name = teacher.decks.name_of(text)
    pupil = joined(handed_out(f"game=sort&deck={name}", teacher).device.copied)
    code = code_on(handed_out(f"game=war&game2=sort&deck2={name}", teacher))
    assert "has not had before" in words(joined(code))
    pupil = joined(code, opened(device=pupil.device))
    tap(pupil, "choose activity 2", "start")
    assert pupil.live.match.record.deck == text
    assert "same-table" in actions(joined(teacher.device.copied, pupil))


def test_two_of_the_teachers_decks_are_refused_with_the_reason():
    teacher = opened(device=tablet())
    first, second = (teacher.decks.lend(AWKWARD[name]) for name in ("eight cards", "irrational"))
    teacher.go(f"#hand-out?game=sort&deck={first}&game2=sort&deck2={second}")
    while teacher.device.work:
        finish_work(teacher)
    assert "only one of your own decks" in words(teacher)
    assert "hand-out" not in actions(teacher)


def test_the_projectors_code_is_never_lost():
    teacher = handed_out(THREE)
    code = code_on(teacher)
    assert code_on(reloaded(teacher)) == code
    teacher = opened("#teacher", teacher.device)
    assert code_on(follow(teacher, "#projector")) == code
    assert code_on(handed_out(THREE, teacher)) == code
    teacher.device.now += DAY
    teacher.go("#teacher")
    tap(teacher, "go #lessons")
    assert code_on(follow(teacher, "#projector")) == code


def test_a_kept_lesson_is_handed_out_anew_to_another_class_whose_tag_comes_back():
    teacher = handed_out(f"{THREE}&class=8a", with_classes("8A", "8B"))
    first = code_on(teacher)
    assert "Åse" not in teacher.draw()
    teacher.go("#lessons")
    assert "8A · 15/01/2027" in words(teacher)
    tap(teacher, f"hand-out-anew {first.replace(' ', '')}", "choose class 8b", "hand-out", "copy")
    choices = read_code(code_on(teacher))
    assert (choices.activities, choices.ask) == (read_code(first).activities, "name")
    assert code_on(teacher) != first
    pupil = joined(teacher.device.copied)
    pupil.act("name 0 Åse")
    tap(pupil, "choose players 1", "start")
    assert handed_in(pupil).tag == "8b"


def test_going_back_to_choose_another_class_gives_another_code():
    teacher = handed_out("game=war&class=8a", with_classes("8A", "8B"))
    first = code_on(teacher)
    tap(follow(teacher, "#hand-out"), "choose class 8b", "hand-out")
    assert code_on(teacher) != first


def test_a_kept_lesson_can_be_deleted():
    teacher = handed_out()
    code = code_on(teacher).replace(" ", "")
    teacher.go("#lessons")
    tap(teacher, f"delete {code}", "agree")
    assert code not in str(teacher.device.storage)


def test_homework_goes_on_over_several_days_as_one_table():
    teacher = handed_out("game=practice&game2=war&where=home")
    pupil = joined(teacher.device.copied)
    pupil.act("name 0 Nora")
    tap(pupil, "start")
    first, match_id = play(pupil, 6), pupil.live.id
    pupil.go("")
    pupil.device.now += 2 * DAY
    tap(joined(teacher.device.copied, pupil), "same-table", "start")
    assert pupil.live.id == match_id
    early = handed_in(pupil)
    assert "paste it into the school" in words(pupil)
    pupil.device.now += DAY
    tap(joined(teacher.device.copied, pupil), "same-table", "start")
    second = play(pupil)
    assert [bool(player.computer) for player in second.players] == [False, True]
    late = handed_in(pupil)
    assert late.supersedes(early)
    assert (late.day, late.pupils[0].first_try) == (
        "2027-01-15",
        accuracy([*first.answers, *second.answers], 0),
    )


@pytest.mark.parametrize("keys", ["game2=chess", "level2=9", "where=moon", "key=ajar", "game5=war"])
def test_a_preset_that_means_nothing_is_refused(keys):
    assert 'id="message"' in opened(f"#hand-out?{keys}").draw()
