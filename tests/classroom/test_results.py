"""The teacher's results: taking hand-ins, the overview, and the pupils' rows."""

import csv
import io
from datetime import datetime

import pytest
from openpyxl import load_workbook

from getsmart_app.pages.progress.days import as_date
from getsmart_app.pages.teacher.downloads import workbook
from getsmart_app.storage.decks import OwnDeck
from getsmart_core.cards.question import Throw
from getsmart_core.classroom.hand_ins import CARDS, SLIPS, fingerprint, write_hand_in
from getsmart_core.classroom.overview import overview
from getsmart_core.play.registry import GAMES
from tests.app.pretend import actions, cards, finish_work, opened, reloaded, tap, words
from tests.classroom.classroom import (
    code_on,
    hand_in,
    handed_out,
    joined,
    made_up,
    paste,
    play,
    pupil_with,
    tablet,
    taking_in,
)
from tests.sample_decks import AWKWARD, built_in, compiled


def with_results(*hand_ins):
    teacher = taking_in()
    paste(teacher, "\n".join(map(write_hand_in, hand_ins)))
    tap(teacher, "look-at-lesson")
    return teacher


def test_the_overview_ranks_by_tables_and_then_by_misses():
    deck = built_in("grey")
    hand_ins = [
        made_up(1, missed={"AH": 30, "2H": 1, "3H": 1}, slips={"zero-power": 9}, confused={("AH", "2H"): 5}),
        made_up(2, missed={"2H": 1, "3H": 2, "4H": 1}, throws={"3H": Throw(2, 5)}),
        made_up(3, missed={"KS": 99}, deck="0123456789"),
        made_up(4, missed={}),
    ]
    found = overview(hand_ins, {fingerprint(deck.text): deck})
    assert (found.tables, found.pupils, found.right, found.asked) == (4, 8, 64, 76)
    assert [(each.card.code, each.throw, each.tables, each.times) for each in found.reteach] == [
        ("3H", Throw(2, 5), 2, 3),
        ("2H", None, 2, 2),
        ("AH", None, 1, 30),
    ]
    assert found.slips == [("negative-power", 3, 9), ("zero-power", 1, 9)]
    pairs = [(a.code, b.code, tables, times) for (a, b), tables, times in found.pairs]
    assert pairs == [("3S", "10H", 2, 2), ("AH", "2H", 1, 5)]


@pytest.mark.parametrize("game", GAMES)
def test_the_cards_that_a_table_missed_reach_the_overview(game):
    teacher = handed_out(f"game={game}&time=none")
    pupil = joined(code_on(teacher))
    tap(pupil, "start")
    wrong = {code for each in play(pupil, 150).answers if not each.right for code in each.cards}
    paste(taking_in(teacher), hand_in(pupil))
    tap(teacher, "look-at-lesson")
    assert cards(teacher)
    assert {*cards(teacher)} <= wrong


@pytest.mark.parametrize(
    "deck", [built_in("grey").text, built_in("purple").text, AWKWARD["irrational"]], ids=len
)
def test_any_card_and_any_slip_can_be_shown(deck):
    teacher = taking_in()
    teacher.decks.keep(OwnDeck("", deck))
    codes = [card.code for card in compiled(deck).cards]
    for at in range(0, len(codes), 3):
        missed = dict.fromkeys(codes[at : at + 3], 1)
        throws, slips = dict.fromkeys(missed, Throw(0, 0)), dict.fromkeys([*SLIPS][at // 3 :][:5], 1)
        each = made_up(
            made=at, deck=fingerprint(deck), missed=missed, throws=throws, slips=slips, confused={}
        )
        paste(taking_in(teacher), write_hand_in(each))
        tap(teacher, "look-at-lesson")
        if teacher.device.work:
            finish_work(teacher)
        assert cards(teacher) == [*missed]


def test_only_the_second_page_has_names_and_every_page_says_where_results_come_from():
    teacher = with_results(made_up())
    for view, named in (("overview", False), ("pupils", True)):
        tap(teacher, f"view {view}")
        assert ("Åse" in teacher.draw()) == named
        assert "self-reported" in words(teacher)
    assert "Åse 1 War Practice Yes 2 7 10 1" in words(teacher)


def test_a_later_hand_in_replaces_the_earlier_whichever_comes_first():
    earlier, later = made_up(missed={"AH": 1}), made_up(made=1_800_000_001, missed={"2H": 1})
    for order, news in (((earlier, later), "1 replaced"), ((later, earlier), "1 was handed in already")):
        teacher = taking_in()
        for each in order:
            teacher.act(f"scanned {write_hand_in(each)}")
        assert f"1 table has handed in {news}" in words(teacher)
        tap(teacher, "look-at-lesson")
        assert cards(reloaded(teacher))[0] == "2H"


def test_a_damaged_hand_in_is_told_of_and_the_rest_are_taken():
    teacher = taking_in()
    stored, cut = dict(teacher.device.storage), write_hand_in(made_up(2))[:-9]
    for text, message in (
        (cut, "1 hand-in is damaged"),
        ("hei", "No hand-in"),
        ("x" * 2_000_001, "too long"),
    ):
        paste(teacher, text)
        assert message in words(teacher)
        assert teacher.device.storage == stored
    paste(teacher, f"{cut} {write_hand_in(made_up())}")
    assert "1 table has handed in 1 new hand-in 1 hand-in is damaged" in words(teacher)
    assert cut in teacher.draw()


def test_hand_ins_that_could_not_be_stored_are_marked_and_the_text_stays():
    teacher = taking_in()
    teacher.device.full = True
    paste(teacher, text := write_hand_in(made_up()))
    assert "1 table has handed in The device could not save" in words(teacher)
    assert text in teacher.draw()


def test_two_tabs_lose_none_of_each_others():
    teacher = taking_in()
    other = reloaded(teacher)
    paste(teacher, write_hand_in(made_up(1)))
    paste(other, write_hand_in(made_up(2)))
    assert "2 tables have handed in" in words(other)


def test_a_second_tap_on_the_button_leaves_the_news_of_the_first():
    teacher = taking_in()
    paste(teacher, write_hand_in(made_up(1)))
    said = words(teacher)
    teacher.act("take")
    assert (words(teacher), "take" in actions(teacher)) == (said, False)
    assert "1 new hand-in" in said


def test_a_hand_in_or_a_whole_lesson_can_be_deleted():
    teacher = with_results(made_up(1), made_up(2), made_up(3))
    tap(teacher, "view pupils", "edit-table 1", "remove 1", "decline", "edit-table 2", "remove 2")
    assert "Delete the hand-in from table 2?" in words(teacher)
    tap(teacher, "agree", "edit-table all", "remove all")
    assert "Delete the results of 9B, 15/01/2027? 2 hand-ins will be gone" in words(teacher)
    assert any("GETSMART" in entry for entry in teacher.device.storage.values())
    tap(teacher, "agree")
    assert not any("GETSMART" in entry for entry in teacher.device.storage.values())


def test_results_that_cannot_be_read_are_left_alone():
    teacher = with_results(made_up())
    [(key, entry)] = (each for each in teacher.device.storage.items() if ":results:" in each[0])
    teacher.device.storage[key] = damaged = entry.replace("GETSMART2", "GETSMART3")
    assert "newer version" in words(reloaded(teacher))
    teacher = opened("#results", teacher.device)
    assert "The results of 1 day are damaged or from a newer version" in words(teacher)
    paste(taking_in(teacher), write_hand_in(made_up(2)))
    assert "1 new hand-in" in words(teacher)
    assert teacher.device.storage[key] == damaged


def test_the_spreadsheet_keeps_names_as_text():
    names = ("=1+1", "-x+3", "<img onerror=a>", 'Å;"se')
    teacher = with_results(made_up(pupils=tuple(pupil_with(name) for name in names)))
    tap(teacher, "view pupils", "export")
    assert "<img" not in teacher.draw()
    text = teacher.device.downloads["getsmart-9B-2027-01-15.csv"]
    assert text.startswith("\ufeffClass;Date;Pupil;")
    rows = [*csv.DictReader(io.StringIO(text), delimiter=";")]
    assert [row["Pupil"] for row in rows] == ["'=1+1", "'-x+3", *names[2:]]
    assert (rows[0]["Mode"], rows[0]["Solutions seen"], rows[0]["Source"]) == (
        "Practice",
        "1",
        "Self-reported",
    )


def test_the_csv_has_plain_dates():
    teacher = with_results(made_up())
    tap(teacher, "view pupils", "export")
    (text,) = teacher.device.downloads.values()
    assert text.splitlines()[1].startswith("9B;2027-01-15;")


def test_in_the_workbook_text_is_text_and_dates_and_numbers_are_plain():
    names = ("10.1", "07", "=1+1", "#N/A")
    teacher = with_results(made_up(pupils=tuple(pupil_with(name) for name in names)))
    tap(teacher, "view pupils", "export yes")
    sheet = load_workbook(io.BytesIO(teacher.device.downloads["getsmart-9B-2027-01-15.xlsx"])).active
    columns = {heading.value: cells for heading, *cells in sheet.columns}
    assert [(cell.value, cell.data_type) for cell in columns["Pupil"]] == [(name, "s") for name in names]
    assert {(cell.value, cell.is_date) for cell in columns["Date"]} == {(datetime(2027, 1, 15), True)}
    assert {cell.value for cell in columns["Solutions seen"]} == {1}


def test_a_workbook_takes_what_is_no_date_and_what_xml_cannot_hold():
    sheet = load_workbook(io.BytesIO(workbook({"a": [[as_date("2027-02-31"), "9\x07B\uffff"]]}))).active
    assert list(sheet.values) == [("2027-02-31", "9B")]


def test_a_deck_outlives_the_shelf_and_reaches_another_device_by_its_link():
    text = AWKWARD["eight cards"]
    teacher = opened(device=tablet())
    teacher.decks.keep(OwnDeck("Uke 12", text))
    link = handed_out(f"game=sort&deck={(name := teacher.decks.name_of(text))}", teacher).device.copied
    teacher.decks.forget(name)
    code = compiled(text).cards[0].code
    missed = write_hand_in(made_up(deck=fingerprint(text), missed=dict.fromkeys(CARDS, 1) | {code: 5}))

    teacher, at_home = opened(device=teacher.device), opened(device=tablet())
    for app in (teacher, at_home):
        paste(taking_in(app), missed)
        tap(app, "look-at-lesson")
    assert "not on this device" in words(at_home)
    paste(taking_in(at_home), link)
    for app in (teacher, at_home):
        finish_work(app)
        assert cards(app)[0] == code
