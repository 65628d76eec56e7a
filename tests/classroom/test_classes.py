"""A class on the teacher's device: names, deleting, backups and released results."""

import io
import json
import re

import pytest
from openpyxl import load_workbook

from builder.bench.made_up_class import CLASS, backup_of
from getsmart_app.storage.backups import read_backup
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.packing import unpack
from getsmart_core.classroom.choices import Activity
from getsmart_core.classroom.codes import write_code
from getsmart_core.classroom.hand_ins import Pupil, Work, hand_ins_in, write_hand_in
from getsmart_core.progress.summary import Count
from tests.app.pretend import PretendDevice, idle, opened, reloaded, tap, words
from tests.classroom.classroom import (
    WAR,
    WAR_LESSON,
    class_called,
    heat_rows,
    made_up,
    paste,
    tablet,
    taking_in,
    tap_on,
    visit_class,
    with_class,
)
from tests.stored.test_archive import RELEASED, everything
from tests.stored.test_stored import backed_up, restoring, visit, ways

NAMES = "Åse Gran\nEmil Hagen\nEmma Holm\nEmma Lie"


def from_table(table, *labels, right=6, asked=10, topic="terms", **changes):
    work = Work(1, {(topic, 1): Count(right, asked)} if asked else {})
    pupils = tuple(Pupil(label, seat, False, (work,)) for seat, label in enumerate(labels))
    return write_hand_in(made_up(table, pupils=pupils, **{"slips": {}, **changes}))


def totals(teacher, name="9B"):
    """By pupil, what the class's list says of their first tries."""
    page = visit_class(teacher, "pupils", name)
    return {
        who: (int(a), int(b))
        for who, a, b in re.findall(r"\d (\D+) Handed in \d+ of \d+ \w+ · (\d+) of (\d+)", page)
    }


def in_all(teacher, name="9B"):
    visit_class(teacher, "progress", name)
    return heat_rows(teacher).get(("", "All topics"), {}).get("In all")


def open_pupil(teacher, name):
    visit_class(teacher, "pupils")
    (member,) = (id for id, each in teacher.page.term.called.items() if each == name)
    tap(teacher, f"go #pupil?class={class_called(teacher, '9B')}&id={member}")
    return member


def open_rows(teacher, name="9B"):
    visit_class(teacher, "lessons", name)
    teacher.go(ways(teacher, "results")[0] + "&view=pupils")


def test_each_code_at_the_camera_gets_a_tick_and_a_sound_and_the_camera_stays_on():
    teacher = with_class(NAMES)
    tap(teacher, "camera on")
    for text, sound, present in (
        (from_table(1, "åse", "2"), "new", 2),
        (from_table(2, "emma  LIE"), "new", 3),
        (from_table(1, "åse", "2"), "known", 3),
        ("https://example.org", "wrong", 3),
    ):
        teacher.act(f"scanned {text}")
        assert f'data-chime="{sound}"' in teacher.draw()
        assert "data-scan" in teacher.draw()
        assert f"{present} of 4 have handed in" in words(teacher)
    assert "Emma Holm has not handed in Emma Lie has handed in" in words(teacher)
    tap(teacher, "look-at-lesson", "view pupils")
    assert "1 has not handed in: Emma Holm" in words(teacher)


def test_a_whole_page_from_a_school_platform():
    first, second = from_table(1, "Åse"), from_table(2, "Emil", day="2027-01-17")
    wrapped = "\n> ".join(second[at : at + 30] for at in range(0, len(second), 30))
    teacher = with_class(NAMES)
    paste(
        teacher,
        f"Gran, Åse\tLevert 15.01\t{first}\nHolm, Emma\tIkke levert\n«{wrapped}»\n{first.lower()}",
    )
    assert "2 new hand-ins 1 was handed in already" in words(teacher)
    assert "2 of 4 have handed in" in words(teacher)
    assert "15/01/2027–17/01/2027 · War 2 tables · 2 of 4" in visit_class(teacher, "lessons")


def test_an_unknown_name_is_asked_about_once_and_a_wrong_answer_can_be_undone():
    teacher = with_class(NAMES)
    paste(teacher, from_table(1, "Emill"))
    assert "Who is “Emill”?" in words(teacher)
    teacher.act(f"name-is emill {teacher.page.school_class.pupils[0].id}")
    paste(teacher, from_table(2, " EMILL", day="2027-01-25"))
    assert "Who is" not in words(teacher)
    assert totals(reloaded(teacher)) == {"Åse Gran": (12, 20)}
    visit_class(teacher, "pupils")
    tap(teacher, "fold answers", "name-is emill")
    tap_on(teacher, "Emil Hagen")
    assert totals(teacher) == {"Emil Hagen": (12, 20)}


def test_the_list_can_be_made_of_the_names_in_the_hand_ins():
    teacher = taking_in()
    paste(teacher, from_table(1, "Åse", "Emil") + from_table(2, "emil ", ""))
    assert "Who is" not in visit_class(teacher, "pupils")
    tap_on(teacher, "Use the 2 names")
    assert totals(teacher) == {"Emil": (12, 20), "Åse": (6, 10)}


def test_a_newcomer_joins_the_list_and_a_guest_counts_only_for_the_class():
    teacher = with_class(NAMES)
    paste(teacher, from_table(1, "Kim", "Vikar"))
    tap(teacher, "name-is-new kim")
    teacher.act("name-is vikar -")
    assert "Who is" not in words(teacher)
    assert (totals(teacher), in_all(teacher)) == ({"Kim": (6, 10)}, (12, 20))


def test_two_who_use_one_name_in_a_lesson_are_each_asked_about():
    teacher = with_class(NAMES)
    paste(teacher, from_table(1, "Emma", "Åse", right=1))
    tap_on(teacher, "Emma Holm")
    paste(teacher, from_table(2, "Emma", "Emil", right=2))
    assert "sat with Åse · the name may be several" in words(teacher)
    holm, lie = (each.id for each in teacher.page.school_class.pupils[2:])
    tap(teacher, f"name-is @1:0:emma {holm}", f"name-is @2:0:emma {lie}")
    assert [totals(teacher)[name] for name in ("Emma Holm", "Emma Lie")] == [(1, 10), (2, 10)]


@pytest.mark.parametrize(
    ("first", "later"), [(["Emma"], ["Emma H", "Emma"]), (["Emma (1)", "Emma (2)"], ["Emma (1)", "Emma (2)"])]
)
def test_one_emma_is_never_given_the_others_work(first, later):
    teacher = with_class(NAMES)
    paste(teacher, from_table(1, *first))
    for member in teacher.page.school_class.pupils[2 : 2 + len(first)]:
        tap(teacher, f"name-is {teacher.page.term.doubtful[0].asked} {member.id}")
    assert "Who is" not in words(teacher)
    paste(teacher, from_table(2, *later, day="2027-02-01"))
    assert f"Who is “{later[1]}”?" in words(teacher)
    assert totals(teacher)["Emma Holm"][1] == (20 if "Emma H" in later else 10)


def test_a_paste_is_taken_back_or_turned_round_in_one_tap():
    visit_class(teacher := with_class("Kari"), "pupils")
    teacher.act("write Nes Vik\tAnne\nGran\tÅse Marie\nHagen\tEmil")
    tap(teacher, "add-pupils", "take-back-list")
    assert [*teacher.page.term.called.values()] == ["Kari"]
    tap(teacher, "add-pupils", "last-name-first")
    assert [*reloaded(teacher).page.term.called.values()] == [
        *("Kari", "Anne Nes Vik", "Åse Marie Gran", "Emil Hagen")
    ]


def test_pupils_who_began_anew_by_mistake_are_still_two_pupils():
    teacher = with_class(NAMES)
    paste(teacher, from_table(1, "Åse", "Emil") + from_table(2, "1", "emil hagen"))
    tap(teacher, "look-at-lesson")
    assert "2 pupils · 24 of 40" in words(teacher)
    assert "Åse Gran Handed in 1 of 1 lesson · 12 of 20" in visit_class(teacher, "pupils")


def test_one_pupil_who_is_twice_on_the_list_is_merged_and_renamed_and_keeps_everything():
    teacher = with_class("Åse Gran\nAase")
    paste(teacher, from_table(1, "Åse") + from_table(2, "aase") + from_table(3, "2"))
    kept = open_pupil(teacher, "Åse Gran")
    open_pupil(teacher, "Aase")
    teacher.act(f"same-as {kept}")
    tap(teacher, "agree", "fold pupil")
    teacher.act("write Alex Gran")
    tap(teacher, "rename-pupil")
    assert totals(teacher) == {"Alex Gran": (18, 30)}
    assert "Who is" not in words(teacher)


def test_a_lesson_on_paper_is_never_shown_as_all_right():
    code = write_code(WAR_LESSON._replace(activities=(Activity("war", "grey", WAR | {"check": "paper"}),)))
    teacher = with_class(NAMES)
    paste(teacher, from_table(1, "Åse", asked=0, code=code, missed={}, throws={}, confused={}))
    tap(teacher, "look-at-lesson")
    assert "1 table worked on paper" in words(teacher)
    assert "cannot say what to reteach" in words(teacher)
    assert teacher.texts("overview.no-cards") not in words(teacher)
    assert "1 lesson had work on paper" in visit_class(teacher)
    assert "No topic stands out" not in words(teacher)
    assert "On paper" in visit_class(teacher, "lessons")


def test_the_teacher_is_told_where_the_key_was_opened():
    teacher = with_class(NAMES)
    paste(teacher, from_table(1, "Åse") + from_table(2, "Emil", key_opened=True))
    tap(teacher, "look-at-lesson")
    assert "The answer key was opened at 1 table" in words(teacher)
    tap(teacher, "view pupils")
    assert re.findall(r"(Åse Gran|Emil Hagen|Key opened)", words(teacher)) == [
        "Åse Gran",
        "Emil Hagen",
        "Key opened",
    ]
    assert "The answer key was opened in 1 lesson" in visit_class(teacher)


def test_a_class_is_renamed_and_moved_up_a_year_with_all_that_it_has():
    teacher = with_class(NAMES, with_class("Kari", name="8A"))
    paste(teacher, from_table(1, "Åse"))
    visit_class(teacher, "manage")
    teacher.act("write 8 a")
    tap(teacher, "rename-class 8 a")
    assert "You already have a class called 8 a" in words(teacher)
    tap_on(teacher, "New school year: move up to 10B")
    assert totals(teacher, "10B") == {"Åse Gran": (6, 10)}
    assert in_all(taking_in(teacher, "9B")) is None


def all_that_is_stored(device):
    """With hand-ins read, and the archive's labels unpacked."""
    texts = [*everything(device).values(), *map(unpack, map(device.archive.packed, device.archive.keys("")))]
    labels = json.dumps(device.archive.labels("", 0))
    found = [each for text in texts for each in hand_ins_in(text)]
    return " ".join([*texts, *map(repr, found), *map(unpack, re.findall('"([^"]*)"', labels))]).casefold()


@pytest.fixture
def archived():
    """A class whose results are in the archive, each with a damaged copy beside it."""
    teacher = with_class("Kari", name="8A")
    paste(teacher, from_table(9, "Kari"))
    with_class(NAMES, teacher)
    paste(teacher, from_table(1, "Åse", "Emil") + from_table(2, "Graan", day="2027-02-01"))
    tap_on(teacher, "Åse Gran")
    damaged = {key: text[:-1] for key, text in read_backup(backed_up(teacher.device))}
    restoring(json.dumps({"format": 1, "backup": damaged}).encode(), app=teacher)
    assert all(word in all_that_is_stored(idle(teacher).device) for word in ("åse", "graan", "emil"))
    return teacher


def test_a_deleted_pupil_is_gone_from_the_device_and_the_others_keep_theirs(archived):
    member = open_pupil(archived, "Åse Gran")
    tap(archived, "fold pupil", f"delete {member}", "agree")
    assert not re.search(r"åse|\bgraa?n\b|\\u00c5se", all_that_is_stored(idle(archived).device))
    assert (totals(archived), in_all(archived)) == ({"Emil Hagen": (6, 10)}, (6, 10))


def test_a_deleted_class_is_gone_from_the_device_and_no_other(archived):
    visit_class(archived, "manage")
    tap(archived, f"delete {class_called(archived, '9B')}", "agree")
    assert not re.search(r'åse|\bemil\b|graan|"9b"', all_that_is_stored(idle(archived).device))
    assert totals(archived, "8A") == {"Kari": (6, 10)}


def test_backups_merge_two_devices_lists_answers_and_hand_ins():
    school = with_class(NAMES)
    home = restoring(backed_up(school.device), tablet())
    for teacher, text in ((school, from_table(1, "Kim", "Emill")), (home, from_table(2, "Alex", "Åse"))):
        paste(taking_in(teacher), text)
        tap(teacher, "name-is-new kim" if teacher is school else "name-is-new alex")
    tap_on(school, "Emil Hagen")
    for ours, theirs in ((home, school), (school, home)):
        restoring(backed_up(theirs.device), app=ours)
        assert totals(ours) == dict.fromkeys(("Åse Gran", "Emil Hagen", "Kim", "Alex"), (6, 10))
        assert [each.number for each in ours.page.school_class.pupils] == [1, 2, 3, 4, 5, 6]


def test_released_results_join_the_new_pages_and_keep_their_addresses():
    ((key, entry),) = ((key, json.loads(text)) for key, text in RELEASED.items() if ":results:" in key)
    (hand_in,) = hand_ins_in(entry["hand_ins"])
    right, asked = (sum(each) for each in zip(*(pupil.first_try for pupil in hand_in.pupils), strict=True))
    teacher, address = opened("", PretendDevice(dict(RELEASED))), f"#results?id={key.split(':')[2]}"
    assert asked
    assert in_all(teacher) == (right, asked)
    visit_class(teacher, "pupils")
    with_class("Åse", teacher)
    open_rows(teacher)
    tap(teacher, f"edit-table {hand_in.table}")
    teacher.act(f"name-is @{hand_in.table}:0: {teacher.page.school_class.pupils[0].id}")
    assert totals(teacher) == {"Åse": hand_in.pupils[0].first_try}
    visit_class(teacher, "manage")
    tap_on(teacher, "New school year")
    assert teacher.device.storage[key] == RELEASED[key]
    for view, said in (
        ("overview", "1 table"),
        ("pupils", "Åse"),
        ("take-in", "1 table has"),
    ):
        visit(teacher, f"{address}&view={view}")
        assert "10B" in words(teacher)
        assert said in words(teacher)
    paste(teacher, entry["hand_ins"] + from_table(5, "Kim", day=entry["day"]))
    assert "1 was handed in already 1 new" in words(teacher)
    assert next(iter(teacher.results.load(key.split(":")[2]).hand_ins.values())) == hand_in


def test_names_and_titles_stay_text_and_the_pages_for_the_projector_have_no_names():
    name, topic = "=1+1<img onerror=a>", "<script>@x"
    teacher = with_class(f"{name}\nÅse", name="<b>9B")
    paste(teacher, from_table(1, name, "Aase<img>", topic=topic, right=1))
    pages = {"take-in": teacher.draw()}
    for action in ("look-at-lesson", "view pupils"):
        tap(teacher, action)
        pages[action] = teacher.draw()
    for view in ("progress", "lessons", "pupils", "manage"):
        visit_class(teacher, view, "<b>9B")
        pages[view] = teacher.draw()
    tap(teacher, "download")
    teacher.go(f"#pupil?class={class_called(teacher, '<b>9B')}")
    pages["sheets"] = teacher.draw()
    assert not re.search("<(img|script|b>9B)", "".join(pages.values()))
    assert [page for page, html in pages.items() if re.search("onerror|Aase|Åse", html)] == [
        *("take-in", "view pupils", "pupils", "sheets")
    ]
    (book,) = teacher.device.downloads.values()
    cells = [cell for sheet in load_workbook(io.BytesIO(book)) for row in sheet for cell in row]
    assert {(cell.value, cell.data_type) for cell in cells} >= {(name, "s"), (topic, "s")}
    assert "f" not in {cell.data_type for cell in cells}


def test_a_long_term_is_paged_and_still_adds_up_and_no_hand_in_is_read_for_it(monkeypatch):
    teacher = idle(restoring(backup_of(36).encode()))
    teacher = opened("#about", teacher.device.another_tab())
    read, packed = [], teacher.device.archive.packed
    monkeypatch.setattr(teacher.device.archive, "packed", lambda key: read.append(key) or packed(key))
    assert SavedClasses(teacher.store).all() == {CLASS.id: CLASS}
    visit_class(teacher)
    for turn in ("Earlier", "Later"):
        *rows, bottom = heat_rows(teacher).values()
        assert len(bottom) == 14
        assert bottom["In all"][1] == 36 * 30 * 28
        for part in (0, 1):
            assert all(2 * row["In all"][part] == sum(cell[part] for cell in row.values()) for row in rows)
            assert all(
                bottom[week][part] == sum(row[week][part] for row in rows if week in row) for week in bottom
            )
        tap_on(teacher, turn)
    assert read == []
