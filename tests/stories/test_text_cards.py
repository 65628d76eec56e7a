"""A text on a card of any kind: in files, in the editor and at the table."""

import json
from html import escape
from itertools import chain

import htpy as h
import pytest

from getsmart_app.faces.cards import card as drawn
from getsmart_app.pages.teacher.downloads import workbook
from getsmart_cli.decks import as_data
from getsmart_core.cards.card import Show
from getsmart_core.cards.hints import FROM_TEXT
from getsmart_core.cards.question import Throw
from getsmart_core.decks.compiling import compile_deck, compile_file
from getsmart_core.decks.drafts import DraftRow, deck_text, rows_of
from getsmart_core.decks.reading.files import read_deck
from getsmart_core.decks.reading.opening import file_text
from getsmart_core.decks.shuffling import shuffled
from getsmart_core.decks.stored import from_json, to_json
from getsmart_core.faults import BadInput
from getsmart_core.play.posing import question_of
from getsmart_core.spreadsheets import csv_text
from getsmart_text.speech import spoken, spoken_card
from tests.app.pages.test_editor import pasted
from tests.app.pretend import actions, finish_work, library, opened, reloaded, tap, words

TAXI = "Taxi: 50 kr i startpris og 12 kr per km"
# A text, its maths, and seven more cards, of which the first is its partner.
KINDS = {
    "number": ("2 kg i gram", "2000", ["2 · 1000", *"345678"]),
    "expression": ("Tre mer enn det dobbelte av x", "2x + 3", ["x + x + 3", *(f"{n}x" for n in range(3, 9))]),
    "story": (TAXI, "y = 12x + 50", ["y = 50 + 12x", *(f"y = {n}x" for n in range(3, 9))]),
    "curve": (
        "Arealet av et kvadrat med side x",
        "y = x²",
        ["y = x · x", *(f"y = {n}^x" for n in range(3, 9))],
    ),
    "equation": ("Løs likningen 2x = 14", "2x = 14", ["x = 7", *(f"x + {n} = 1" for n in range(3, 9))]),
    "inequality": ("Du må være minst 15 år", "x ≥ 15", ["2x ≥ 30", *(f"x < {n}" for n in range(3, 9))]),
}
HOSTILE = [
    "<img src=x onerror=alert(1)> & <b>",
    '=HYPERLINK("a";"b")',
    "'tis {first}, {0.real} 100 %s",
    "@SUM(1+1); -2, + 3 #x&y=1",
    "1/2",
    "a) __import__('os')",
    "story.taxi",
    "å" * 100,
]


def table_of(kind):
    text, maths, others = KINDS[kind]
    return [["Tekst", "Uttrykk"], [text, maths], *(["", other] for other in others)]


def causes(text):
    with pytest.raises(BadInput) as bad:
        read_deck(text)
    return [fault.details["fault"].cause for fault in bad.value.faults if "fault" in fault.details]


@pytest.mark.parametrize("kind", KINDS)
def test_a_card_of_any_kind_shows_its_text_and_keeps_its_maths_back(kind):
    texts, (text, maths, _) = library().texts("nb"), KINDS[kind]
    deck = shuffled(compile_file(csv_text(table_of(kind))), stored=False)
    card = deck.cards[0]
    assert (card.kind, card.show, card.prose, card.text) == (kind, Show.TEXT, text, maths)
    assert deck.groups[:3] == (0, 0, 1)
    assert from_json(to_json(deck)) == deck
    assert compile_deck(deck.text).cards == deck.cards
    assert spoken_card(texts, card).endswith(f": {text}")
    assert "<math" not in str(h.fragment[drawn(texts, card)])
    first, second, *_ = json.loads(json.dumps(as_data(texts, deck)))["cards"]
    assert (first["text"], first["expression"], "text" in second) == (text, maths, False)

    asked = question_of(deck, card, Throw(4, 2))
    assert asked.judge(asked.truth, asked.typed(asked.truth, lambda number: number)) == "right"
    assert asked.working(deck.steps(card)).steps
    assert card.working(deck.steps(card)).steps
    if kind not in ("story", "curve"):
        assert (asked.hint("24"), asked.outset.shown, asked.prompt.formula) == (FROM_TEXT, False, None)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.long(every=3)
def test_a_text_is_practised_and_its_maths_comes_only_with_the_worked_solution(kind):
    text, maths, _ = KINDS[kind]
    deck = compile_deck(deck_text([DraftRow(maths, show="text", text=text)] * 8))
    app = opened()
    app.decks.add_compiled(to_json(deck))
    app.go(f"#play?game=practice&seed=7&deck={app.decks.name_of(deck.text)}")
    asked = app.live.match.state.attempt.asked
    hidden = escape(spoken(app.texts, deck.cards[0].expression.tree))
    miss = "x < 999" if asked.prompt.whole_line else "999;999" if asked.prompt.boxes else "999"
    for _ in range(2):
        assert "".join(text.split()) in "".join(words(app).split())
        assert hidden not in app.draw()
        app.act(f"move 0 {asked.verb} {miss}")
    assert hidden in app.draw()


def test_a_text_stays_the_same_text_in_every_file_and_on_the_page():
    rows = [DraftRow(str(number), show="text", text=text) for number, text in enumerate(HOSTILE)]
    table = [["uttrykk", "tekst"], *([row.expression, row.text] for row in rows)]
    for file in (csv_text(table).encode(), workbook({"Ark": table})):
        assert rows_of(file_text(file)[0])[0] == rows
    assert not any(line.partition(";")[2].lstrip('"')[0] in "=+-@" for line in csv_text(table).splitlines())
    cards = [entry.card() for entry in read_deck(deck_text(rows), stored=True)[0]]
    assert [card.prose for card in cards] == HOSTILE
    html = [str(h.fragment[drawn(library().texts("nb"), card)]) for card in cards]
    assert "<img" not in html[0]
    assert escape("onerror=alert(1)> & <b>") in html[0]
    assert "{first}, {0.real}" in html[2]


def test_a_faulty_text_row_is_told_of():
    rows = f"uttrykk;vis;tekst\n1;tekst\n;;to\n3;;{'a' * 101}\n4;;fire; ikke fem\n5;formel;fem\n6"
    assert causes(rows) == [
        f"deck.{each}" for each in ("text-unused", "no-text", "no-maths", "long-text", "text-cut")
    ]


def test_an_identity_gives_its_text_to_the_first_side():
    entries, _ = read_deck("uttrykk;tekst\n" + "".join(f"{n}·10 = {n}0;{n} tiere\n" for n in range(2, 6)))
    assert [(entry.show, entry.prose) for entry in entries[:2]] == [("text", "2 tiere"), ("formula", "")]


@pytest.mark.parametrize("headings", ["expression;text;units", "uttrykk;tekst;tekst"])
def test_a_stored_deck_with_such_columns_keeps_its_cards(headings):
    body = "".join(f"y = {n}x;remark {n};kr\n" for n in range(1, 9)) + ";a remark alone"
    plain = read_deck("expression\n" + "".join(f"y = {n}x\n" for n in range(1, 9)), stored=True)[0]
    assert read_deck(f"{headings}\n{body}", stored=True)[0] == plain


@pytest.mark.parametrize("typed", [TAXI, "5 kr", "2 kg", "30 cm", "kr 5", "Per er < 2 m høy", "1 m = 100 cm"])
def test_the_editor_offers_words_as_a_text_card(typed):
    app = pasted([typed])
    assert not [action for action in actions(app) if action.startswith("reading ")]
    tap(app, "cell show 1 text")
    assert app.page.rows.listed[0] == DraftRow(show="text", text=typed)
    assert app.texts("fault.deck.no-maths") in words(app)
    app.act("cell show 1 formula")
    assert app.page.rows.listed[0] == DraftRow(typed)


def test_a_text_card_is_typed_kept_and_downloaded():
    app = pasted([TAXI])
    tap(app, "cell show 1 text")
    app = reloaded(app)
    app.act("cell expression 1 y = 12x + 50")
    pasted(KINDS["story"][2], app)
    finish_work(app)
    tap(app, "keep")
    (name,) = app.decks.own()
    assert [card.prose for card in app.decks.named(name).cards] == [TAXI, *[""] * 7]
    tap(app, "export")
    assert rows_of(*app.device.downloads.values())[0] == [*app.page.rows.filled]


BANK = "Kari setter inn 1000 kr, og får 5 % rente hvert år."


@pytest.mark.parametrize("marks", [("",) * 4, ("a) ", "b) ", "c) ", "d) ")])
def test_stories_in_a_pasted_list_are_kept_as_text_cards(marks):
    lines = [mark + line for mark, line in zip(marks, (TAXI, "y = 2,5x", BANK, "y = 3x"), strict=True)]
    app = pasted(["Uke 3: funksjoner og grafer, side 12", *lines])
    told = [DraftRow(show="text", text=text) for text in (TAXI, BANK)]
    assert app.page.rows.filled == (told[0], DraftRow("y = 2,5x"), told[1], DraftRow("y = 3x"))
    assert [(note.cause, note.details["row"]) for note in app.page.faults] == [("deck.ignored-title", 1)]


@pytest.mark.parametrize("row", ["{0}\t{1}", "{1}\t{0}", "{0};{1}", '"{0}";{1}'])
def test_a_story_beside_its_formula_gives_a_pair(row):
    pairs = {TAXI: "y = 12x + 50", BANK: "y = 1000·1,05^x", "Arealet av et kvadrat med side x": "y = x²"}
    lines = [row.format(*pair) for pair in pairs.items()]
    both = ((DraftRow(maths, show="text", text=text), DraftRow(maths)) for text, maths in pairs.items())
    assert [*pasted(lines).page.rows.filled] == rows_of("\r\n".join(lines))[0] == [*chain(*both)]


@pytest.mark.parametrize(
    "line", ["Lekse til fredag i uke 34", "Sett inn x og y", "Regn ut hva som er 20 % av 50"]
)
def test_a_title_or_an_order_is_no_story(line):
    assert not any(row.worded for row in rows_of(f"{line}\n2x\n3x")[0])
