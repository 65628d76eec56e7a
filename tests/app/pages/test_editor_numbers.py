"""A deck of numbers in the editor."""

from hashlib import sha256
from re import findall

from getsmart_app.storage.decks import COMPILED
from getsmart_app.storage.drafts import DRAFTS, Draft
from getsmart_core.cards.card import Show
from getsmart_core.decks.drafts import DraftRow
from getsmart_core.decks.stored import deck_hash
from tests.app.pages.test_editor import kept, open_file, pasted, rows, write
from tests.app.pretend import finish_work, opened, reloaded, tap, words

SUMS = ["1/2 + 1/4", "-3+5", "−7", "2pi", "25 %", "1 1/2", "20 % av 50", "3E-4"]


def choices(app, column):
    selects = findall(rf'(?s)<select[^>]*id="{column}-.*?</select>', app.draw())
    return [" ".join(findall(r'value="([^"]*)"', select)) for select in selects]


def saved(app):
    (name,) = app.decks.own()
    return app.decks.named(name)


def test_a_row_offers_the_faces_that_suit_it_and_keeps_the_one_chosen():
    app = pasted(SUMS)
    assert choices(app, "show")[:3] == [*["formula picture line text"] * 2, "formula line text"]
    assert "formula text" not in choices(app, "show"), "2π has no drawing, so its choice is in the fold"
    finish_work(app)
    write(app, 1, "picture", "show")
    finish_work(app)
    tap(app, "keep")
    assert (saved(app).kind.dice, saved(app).cards[0].show) == ("", Show.PICTURE)


def test_a_saved_deck_has_pi_and_standard_form_as_they_were_meant():
    app = kept(SUMS)
    assert [saved(app).cards[place].written for place in (3, 7)] == ["2π", "3 · 10⁻⁴"]
    assert app.texts("editor.kept", count=8) in words(app)


def test_a_row_with_a_unit_says_so_and_can_still_be_saved():
    app = pasted([*SUMS, "5 kr"])
    assert app.texts("fault.deck.unit", cell="5 kr", part="kr") in words(app)
    finish_work(app)
    tap(app, "keep")
    assert len(saved(app).cards) == 9


def test_a_draft_keeps_the_pi_that_it_was_stored_with():
    draft = Draft("Circles", (DraftRow("2pi"),))
    data = DRAFTS.write(draft)
    assert DRAFTS.read("circles", data) == draft
    del data["rows"][0]["kind"]
    assert DRAFTS.read("circles", data).rows == (DraftRow("2p i"),)


def test_a_deck_that_was_cached_in_the_format_before_opens_without_the_worker():
    app = kept(SUMS)
    deck, storage = saved(app), app.device.storage
    earlier = sha256(f"3\n{deck.text}".encode()).hexdigest()[:20]
    storage[COMPILED.prefix + earlier] = storage.pop(COMPILED.prefix + deck_hash(deck.text))
    assert saved(reloaded(app)) == deck


def test_the_kind_that_a_file_names_is_kept():
    app = opened("#editor")
    open_file(app, "\n".join(["uttrykk;type", "1/2;uttrykk", *SUMS]).encode())
    assert rows(app)[0] == "1/2"
    finish_work(app)
    tap(app, "keep")
    assert saved(app).kind.dice == "xy"


def test_the_bar_leads_to_the_rows_with_a_note_before_and_after_saving():
    app = pasted(["5 kr", *SUMS, "1.000"])
    finish_work(app)
    asked = f"{app.texts('editor.noted')} Row 1 Row 10"
    assert asked in words(app)
    tap(app, "keep")
    assert asked in words(app)
    assert app.texts("editor.noted") not in words(kept(SUMS))
