"""A teacher who goes back, skips a step or has two tabs open."""

import pytest

from getsmart_core.classroom.hand_ins import write_hand_in
from tests.app.pages.test_editor import kept, write
from tests.app.pretend import actions, finish_work, opened, reloaded, tap, words
from tests.classroom.classroom import DAY, class_called, code_on, made_up, paste, taking_in, visit_class


def go_up(teacher):
    tap(teacher, next(action for action in actions(teacher) if action.startswith("go #hand-out?")))


def test_the_way_back_from_the_projector_keeps_the_teachers_own_deck():
    teacher = kept(title="Uke 4")
    (name,) = teacher.decks.own()
    tap(teacher, f"go #hand-out?deck={name}", "hand-out")
    go_up(teacher)
    assert f'"choose deck {name}" aria-pressed="true"' in reloaded(teacher).draw()


@pytest.mark.parametrize("deal", ["same", "own"])
@pytest.mark.parametrize("by_browser", [True, False])
def test_going_back_and_showing_again_gives_the_same_code(deal, by_browser):
    history = [f"#hand-out?game=war&deal={deal}"]
    teacher = opened(history[0])

    def show_address(address, *, replace):
        history[len(history) - replace :] = [address]

    teacher.device.show_address = show_address
    tap(teacher, "hand-out")
    code = code_on(teacher)
    if by_browser:
        teacher.open(history[-2])
    else:
        go_up(teacher)
    tap(teacher, "hand-out")
    assert code_on(teacher) == code
    teacher.device.now += DAY
    teacher.go(f"#hand-out?game=war&deal={deal}")
    tap(teacher, "hand-out")
    assert code_on(teacher) != code


def test_handing_out_tells_of_unsaved_changes_until_they_are_saved():
    teacher = kept()
    (name,) = teacher.decks.own()
    write(teacher, 1, "3x − x")
    teacher.go(f"#hand-out?deck={name}")
    assert "changes that are not saved" in words(teacher)
    tap(teacher, f"go #editor?deck={name}")
    finish_work(teacher)
    tap(teacher, "keep")
    teacher.go(f"#hand-out?deck={name}")
    assert "not saved" not in words(teacher)


def in_two_tabs(view):
    first = taking_in()
    paste(first, write_hand_in(made_up(1)))
    second = opened(first.device.address, first.device)
    if view != "take-in":
        tap(second, "look-at-lesson", f"view {view}")
    paste(first, write_hand_in(made_up(2)))
    return first, second


@pytest.mark.parametrize("view", ["overview", "pupils", "take-in"])
def test_results_follow_another_tab(view):
    first, second = in_two_tabs(view)
    before = words(second)
    second.look_again()
    assert before != words(second) == words(reloaded(second))
    visit_class(first, "manage")
    tap(first, f"delete {class_called(first, '9B')}", "agree")
    second.look_again()
    assert second.texts("fault.class.gone") in words(second)


def test_a_tab_that_has_missed_the_news_exports_every_table():
    _, second = in_two_tabs("pupils")
    second.act("export")
    (text,) = second.device.downloads.values()
    assert text.count("Åse") == 2


@pytest.mark.parametrize("way_out", ["look-at-lesson", "go #class?id="])
def test_pasted_hand_ins_are_added_on_the_way_out(way_out):
    teacher = taking_in()
    address = teacher.device.address
    teacher.act(f"write {write_hand_in(made_up())}")
    tap(teacher, next(action for action in actions(teacher) if action.startswith(way_out)))
    assert teacher.device.address != address
    assert "1 table has handed in" in words(opened(address, teacher.device))


def test_what_is_wrong_with_a_paste_is_shown_before_the_overview():
    teacher = taking_in()
    paste(teacher, write_hand_in(made_up()))
    teacher.act("write Hei, her er leveringen")
    tap(teacher, "look-at-lesson")
    assert teacher.texts("fault.results.none-found") in words(teacher)
    assert "her er leveringen" in words(teacher)
    tap(teacher, "look-at-lesson")
    assert teacher.address.page == "results"
