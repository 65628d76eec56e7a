import pytest
from hypothesis import given
from hypothesis import strategies as st

from getsmart_core.decks.compiling import compile_deck, compile_file
from getsmart_core.decks.drafts import DraftRow, review, split
from getsmart_core.decks.reading.files import read_deck
from getsmart_core.decks.reading.opening import file_text
from getsmart_core.faults import BadInput
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import load_texts, read_catalogue
from tests.decks import test_equations, test_worksheets
from tests.decks.test_number_files import DOUBTFUL
from tests.decks.test_untidy_files import UNTIDY
from tests.decks.workbooks import workbook, zipped

FACES = ["x + x", "2x", "0,5x", "x/2", "x · x", "x²", "−x + 1", "1 − x"]
PAIRS = list(zip(FACES[::2], FACES[1::2], strict=True))


def rows(pattern, items=FACES, end="\n"):
    return "".join(pattern.format(item, n=n) + end for n, item in enumerate(items, start=1))


def faults(text):
    with pytest.raises(BadInput) as caught:
        compile_file(file_text(text)[0] if isinstance(text, bytes) else text)
    return caught.value.faults


LAYOUTS = {
    "bare list": rows("{}"),
    "Windows": "\ufeff" + rows("{}", end="\r\n"),
    "old Mac": rows("{}", end="\r"),
    "empty rows": "\n\n" + rows(" {} \n"),
    "quoted": rows('"{}"'),
    "apostrophes": rows("'{}"),
    "lone heading": "Uttrykk:\n" + rows("{}"),
    "title over a list": "Algebra, 8B\n\n" + rows("{}"),
    "numbered": rows("{n}. {}"),
    "numbered in Word": rows("{n})\t{}"),
    "numbered in a column": rows("{n};{}"),
    "numbered under a heading": "expression\n" + rows("{n}. {}"),
    "lettered": rows("a) {}"),
    "bullets": rows("•\t{}"),
    "pasted partners": rows("{0[0]}\t{0[1]}", PAIRS),
    "partners with semicolons": "Venstre;Høyre\n" + rows("{0[0]};{0[1]};", PAIRS),
    "partners with commas": rows('"{0[0]}",{0[1]}', PAIRS),
    "identities": rows("{0[0]} = {0[1]}", PAIRS),
    "semicolons": "NIVÅ;Uttrykk\n" + rows("1;{}"),
    "commas": "expression, level\n" + rows('"{}", 1.0'),
    "separator hint": "sep=;\nuttrykk;nivå\n" + rows("{}"),
    "title and margins": "Kort til 8B, uke 3;;\n;;\n;uttrykk;merknad\n" + rows(";{};lett") + ";;\n",
    "title that is a heading": "Uttrykk;\nnivå;uttrykk\n" + rows("1;{}"),
    "headings again": "uttrykk\tvis\n"
    + rows("{}\tFormel", FACES[:4])
    + "uttrykk\tvis\n"
    + rows("{}", FACES[4:]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    entries, _ = read_deck(LAYOUTS[layout])
    assert [entry.said.text for entry in entries] == FACES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "uttrykk;nivå;farge\n" + rows("{n}x²·y³;1;kløver"),
        rows("{n}x²"),
        "x·y\n½x",
        "Uttrykk;Nivå\r\n" + "x^2*x^3;1\r\n" * 16,
    ],
)
def test_encodings(encoding, text):
    assert file_text(text.encode(encoding)) == (text, [])


def test_columns_in_either_language():
    text = "Tema;FARGE;verdi;uttrykk;Nivå\nBrøk;Kløver;dame;x/2;3\n;♥️;10,0;2x;\n;R;ess;3x;2\n" + rows(";;;{}")
    found = [(entry.topic, entry.suit, entry.rank, entry.level) for entry in read_deck(text)[0][:4]]
    assert found == [
        ("Brøk", "clubs", "Q", 3),
        ("products", "hearts", "10", 1),
        ("products", "diamonds", "A", 2),
        ("terms", None, None, 1),
    ]


def test_a_mark_on_one_row_only_is_maths():
    assert read_deck("- x\n" + rows("{}"))[0][0].card().expression.value(x=2) == -2


def test_an_identity_gives_its_suit_and_rank_to_its_first_side():
    entries, _ = read_deck("expression;suit;rank\ny = 2y − y = y·1;H;K\n" + rows("{}"))
    assert [entry.rank for entry in entries[:3]] == ["K", None, None]


BAD_ROWS = [
    ("x2", "notation.lost-superscript"),
    ("Uke 3;H", "deck.words"),
    ("y =", "deck.side-missing"),
    (";H;2", "deck.no-expression"),
    ("x;stars", "deck.unknown-suit"),
    ("x;H;15", "deck.unknown-rank"),
    ("x;H;3;4", "deck.unknown-level"),
    ("x;H;3;1;film", "deck.unknown-show"),
    ("x;H;3;1;picture", "deck.no-such-face"),
    ("3;H;3;1;picture", "deck.no-picture"),
    ("π;H;3;1;line", "deck.no-number-line"),
    ("x;hjerter;konge", "deck.card-twice"),
    *((date, "deck.date") for date in ("01.feb", "2-Jan", "Mar-04", "01.02.2026", "1/2/2026", "2026-02-01")),
    *((formula, "deck.formula") for formula in ("#NAVN?", "#NAME?", "=-x+3", "#DIV/0!")),
    *(("f(x) = x³", "deck.no-curve.degree"), ("f(x) = |x|", "deck.no-curve.root")),
    *(("g(x) = x√2", "deck.no-curve.number"), ("1/x²;;;;graf", "deck.no-curve.fraction")),
    *(("y = x^x", "deck.no-curve.base"), ("y = 2^(x²)", "deck.no-curve.exponent")),
    *(("y = 2^x + 1", "deck.no-curve.exponential"), ("y = 1^x", "deck.no-curve.other")),
    *((other, "deck.not-in-x") for other in ("K(t) = 3t", "f(x) = 2a + x", "f(x) = 2y", "2y;;;;tabell")),
    *((bent, "deck.neither") for bent in ("y = xy²", "x = 3;;;;graf", "y = 2a")),
    ("y = 12345678x", "deck.long-numbers"),
    *(
        (wrong, "deck.no-identity")
        for wrong in (
            "(x+5)² = x²+25",
            "xy² = 1",
            "(y−1)/(y−1) = 2",
            "f(x) = 2x = x",
            "x + y = 2x + y",
            "|a+20| = a+20",
        )
    ),
    ("2³ = 6", "deck.unequal-numbers"),
    ("0,333...", "deck.recurring"),
    ("1.000.000", "deck.grouped"),
    ("1 m = 100 cm", "deck.no-units"),
]
FAULTY = "Tittel\n\nuttrykk;farge;verdi;nivå;vis\n2x;H;K\n" + rows("{0[0]}", BAD_ROWS)

BAD_FILES = [
    (b"x\n" * 1_000_001, "deck.too-large"),
    (workbook(FACES)[:-200], "deck.damaged"),
    (zipped({"xl/workbook.xml": "<workbook"}), "deck.damaged"),
    (zipped({"xl/workbook.xml": " " * 11_000_000}), "deck.huge-workbook"),
    (zipped({"word/document.xml": "x"}), "deck.other-kind"),
    (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), "deck.other-kind"),
    (b"\xd0\xcf\x11\xe0 an old workbook", "deck.other-kind"),
    (bytes(range(256)), "deck.other-kind"),
    (workbook([]), "deck.too-few"),
    (workbook(["x"] * 600), "deck.too-many-rows"),
    (b"", "deck.too-few"),
    (rows("{}", FACES[:7]), "deck.too-few"),
    ("x\n" * 53, "deck.too-many"),
    ("y = x\n" * 53, "deck.too-many"),
    ("y = x\n" * 7, "deck.too-few"),
    ("x;" * 5000, "deck.far-too-many"),
    ("x;" * 900_000, "deck.too-much-text"),
    ("x + x = 2x\n" * 4 + "y = x", "deck.odd-function"),
    ("x + x = 2x\n" * 4 + "2y = y", "deck.odd-equation"),
    ("y = x\n" * 7 + "x³", "deck.among-functions"),
    ("y = x\n" * 7 + "y = |x + 10^6|", "deck.unproved-line"),
    ("x\n" * 5000, "deck.too-many-rows"),
    ("uttrykk;nivå;Level\n" + rows("{}"), "deck.heading-twice"),
    ("suit;rank;sum\n" + rows("H;{n};{}"), "deck.no-expression-column"),
    (rows("{}") + '"x\ny\n', "deck.quotes"),
    ("expression,level\n" + rows("{},1"), "deck.decimal-comma"),
    (rows("{0[0]},{0[1]}", PAIRS), "deck.decimal-comma"),
    ("expression;rank\n" + rows("{};K", FACES[:5]) + rows("{}"), "deck.no-card-left"),
]

NOTED = "uttrykk;merknad\n" + rows("{};lett;ny") + "|x + 10^9|\nx + 10^9"


def causes(fault):
    inner = fault.details.get("fault")
    return [fault.cause, *(causes(inner) if inner else [])]


def test_each_faulty_row_is_named_as_a_spreadsheet_numbers_it():
    found = [(fault.details["row"], fault.details["fault"].cause) for fault in faults(FAULTY)]
    assert found == [(row, cause) for row, (_, cause) in enumerate(BAD_ROWS, start=5)]


def test_a_false_identity_comes_with_a_throw():
    (fault,) = faults(rows("{}") + "(x − y)² = x² − y²")
    assert load_texts("en").fault(fault) == (
        "Row 9: The sides of “(x − y)² = x² − y²” are not equal: they differ when x = 1, y = 2."
    )


@pytest.mark.parametrize(("text", "cause"), BAD_FILES, ids=[cause for _, cause in BAD_FILES])
def test_bad_files(text, cause):
    assert [causes(fault)[-1] for fault in faults(text) if fault.cause != "deck.unnamed-column"] == [cause]


def test_a_card_above_the_headings_is_not_dropped_in_silence():
    (note,) = read_deck("Kortstokk\n3x;1\nuttrykk;nivå\n" + rows("{}"))[1]
    assert note.details == {"row": 2, "title": "3x;1"}


def test_what_is_passed_over_is_named():
    assert [(note.cause, *note.details.values()) for note in compile_deck(NOTED).notes[:3]] == [
        ("deck.ignored-column", "merknad"),
        ("deck.unnamed-column", 3),
        ("deck.unproved", "|x + 10⁹|", "x + 10⁹"),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_fault_and_note_is_put_into_words(language):
    found = [*faults(FAULTY), *compile_deck(NOTED).notes, *read_deck(LAYOUTS["title over a list"])[1]]
    found += [fault for text, _ in BAD_FILES for fault in faults(text)]
    found += file_text(workbook(FACES, other=["x"]))[1] + split(DraftRow(), "x\n" * 501)[1]
    found += file_text(workbook([*FACES, [None] * 200 + ["x"]]))[1]
    found += [note for text, _ in UNTIDY.values() for note in read_deck(text)[1]]
    found += read_deck(rows("–{}"))[1] + read_deck(rows("{}") + "p (2p)")[1]
    found += [*faults(rows("{}") + "lg 100"), *read_deck("\n".join(DOUBTFUL))[1]]
    found += faults("uttrykk;type\n" + rows("{};tall"))
    found += faults("uttrykk;type;vis\n" + rows("{};tall") + "1;talll") + faults("uttrykk;vis\nx\n1;bilde")
    found += faults("uttrykk;vis\ny = 2x\n1/2;bilde")
    found += [fault for text in test_equations.FAULTY for fault in faults(text)]
    found += read_deck(test_worksheets.WRONG_KEY)[1] + read_deck(test_worksheets.IN_Y)[1]
    found += review([*map(DraftRow, ["2x = 6", "2x = 6, x = 3"])]).faulty.values()
    found += faults(f"uttrykk;vis;tekst\n1;tekst\n;;to\n3;;{'a' * 101}\n4;;fire; ikke fem\n5;formel;fem")
    found += read_deck("y = 2^2x\n" * 8)[1]
    found += faults("uttrykk;tekst;enheter\ny = 2x;2 kr per km;km")
    assert all(load_texts(language).fault(fault).endswith(".") for fault in found)
    keys = {message.id for message in read_catalogue(language) if str(message.id).startswith("fault.deck.")}
    assert keys == {
        f"fault.{cause}" for fault in found for cause in causes(fault) if cause.startswith("deck.")
    }


@given(
    st.lists(st.sampled_from([*'xy12,;\t\n\n"= .)\0\r', "uttrykk", "farge", "H", "sep="])).map("".join)
    | st.text()
)
def test_any_text_is_read_or_refused_in_words(text):
    try:
        found = read_deck(text + "\n" + rows("{}"))[1]
    except BadInput as error:
        found = error.faults
    assert all(load_texts("nb").fault(fault) for fault in found)
