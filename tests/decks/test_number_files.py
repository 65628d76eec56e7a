"""Number decks as teachers type and save them, and what a stored deck keeps."""

import json
import re
from fractions import Fraction

import pytest

from getsmart_cli.main import main
from getsmart_core.cards.card import Operation, Show
from getsmart_core.cards.face import NumberLine, Picture
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.cards.kinds.number.card import NumberCard
from getsmart_core.cards.question import Throw
from getsmart_core.decks.compiling import compile_deck, compile_file
from getsmart_core.decks.drafts import DraftRow, deck_text, review, rows_of
from getsmart_core.decks.reading.faces import Said
from getsmart_core.decks.reading.files import read_deck
from getsmart_core.decks.reading.kinds import suitable_shows
from getsmart_core.decks.shuffling import shuffled
from getsmart_core.decks.stored import from_json, to_json
from tests.decks.test_untidy_files import lines, marked, read, refused

SUMS = ["1/2 + 1/4", "0,75", "25 %", "-3+5", "12:3", "1 1/2", "20 % av 50", "3,2E+04"]
VALUES = [Fraction(3, 4), Fraction(3, 4), Fraction(1, 4), 2, 4, Fraction(3, 2), 10, 32000]


def cards(text, **how):
    return [entry.card() for entry in read_deck(text, **how)[0]]


@pytest.mark.parametrize(
    ("more", "kind"), [("2π", NumberCard), ("25 % av x", ExpressionCard), ("y = 1 1/2 · x", FunctionCard)]
)
def test_a_deck_is_of_the_widest_kind_that_it_has(more, kind):
    assert compile_file(lines(SUMS, more)).kind is kind


@pytest.mark.parametrize(
    "text",
    [
        lines(SUMS),
        lines("Uke 3: tall", SUMS),
        *(lines(marked(pattern, faces=SUMS)) for pattern in ("{}. {}", "{}) {}", "{} {}", "{};{}", "• {1}")),
        lines(f"{face} =" for face in SUMS),
        lines("Uttrykk;Nivå", marked("{1};1", faces=SUMS)),
        lines("Expression,Level", marked('"{1}",1', faces=SUMS)),
        lines("1/2 + 1/4,0.75", "25%,-3+5", "12:3,1.5", "20 % of 50,3.20E+04"),
    ],
)
def test_a_list_of_sums_gives_its_cards(text):
    assert [card.value for card in cards(text)] == VALUES


@pytest.mark.parametrize("pattern", ["{}0 %", "{},5 %", "-{}+5", "{}0 % av 50", "0,{}"])
def test_a_rising_list_of_numbers_has_no_marks(pattern):
    assert read(lines(marked(pattern))) == (marked(pattern), [])


def test_partners_show_that_a_comma_between_digits_separates():
    pairs = ["3+4,7", "1/2,2/4", "2^3,8", "1 1/2,3/2"]
    assert read(lines(pairs)) == (",".join(pairs).split(","), [])


def test_a_sum_with_its_answer_gives_two_cards():
    assert read(lines(SUMS, "0,8+0,4=1,2"))[0][-2:] == ["0,8+0,4", "1,2"]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        *(("01.feb", "deck.date"), ("2-Jan", "deck.date"), ("24:06:00", "deck.date")),
        *(("=-3+5", "deck.formula"), ("#VERDI!", "deck.formula")),
        ("1/3 = 0,33", "deck.unequal-numbers"),
        *(("5 km/t", "deck.unit"), ("2 kg + 300 m", "deck.unit")),
        *(("3 x 4", "deck.times-as-x"), ("6,02x10^23", "deck.times-as-x")),
        ("1/2, 0,5", "notation.stray-point"),
        *((cell, "deck.recurring") for cell in ("0,333...", "0.1666…", "0,3\u0305", "0,(3)", "0,33 ...")),
        *((cell, "deck.grouped") for cell in ("1.000.000", "1,000,000", "2 · 1.000,50")),
        *((cell, "deck.no-units") for cell in ("kr 5", "Kr. 5,50", "5,-", "-5 °C", "90°", "€5")),
        *((cell, "deck.no-units") for cell in ("1 m = 100 cm", "2,5 km=2500 m", "1 000 kr = 1000")),
        *(("2 m = m + 1", "deck.no-identity"), ("3..", "notation.stray-point")),
    ],
)
def test_a_cell_that_is_no_card_is_told_why(cell, cause):
    assert refused(lines("uttrykk", SUMS, cell)) == [cause]


DOUBTFUL = {
    **dict.fromkeys(("5 kr", "2 kg", "30 cm", "3 m", "4 m²", "5kr", "20 % av 50 kr", "½ dl"), "deck.unit"),
    "3e-4": "deck.small-e",
    "(−3) x (−4)": "deck.times-as-x",
    "1.000 + 200": "deck.thousands",
    "1/2,1/3": "deck.decimal-comma",
    "10:05": "deck.time-of-day",
    "200 + 25 %": "deck.percent-added",
}


@pytest.mark.parametrize("cell", DOUBTFUL)
def test_a_card_that_is_hardly_meant_as_it_is_read_gets_a_note(cell):
    (note,) = compile_file(lines(SUMS, cell)).notes
    assert (note.details["row"], note.details["fault"].cause) == (9, DOUBTFUL[cell])


@pytest.mark.parametrize(
    "cell",
    ["5m + 2m", "2 x (x + 1)", "3e − 4", "2,5e-4", "1,125", "1 + 25 %", "0,5 + 25 %", "200 + 25 % av 200"],
)
def test_a_card_that_is_meant_as_it_is_read_gets_none(cell):
    assert read(lines(SUMS, cell))[1] == []


def test_the_command_tells_of_units_and_writes_the_key_for_its_reader(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en")
    (file := tmp_path / "deck.txt").write_text(lines(SUMS, "5 kr"), encoding="utf-8")
    main(["deck", str(file)])
    key, notes = capsys.readouterr()
    assert "“kr” is read as letters" in notes
    assert "20 % of 50" in key
    assert "0.75" in key
    assert not re.search(r"\d,\d", key)
    assert "32\u2009000" in key
    main(["deck", str(file), "--json"])
    assert "20 % av 50" in [card["expression"] for card in json.loads(capsys.readouterr().out)["cards"]]


@pytest.mark.parametrize(
    ("word", "show"),
    [*((word, Show.PICTURE) for word in ("bilde", "Bilete", "picture"))]
    + [(word, Show.LINE) for word in ("tallinje", "line", "Number line")],
)
def test_a_number_may_be_a_picture_or_a_number_line(word, show):
    last = cards(lines("uttrykk;vis", SUMS, f"3/4;{word}"))[-1]
    assert (type(last), last.show) == (NumberCard, show)


def test_a_drawn_number_may_stand_among_letters_and_is_asked_as_a_number():
    text = lines("uttrykk;vis", "2/4;bilde", "x/(2x)", "0,5", "x + 2 − x", "2;tallinje", "2x", "x + x", "x")
    saved = shuffled(compile_file(text), stored=False)
    for deck in (saved, compile_deck(saved.text), from_json(to_json(saved))):
        picture, *_, line = deck.cards[:5]
        assert deck.groups == (0, 0, 0, 1, 1, 2, 2, 3)
        assert deck.kind.dice == "xy"
        assert (type(picture.face), type(line.face)) == (Picture, NumberLine)
        asked = picture.question(Throw(3, 4))
        assert (asked.truth, asked.prompt.words) == (Fraction(1, 2), "number.ask.picture")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        *((f"{value};bilde", "deck.no-picture") for value in ("2,5", "-1/2", "1/37", "√2")),
        ("π;tallinje", "deck.no-number-line"),
        *((f"{face};bilde", "deck.no-such-face") for face in ("x/2", "y = 2x")),
        ("y = 2x\n1/2;bilde", "deck.face-of-other-kind"),
    ],
)
def test_a_face_that_cannot_be_drawn_is_refused(row, cause):
    assert refused(lines("uttrykk;vis", SUMS, row)) == [cause]


@pytest.mark.parametrize(
    ("kind", "text", "shows"),
    [
        (NumberCard, "3/4", "formula picture line"),
        (NumberCard, "−3", "formula line"),
        (NumberCard, "π", "formula"),
        (ExpressionCard, "3/4", "formula picture line graph table"),
        (ExpressionCard, "x²", "formula graph table"),
        (ExpressionCard, "x³", "formula"),
        (ExpressionCard, "2x + 1", "formula graph table"),
        (FunctionCard, "y = 3", "formula graph table"),
    ],
)
def test_the_faces_that_suit_a_card(kind, text, shows):
    assert suitable_shows(Said(kind, text)) == shows.split()


@pytest.mark.parametrize(
    ("heading", "word", "kind"),
    [("type", "Uttrykk", ExpressionCard), ("Kind", "function", FunctionCard), ("type", "tal", NumberCard)],
)
def test_a_column_settles_the_kind_and_is_stored_with_the_deck(heading, word, kind):
    text = lines(f"uttrykk;{heading}", f"1/2;{word}", SUMS)
    deck = shuffled(compile_file(text), stored=False)
    assert deck.kind is compile_deck(deck.text).kind is from_json(to_json(deck)).kind is kind
    assert type(cards(deck_text(rows_of(text)[0]), stored=True)[0]) is kind


@pytest.mark.parametrize("row", ["x;tall", "3(x+y) = 3x+y;uttrykk", "x³;funksjon"])
def test_a_card_of_another_kind_than_the_column_says_is_flagged(row):
    assert refused(lines("uttrykk;type", SUMS, row)) == ["deck.not-of-kind"]


def test_a_misspelt_kind_is_a_fault_but_a_column_of_other_words_is_passed_over():
    assert refused(lines("uttrykk;type", marked("{1};tall", faces=SUMS), "2;talll")) == ["deck.unknown-kind"]
    assert read(lines("uttrykk;type", marked("{1};brøk", faces=SUMS))) == (SUMS, ["deck.ignored-column"])


def test_a_stored_deck_never_had_its_kind_from_a_column_of_types():
    assert type(cards(lines("uttrykk;type", ["2x;funksjon"] * 8), stored=True)[0]) is ExpressionCard


@pytest.mark.parametrize(
    ("group", "key"),
    [
        ("0,8 + 0,4", "1,2"),
        ("1/2 + 1/4; 6/8; 75 %", "3/4"),
        ("1/3 + 0,5", "5/6"),
        ("1 1/2 + 1", "2 1/2"),
        ("3E-4", "0,0003"),
        ("3.2E4", "32000"),
        ("12^15/12^30", "12⁻¹⁵"),
        ("−2^20 · 2^20", "−2⁴⁰"),
        ("602 · 10^21", "6,02 · 10²³"),
        ("2^70 + 1", "2⁷⁰ + 1"),
        ("π + π", "2π"),
    ],
)
def test_a_groups_value_is_written_as_in_an_answer_key(group, key):
    assert (
        str(NumberCard.simplest([Said(NumberCard, text).card(Show.FORMULA) for text in group.split(";")]))
        == key
    )


TOPICS = {
    "2 − 7 + 5": "negatives",
    "(−12)/3": "signed-products",
    "2 + 3 · 4": "order",
    "12 : 3": "whole-numbers",
    "1/2 + 0,5": "fractions",
    "0,3 · 0,2": "decimals",
    "20 % av 50": "percent",
    "1 1/2": "mixed-numbers",
    "−3²": "powers",
    "2³ · 2⁴": "power-rules",
    "5⁰": "exponents",
    "√9": "number-roots",
    "3E-4": "standard-form",
    "2π": "pi",
}


def test_each_number_card_has_a_topic():
    assert {card.text: card.topic for card in cards(lines(TOPICS))} == TOPICS


def test_numbers_combine_and_pi_keeps_a_deck_out_of_the_wars():
    deck = compile_file(lines("1/2", "50 %", "0,25", "3/4", "π", "2π", "2", "pi + pi"))
    assert deck.groups == (0, 0, 1, 2, 3, 4, 5, 4)
    assert deck.combinations[0, Operation.SUM, 1] == 2
    assert deck.combinations[4, Operation.QUOTIENT, 3] == 5
    assert not deck.rational
    assert compile_file(lines(SUMS)).rational
    assert not compile_file(lines(SUMS, "π − π")).rational


ONCE_LETTERS = {"pi": "ip", "2PI + 1": "ip", "3E-2": "e", "2,5e+3": "e", "0,5 av (3 + 5)": "av"}


def test_a_stored_deck_keeps_its_letters_also_through_the_editor_and_the_cache():
    text = lines("expression", ONCE_LETTERS, "x", "y", "2x")
    deck = compile_deck(text)
    assert ["".join(card.expression.letters) for card in deck.cards[:5]] == [*ONCE_LETTERS.values()]
    assert [card.tree for card in cards(deck_text(rows_of(text, stored=True)[0]))] == [
        card.tree for card in deck.cards
    ]
    old = json.loads(to_json(deck).replace("p i", "pi"))
    del old["numbers"]
    for card, written in zip(old["cards"], ONCE_LETTERS, strict=False):
        card["text"] = written
    assert from_json(json.dumps(old)) == deck


def test_what_is_stored_now_reads_back_as_it_was_typed():
    typed = [*ONCE_LETTERS, "6/3E-2", "2pi = pi + pi", "2 av av"]
    rows = [DraftRow(text) for text in typed]
    meant = [entry.card().expression for entry in review(rows).entries]
    assert [str(each) for each in meant[:3]] == ["π", "2π + 1", "3 · 10⁻²"]
    corners = lines("farge;verdi;uttrykk", marked("spar;{};{}", faces=typed))
    for text in (deck_text(rows), shuffled(compile_file(corners), stored=False).text):
        back = [str(card.expression) for card in cards(text, stored=True)]
        assert back == [str(each).replace(" av ", " · ") for each in meant]


def test_a_cached_deck_of_numbers_comes_back_as_number_cards():
    sums = ["2 + 3", "5", "−3²", "1/2", "0,5", "2 · 3", "6", "−9"]
    old = json.loads(to_json(compile_deck(lines("expression;kind", marked("{1};expression", faces=sums)))))
    del old["numbers"]
    assert from_json(json.dumps(old)).cards == compile_deck(lines(sums)).cards


@pytest.mark.parametrize("gap", [" ", "     ", "\xa0 ", "\t", " \t ", "; "])
@pytest.mark.parametrize("across", [2, 3, 4, 8])
def test_parts_that_stand_side_by_side_are_a_card_each(gap, across):
    parts = [f"{letter}) {face}" for letter, face in zip("abcdefgh", SUMS, strict=True)]
    text = lines("Oppgave 1.3", [gap.join(parts[start : start + across]) for start in range(0, 8, across)])
    assert [card.value for card in cards(text)] == VALUES


def test_a_letter_that_closes_a_bracket_begins_no_part():
    rows = ["a) 2(a + b) b) (a - c) · 2", "c) 3(a + d) d) a", "e) 2a f) 3a", "g) 4a h) 5a"]
    assert read(lines(rows))[0] == ["2(a + b)", "(a - c) · 2", "3(a + d)", "a", "2a", "3a", "4a", "5a"]
