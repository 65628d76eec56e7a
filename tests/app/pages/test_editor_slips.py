"""A slip of the hand in the editor loses nothing."""

import pytest

from tests.app.pages.test_editor import FACES, pasted, rows, titles, write
from tests.app.pretend import actions, finish_work, opened, reloaded, tap, words


@pytest.mark.parametrize("keystrokes", [[""], ["0,5", "0,", "0", ""]], ids=["at once", "letter by letter"])
def test_undo_brings_back_a_cleared_row_and_spares_the_paste(keystrokes):
    app = pasted()
    write(app, 1, "2", "level")
    for text in keystrokes:
        write(app, 3, text)
    assert "Undo removal" in words(app)
    tap(app, "undo")
    assert rows(reloaded(app)) == [*FACES, ""]
    assert ("Undo paste" in words(app), "redo" in actions(app)) == (True, False)


def test_an_undone_paste_can_be_brought_back_after_more_typing():
    app = pasted()
    tap(app, "undo")
    write(app, 1, "y")
    assert (rows(app), "Bring back 8 rows" in words(app)) == (["y", ""], True)
    tap(app, "redo")
    assert rows(reloaded(app)) == [*FACES, "y", ""]
    tap(app, "undo")
    assert rows(app) == ["y", ""]


@pytest.mark.parametrize(
    ("field", "after", "noted"),
    [
        ("x/2y+y\n2y", ["x/2", "y+y", "2y", ""], True),
        ("y+y\n2yx/2", ["y+y", "2y", "x/2", ""], True),
        ("x/21. y+y\n2. 2y\n", ["x/2", "y+y", "2y", ""], True),
        ("y+y\t2y\nx/2", ["y+y", "2y", "x/2", ""], False),
    ],
)
def test_a_list_pasted_beside_a_card_leaves_it_whole(field, after, noted):
    app = opened("#editor")
    write(app, 1, "x/2")
    write(app, 1, "3", "level")
    write(app, 1, field)
    assert (rows(app), "kept as a card of its own" in words(app)) == (after, noted)
    assert [row.expression for row in app.page.rows.listed if row.level == "3"] == ["x/2"]
    tap(app, "undo")
    assert rows(app) == ["x/2", ""]
    tap(app, "redo")
    assert rows(app) == after


def test_decks_without_a_title_are_numbered():
    app = opened()
    for last in ("y", "2y", "3y"):
        app.go("#editor")
        finish_work(pasted([*FACES, last], app))
        tap(app, "keep")
    usual = app.texts("deck.own")
    assert titles(app) == [usual, f"{usual} 2", f"{usual} 3"]
