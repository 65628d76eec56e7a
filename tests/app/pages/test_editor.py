import io
import json
from base64 import b64encode
from dataclasses import replace
from html import unescape
from re import findall

import pytest
from openpyxl import load_workbook

from getsmart_core.decks.builtin import BUILT_IN, built_in_text
from getsmart_core.decks.drafts import DraftRow, deck_text, rows_of
from getsmart_core.decks.reading.files import read_deck
from getsmart_text.catalogues import load_texts
from getsmart_text.prose import told
from tests.app.pretend import actions, cards, finish_work, opened, reloaded, tap, words
from tests.decks.workbooks import workbook

FACES = ["x + x", "2x", "0,5x", "x/2", "x · x", "x²", "-x+3", "3 − x"]


def fields(app):
    """Each row's action and text, as they stand on the screen."""
    found = findall(r'(?s)<textarea[^>]*data-input="([^"]*)"[^>]*>(.*?)</textarea>', app.draw())
    return [(action, unescape(text)) for action, text in found]


def rows(app):
    return [text for _, text in fields(app)]


def write(app, number, text, column="expression"):
    action = fields(app)[number - 1][0].replace("expression", column)
    assert f'data-input="{action}"' in app.draw()
    app.act(f"{action} {text}")


def pasted(faces=FACES, app=None):
    app = app or opened("#editor")
    write(app, len(rows(app)), "\n".join(faces))
    return app


def kept(faces=FACES, title="Week 3"):
    app = pasted(faces)
    app.act(f"write {title}")
    finish_work(app)
    tap(app, "keep")
    return app


def open_file(app, content, name="cards.csv"):
    app.act(f"file {b64encode(content).decode()} {name}")
    finish_work(app)


def titles(app):
    return [deck.title for deck in app.decks.own().values()]


def test_cards_show_at_once_and_groups_when_the_worker_has_answered():
    app = pasted([*FACES, "y"])
    assert (rows(app), len(cards(app))) == ([*FACES, "y", ""], 9)
    assert "keep" not in actions(app)
    finish_work(app)
    assert "1 card without a partner" in words(app)
    assert "4 groups of equal cards" in words(app)
    assert app.texts("editor.not-for", games=app.texts("game.function-war")) in words(app)
    assert app.texts("fault.needs-functions") in words(app)


def test_a_kept_deck_is_played_without_the_worker():
    app = reloaded(kept())
    (name,) = app.decks.own()
    tap(app, f"go #setup?game=war&deck={name}", "start")
    assert (app.live.match.table.deck.text, app.device.work) == (app.decks.text_of(name), None)


@pytest.mark.parametrize(
    ("typed", "readings"),
    [("1/2x", ["(1/2)x", "1/(2x)"]), ("y = 1/2x + 1", ["y = (1/2)x + 1", "y = 1/(2x) + 1"])],
)
def test_an_ambiguous_row_offers_its_readings(typed, readings):
    app = pasted(["2x", typed])
    offered = [action for action in actions(app) if action.startswith("reading ")]
    assert [action.split(" ", 2)[2] for action in offered] == readings
    assert "1 row needs fixing: Row 2" in words(app)
    tap(app, offered[0])
    assert rows(app) == ["2x", readings[0], ""]
    assert "aria-invalid" not in app.draw()


def test_a_half_typed_row_is_not_scolded_until_it_is_left():
    app = opened("#editor")
    write(app, 1, "2(x +")
    assert "aria-invalid" not in app.draw()
    write(app, 2, "x")
    assert "aria-invalid" in app.draw()


def test_enter_moves_the_field_on_to_a_new_row_and_a_minus_is_no_bullet():
    app = opened("#editor")
    write(app, 1, "- x")
    field = fields(app)[0][0]
    write(app, 1, "- x\n")
    assert (rows(app), fields(app)[1][0]) == (["- x", ""], field)


def test_a_paste_that_is_no_table_is_kept_line_by_line():
    app = pasted(['"x', "y"])
    assert rows(app) == ['"x', "y", ""]


def test_a_paste_of_too_many_rows_is_kept_and_said_to_be_too_many():
    faces = [f"x + {n}" for n in range(250)]
    app = pasted(faces)
    assert rows(reloaded(app)) == [*faces, ""]
    assert "at most 52 cards" in words(app)


def test_a_paste_past_the_limit_on_rows_stays_in_its_field_to_be_cut_down():
    faces = [f"x + {n}" for n in range(600)]
    app = pasted(faces)
    assert "More than 500 rows were pasted" in words(app)
    assert rows(reloaded(app)) == ["\n".join(faces), ""]
    write(app, 1, "\n".join(faces[:9]))
    assert rows(app) == [*faces[:9], ""]


def test_typed_rows_that_look_like_a_list_are_saved_and_opened_as_they_are():
    app, faces = opened("#editor"), [f"– {n}x" for n in range(2, 10)]
    for number, face in enumerate(faces, 1):
        write(app, number, face)
    finish_work(app)
    tap(app, "keep")
    assert [card.text for card in app.decks.named(*app.decks.own()).cards] == faces
    assert rows(reloaded(app)) == [*faces, ""]


def test_a_paste_says_how_its_marks_were_read():
    app = pasted(["– x + x", "– 2x"])
    assert rows(app) == ["x + x", "2x", ""]
    assert "“– x + x” is read as “x + x”" in words(app)


def test_a_comma_in_doubt_is_never_guessed():
    app = pasted(["x+1", "1,2x", "x,y"])
    assert rows(app)[1] == "1,2x"
    assert "decimal comma" in words(reloaded(app))


def test_levels_graphs_and_tables_are_chosen_by_row():
    app = pasted([f"y = {n}x" for n in range(8)])
    write(app, 1, "graph", "show")
    write(app, 2, "table", "show")
    write(app, 2, "3", "level")
    finish_work(app)
    assert "keep" not in actions(app), "that was the answer about an older text"
    finish_work(app)
    tap(app, "keep")
    deck = app.decks.named(*app.decks.own())
    assert [(card.show, card.level) for card in deck.cards[:3]] == [
        ("graph", 1),
        ("table", 3),
        ("formula", 1),
    ]


def test_a_fault_that_only_sympy_finds_marks_its_row():
    app = pasted([f"y = {n}x" for n in range(8)])
    write(app, 1, "")
    write(app, 9, "y = |x + 10^6|")
    finish_work(app)
    finish_work(app)
    assert ("1 row needs fixing: Row 9" in words(app), app.device.work) == (True, None)


@pytest.mark.parametrize("stop", ["cancel", "work failed no memory"])
def test_a_check_that_stops_loses_nothing_and_can_be_run_again(stop):
    app = pasted()
    app.act(stop)
    assert rows(app) == rows(reloaded(app)) == [*FACES, ""]
    app.device.work = None
    tap(app, "check")
    finish_work(app)
    assert "keep" in actions(app)


def test_a_draft_waits_in_the_list():
    app = pasted(["x2", "<img onerror=x>"])
    address = app.device.address
    assert "<img" not in app.draw()
    tap(app, "go #decks")
    assert "<img" not in app.draw()
    tap(app, f"go {address}")
    assert rows(app) == ["x2", "<img onerror=x>", ""]


def test_a_removed_row_can_be_put_back():
    app = pasted()
    tap(app, fields(app)[0][0].replace("cell expression", "remove"))
    assert rows(app) == [*FACES[1:], ""]
    tap(app, "undo")
    assert rows(reloaded(app)) == [*FACES, ""]


def test_a_file_replaces_nothing():
    app = pasted(["a", "b"])
    first = app.device.address
    open_file(app, workbook(["c", "d"]))
    tap(app, "place here")
    open_file(app, b"e\nf", "Week 4.txt")
    tap(app, "place apart")
    assert (rows(reloaded(app)), 'value="Week 4"' in app.draw()) == (["e", "f", ""], True)
    assert rows(opened(first, app.device)) == ["a", "b", "c", "d", ""]


@pytest.mark.parametrize(
    ("content", "said"),
    [(None, "larger than 2 MB"), (b"", "no cards"), (b"PK\x03\x04", "damaged"), (b"x\n" * 300, "at most 52")],
)
def test_a_bad_file_changes_nothing(content, said):
    app = pasted(["a", "b"])
    before = dict(app.device.storage)
    if content is None:
        app.act("file too-large big.xlsx")
    else:
        open_file(app, content)
    assert said in words(app)
    assert (rows(app), app.device.storage) == (["a", "b", ""], before)


@pytest.mark.parametrize("language", ["nb", "en"])
def test_an_export_stays_text_and_imports_unchanged(language):
    table = [
        "uttrykk;nivå;vis;farge;verdi;tema",
        "=1+1;2;graf;♥;ess;=A1",
        "-x+3;7;;;10;'",
        '"1/2;""";;;;;Brøk',
        "0,5",
    ]
    app = pasted(table, opened("#editor", language=language))
    tap(app, "export")
    (text,) = app.device.downloads.values()
    assert text.startswith("\ufeff")
    assert [line.split(";")[0] for line in text.splitlines()[1:3]] == ["'=1+1", "'-x+3"]
    again = opened("#editor")
    open_file(again, text.encode())
    assert again.page.rows.listed == app.page.rows.listed
    assert again.page.rows.listed[0] == DraftRow("=1+1", "2", "graph", "hearts", "A", "=A1")


def test_an_export_for_excel_needs_no_apostrophes_and_imports_unchanged():
    faces = ["-x+3", "3-x", "1/2", "0,5", "x+x", "2x", "x*x", "x^2"]
    app = pasted(faces)
    finish_work(app)
    tap(app, "keep")
    name, kept = app.page.name, app.page.rows.listed
    app.go("#decks")
    tap(app, f"export-deck {name} yes")
    (file,) = app.device.downloads.values()
    assert [cell.value for cell in load_workbook(io.BytesIO(file)).active["A"][1:]] == faces
    again = opened("#editor")
    open_file(again, file)
    assert again.page.rows.listed == kept


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_copy_of_a_built_in_deck_has_the_same_cards(name):
    copy = deck_text(opened(f"#editor?deck={name}").page.rows.listed)
    entries, notes = read_deck(built_in_text(name))
    in_english = [replace(entry, prose=told(load_texts("en"), entry.prose)) for entry in entries]
    assert read_deck(copy) == (in_english, notes)


def test_a_deck_that_was_only_passed_along_outlives_a_reload():
    app = opened()
    app.go(f"#editor?deck={app.decks.name_of(chr(10).join(FACES))}")
    assert rows(reloaded(app)) == [*FACES, ""]


def test_changes_reach_a_kept_deck_only_when_they_are_saved():
    app = kept()
    write(app, 1, "3x − x")
    app = reloaded(app)
    assert rows_of(app.decks.text_of(*app.decks.own()))[0][0].expression == "x + x"
    finish_work(app)
    tap(app, "keep")
    assert rows_of(app.decks.text_of(*app.decks.own()))[0][0].expression == "3x − x"
    assert sorted(key.split(":")[1] for key in app.device.storage) == ["compiled", "deck"]


def test_a_copy_never_takes_the_place_of_its_original():
    app = kept()
    tap(app, "go #decks", f"copy-deck {next(iter(app.decks.own()))}")
    finish_work(app)
    assert "already saved exactly these cards as “Week 3”" in words(app)
    assert ("keep" in actions(app), "ready to" in words(app)) == (False, False)
    app.act("keep")
    assert titles(app) == ["Week 3"]
    write(app, 9, "y")
    finish_work(app)
    tap(app, "keep")
    assert titles(app) == ["Copy of Week 3", "Week 3"]


def test_a_deck_is_deleted_only_after_asking():
    app = kept(title="<img onerror=x>")
    (name,) = app.decks.own()
    tap(app, "go #decks", f"export-deck {name}")
    assert list(app.device.downloads) == ["img onerror=x.csv"]
    tap(app, f"delete {name}", "decline", f"delete {name}")
    assert ("<img" in app.draw(), "Delete “<img onerror=x>”?" in words(app)) == (False, True)
    assert name in app.decks.own()
    tap(app, "agree")
    assert app.device.storage == {}


@pytest.mark.parametrize(
    ("begin", "loss", "left"), [(pasted, "The draft has 9 rows", []), (kept, "The deck stays", ["Week 3"])]
)
def test_a_draft_is_discarded_only_after_saying_what_will_go(begin, loss, left):
    app = begin()
    write(app, 9, "y")
    name = app.page.name
    tap(app, "go #decks", f"discard {name}", f"discard {name}")
    assert (loss in words(app), "Drafts" in words(app)) == (True, True)
    tap(app, "agree")
    assert ("Drafts" in words(app), titles(app)) == (False, left)


def test_full_storage_is_told_and_loses_nothing():
    app = kept()
    app.device.full = True
    write(app, 9, "y")
    assert "cannot store anything" in words(app)
    finish_work(app)
    tap(app, "keep")
    assert (rows(app), titles(app)) == ([*FACES, "y", ""], ["Week 3"])


@pytest.mark.parametrize("entry", ["{", json.dumps({"format": 1, "title": "a", "rows": [1]})])
def test_an_unreadable_draft_is_left_alone(entry):
    app = opened("#decks")
    app.device.storage["getsmart:draft:draft-1"] = entry
    assert "Drafts" not in words(app)
    assert app.device.storage == {"getsmart:draft:draft-1": entry}


def test_a_deck_from_the_maker_is_saved_without_being_checked_again():
    app = opened("#maker")
    app.act("write 42")
    tap(app, "make")
    finish_work(app)
    assert (len(rows(app)), app.device.work) == (53, None)
    tap(app, "keep")
    assert titles(app) == ["Adding and subtracting terms etc. · Medium · 42"]
