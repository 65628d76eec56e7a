"""Work that the browser refuses stays marked as unsaved, is tried again, and can be saved as a file."""

import pytest

from getsmart_core.classroom.hand_ins import write_hand_in
from tests.app.pages.test_editor import kept, write
from tests.app.pretend import PretendDevice, actions, finish_work, idle, opened, tap, words
from tests.classroom.classroom import made_up, paste, taking_in
from tests.stored.test_archive import everything, tables_on
from tests.stored.test_stored import DEAL, backed_up, restoring

WARNING = "Some work is not saved yet"


def filled(app):
    app.device.full = app.device.archive.full = True
    return app


def a_hand_in():
    teacher = filled(taking_in())
    paste(teacher, write_hand_in(made_up()))
    return teacher


def a_match():
    app = filled(opened(DEAL))
    app.act("move 0 answer 1")
    return app


def a_restore():
    app = filled(opened())
    return restoring(backed_up(opened(DEAL).device), app.device)


def a_draft():
    app = filled(kept())
    write(app, 9, "y")
    return app


WORK = pytest.mark.parametrize("refused", [a_hand_in, a_match, a_restore, a_draft])


@WORK
def test_it_is_marked_until_there_is_room_and_is_then_stored(refused):
    app = refused()
    app.go("#")
    (key,) = idle(app).store.unsaved_work
    text = app.store.entries.read(key)
    assert WARNING in words(app)
    assert everything(app.device).get(key) != text
    app.device.full = False
    assert WARNING not in words(idle(app))
    assert everything(app.device)[key] == text


@WORK
def test_it_can_be_saved_as_a_file_that_restores(refused):
    app = refused()
    app.go("#")
    (key,) = app.store.unsaved_work
    tap(app, "save-unsaved")
    later = restoring(app.device.downloads.popitem()[1].encode(), app.device.another_tab())
    assert everything(later.device)[key] == app.store.entries.read(key)


def test_with_only_local_storage_full_the_archive_takes_it():
    teacher = a_hand_in()
    teacher.device.archive.full = False
    assert "could not save" not in words(idle(teacher))
    assert tables_on(teacher.device) == [1]


def test_a_hand_in_taken_twice_is_not_called_handed_in_already():
    teacher = idle(a_hand_in())
    paste(teacher, write_hand_in(made_up()))
    assert ("already" in words(teacher), "could not save" in words(teacher)) == (False, True)


def test_a_second_restore_is_not_called_here_already():
    app = idle(a_restore())
    app = restoring(backed_up(opened(DEAL).device), app=app)
    assert ("already" in words(app), "1 could not be stored" in words(app)) == (False, True)


def test_the_editors_save_is_refused_each_time():
    app = a_draft()
    finish_work(app)
    for _ in range(2):
        tap(idle(app), "keep")
        assert "cannot store anything" in words(app)
        assert not app.page.kept


def test_a_retry_keeps_what_another_tab_has_stored_meanwhile():
    teacher = idle(a_hand_in())
    paste(taking_in(opened("", teacher.device.another_tab())), write_hand_in(made_up(2)))
    teacher.device.full = False
    assert tables_on(idle(teacher).device) == [1, 2]


def test_a_closed_warning_comes_back_when_there_is_more_to_lose():
    teacher = a_hand_in()
    tap(teacher, "close-warning")
    assert WARNING not in words(idle(teacher))
    paste(teacher, write_hand_in(made_up(2)))
    assert WARNING in words(teacher)


def test_a_choice_that_cannot_be_stored_holds_and_is_no_cause_for_warning():
    device = PretendDevice()
    device.full = True
    app = opened("#setup?game=lightning", device)
    tap(app, "choose players 3")
    app.go("#setup?game=lightning")
    assert "save-unsaved" not in actions(app)
    assert "players=3" in app.store.choice("setup:lightning")
