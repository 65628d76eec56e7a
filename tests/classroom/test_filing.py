"""Which class and day a hand-in counts under, however it comes and whatever is moved or restored."""

import pytest

from getsmart_app.storage.backups import read_backup
from getsmart_app.storage.decks import OwnDeck
from getsmart_core.classroom.choices import Ask
from getsmart_core.classroom.codes import read_code, tidy_code
from tests.app.pages.test_editor import kept
from tests.app.pretend import tap, words
from tests.classroom.classroom import (
    class_called,
    code_on,
    follow,
    handed_in,
    handed_out,
    heat_rows,
    joined,
    paste,
    tablet,
    taking_in,
    tap_on,
    visit_class,
    with_class,
)
from tests.classroom.test_classes import NAMES, from_table, in_all, totals
from tests.classroom.test_side_paths import at_war
from tests.stored.test_stored import backed_up, restoring


def test_a_hand_in_counts_once_under_whichever_class_and_on_whichever_day_it_is_taken_in():
    teacher = with_class(NAMES, with_class("Kari"), "8A")
    paste(taking_in(teacher), text := from_table(1, "Åse"))
    teacher.device.now += 3 * 86_400_000
    paste(taking_in(teacher, "8A"), text)
    assert "1 was handed in already 1 belongs to 9B" in words(teacher)
    assert (in_all(teacher), in_all(teacher, "8A")) == ((6, 10), None)
    assert "15/01/2027 · War 1 table" in visit_class(teacher, "lessons")


def test_a_hand_in_goes_to_its_lessons_class_unless_its_names_say_otherwise():
    teacher = with_class("Kari\nLars", with_class(NAMES), "8A")
    tag = class_called(teacher, "9B")
    paste(teacher, from_table(1, "Åse", tag=tag) + from_table(2, "Kari", right=1, tag=tag))
    assert (in_all(teacher), in_all(teacher, "8A")) == ((6, 10), (1, 10))


def test_a_lesson_for_the_wrong_class_is_put_right_by_one_move():
    teacher = with_class("4", with_class(NAMES), "8A")
    tag = class_called(teacher, "9B")
    paste(teacher, from_table(1, "1", tag=tag))
    tap_on(teacher, "Move to 8A")
    paste(teacher, from_table(2, "2", tag=tag) + from_table(3, "3", tag=tag, day="2027-02-01"))
    assert (in_all(teacher), in_all(teacher, "8A")) == ((6, 10), (12, 20))


def test_a_name_that_both_classes_have_does_not_hold_a_table_back():
    teacher = with_class("Kari\nEmil", with_class(NAMES), "8A")
    tag = class_called(teacher, "9B")
    paste(teacher, from_table(1, "Emil", tag=tag) + from_table(2, "Emil", "Kari", tag=tag))
    assert (in_all(teacher), in_all(teacher, "8A")) == (None, (18, 30))


def test_a_lesson_for_no_class_asks_for_names_and_is_filed_by_them():
    teacher = handed_out("game=war", with_class("Kari\nLars", with_class(NAMES), "8A"))
    assert read_code(code_on(teacher)).ask is Ask.NAME
    paste(taking_in(teacher, "8A"), from_table(1, "Åse", "Emil") + from_table(2, "Åse"))
    assert (in_all(teacher), in_all(teacher, "8A")) == ((12, 20), (6, 10))


@pytest.mark.parametrize("order", [1, -1])
def test_a_good_hand_in_is_never_replaced_by_an_emptier_one(order):
    teacher = with_class(NAMES)
    for text in [from_table(1, "Åse"), from_table(1, "Åse", right=0, asked=0, made=1_900_000_000)][::order]:
        paste(teacher, text)
    assert totals(teacher) == {"Åse Gran": (6, 10)}


def test_the_same_code_on_a_second_day_has_its_own_ticks():
    teacher = with_class(NAMES)
    for text in (from_table(1, "Åse", "Emil"), from_table(2, "Åse", day="2027-01-18", right=9)):
        teacher.act(f"scanned {text}")
    assert "1 of 4 have handed in" in words(teacher)
    tap(teacher, "look-at-lesson")
    assert "1 table · 1 pupil · 9 of 10" in words(teacher)
    tap_on(teacher, "Every day")
    assert "2 tables · 2 pupils · 21 of 30" in words(teacher)


def test_a_moved_hand_in_stays_moved_when_it_comes_again_or_an_older_backup_is_restored():
    teacher = with_class(NAMES, with_class(NAMES, name="8A"))
    paste(teacher, text := from_table(1, "Åse") + from_table(2, "Emil", right=1))
    before = backed_up(teacher.device)
    tap(teacher, "look-at-lesson", "view pupils", "edit-table 1")
    teacher.act("choose day 2027-02-31")
    tap(teacher, "refile")
    assert "Choose a date" in words(teacher)
    teacher.act(f"choose class {class_called(teacher, '8A')}")
    teacher.act("choose day 2027-02-01")
    tap(teacher, "refile")
    assert "8A · 01/02/2027" in words(teacher)
    paste(taking_in(teacher), text)
    restoring(before, app=teacher)
    assert (totals(teacher), totals(teacher, "8A")) == ({"Emil Hagen": (1, 10)}, {"Åse Gran": (6, 10)})


def test_one_class_that_was_made_on_two_devices_becomes_one():
    school, home = with_class(NAMES), with_class("Kim\nEmil Hagen\nÅse Gran")
    paste(school, from_table(1, "1", "Emil") + from_table(4, "Emma Lie"))
    paste(home, from_table(2, "1", "3", right=1) + from_table(3, "Emill") + from_table(4, "Emma Lie"))
    tap_on(home, "Emil Hagen")
    gone = class_called(home, "9B")
    restoring(backed_up(home.device), app=school).go(f"#class?id={gone}&view=manage")
    tap(school, "unite", "agree")
    assert [*school.page.classes.all()] == [class_called(school, "9B")] != [gone]
    assert totals(school) == {
        "Åse Gran": (7, 20),
        "Emil Hagen": (12, 20),
        "Emma Lie": (6, 10),
        "Kim": (1, 10),
    }


def test_a_deck_that_is_mended_keeps_its_rows():
    teacher = with_class(NAMES, kept(title="Week 3"))
    for table in (1, 2):
        (name,) = teacher.decks.own()
        code = tidy_code(code_on(handed_out(f"game=sort&deck={name}", teacher)))
        paste(taking_in(teacher), from_table(table, "Åse", code=code, deck=name))
        teacher.decks.keep(OwnDeck("Week 3", teacher.decks.text_of(name) + "\n"), instead_of=name)
    visit_class(teacher)
    assert heat_rows(teacher)["Week 3", teacher.texts("topic.terms")]["In all"] == (12, 20)


def test_a_backup_brings_the_kept_lessons_and_the_tables_in_them():
    teacher = handed_out("game=war", with_class(NAMES))
    code = code_on(teacher)
    pairs = ("Åse", "Emil"), ("Emma H", "Emma L")
    first, second = (handed_in(at_war(*names, pupil=teacher, code=code)[0]) for names in pairs)
    backup = backed_up(teacher.device)
    assert {"lesson", "groups"} <= {key.split(":")[1] for key, _ in read_backup(backup)}
    new = restoring(backup, tablet())
    for app in (new, restoring(backup, app=teacher)):
        app.go("#lessons")
        assert code_on(follow(app, "#projector")) == code
        assert "· 9B" in words(app)
        assert words(joined(code, app)).count("Hand-in made") == 2
        again = handed_in(app)
        assert (again.supersedes(second), again.supersedes(first)) == (True, False)
