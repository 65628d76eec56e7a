"""Which texts are curves, which of those are the same function, and what is said of the rest."""

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from getsmart_core.algebra import NotationError, parse
from getsmart_core.cards.card import Show
from getsmart_core.cards.kinds.curve.card import CurveCard
from getsmart_core.decks.compiling import compile_deck, compile_file
from getsmart_core.decks.drafts import DraftRow, deck_text, review
from getsmart_core.decks.reading.faces import read_faces
from getsmart_core.decks.reading.files import read_deck
from getsmart_core.decks.stored import from_json, to_json
from getsmart_core.faults import BadInput

X = sympy.Symbol("x", real=True)
SAME = [
    ("y = (x − 1)(x + 3)", "f(x) = (x + 1)² − 4", "y = x^2 + 2x - 3", "y + 3 = x(x + 2)", "x² + 2x − 3"),
    ("y = 2·2^x", "K(x) = 2^(x+1)", "y = 2^x + 2^x", "y/2 = 2ˣ", r"y = 2^{x+1}", "4 * 2**(x-1)"),
    ("y = 4^x", "y = 2^(2x)", "y = (2^x)²", "y = 16^(x/2)", "y = 0,25^-x", "y = 12^x : 3^x"),
    ("1000·1,05^x", "Y = 1000*1.05^X", "y = 1 000(1 + 5 %)^x", "y = 1050·1,05^(x − 1)", "y = 1000(21/20)^x"),
    ("y = 12/x", "xy = 12", "x = 12/y", "y = 12x⁻¹", "y = 24/(2x)", "y = 12x/x²", "y = 5/x + 7/x"),
    ("y = 2x + 3", "2y − 4x = 6", "y = (x + 1)² − x² + 2"),
    ("y = x²", "y = (x³ − x²)/(x − 1)", "y = x²·2^x/2^x"),
    ("y = 3·2^x",),
    ("y = 6^x", "y = 2^x·3^x"),
    ("y = −2^x",),
    ("y = 2^x", "y = (1/2)^(−x)"),
]


def card(text):
    (said,) = read_faces(text, Show.GRAPH)
    return said.card(Show.GRAPH)


def causes(text):
    with pytest.raises(BadInput) as refused:
        read_deck(text)
    faults = refused.value.faults
    return [fault.details["fault"].cause for fault in faults if "fault" in fault.details]


def test_a_file_of_curves_and_lines_is_grouped_by_function_and_stored_whole():
    deck = compile_file("\n".join(text for group in SAME for text in group))
    assert deck.groups == tuple(number for number, group in enumerate(SAME) for _ in group)
    assert ({type(each) for each in deck.cards}, deck.combinations, deck.rational) == ({CurveCard}, {}, False)
    assert [str(each) for each in deck.simplest[:5]] == [
        *("x² + 2x − 3", "2 · 2^x", "4^x", "1000 · 1,05^x", "12/x")
    ]
    assert from_json(to_json(deck)) == deck
    for each in deck.cards:
        assert each.practice.truth == deck.simplest[deck.group(each)].value(each.shown.asked_at[0])
        assert each.working(deck.steps(each)).steps


def test_the_editor_takes_curves_and_saves_them_as_it_read_them():
    rows = [DraftRow(text) for text in ("y = x^2 - 4", "y = 12/x", "1000·1,05^x", "f(x) = 2x") * 2]
    assert review(rows).sound
    assert compile_deck(deck_text(rows)).groups == (0, 1, 2, 3) * 2
    assert review([DraftRow("1000·1,05^x")]).faulty == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("y = x³", "deck.no-curve.degree"),
        ("f(x) = 12/x + 1", "deck.no-curve.fraction"),
        ("y = 1/(x + 1)", "deck.no-curve.fraction"),
        ("y = 1/x²", "deck.no-curve.fraction"),
        ("y = 2^x + 1", "deck.no-curve.exponential"),
        ("y = x·2^x", "deck.no-curve.exponential"),
        ("y = (−2)^x", "deck.no-curve.base"),
        ("y = 0^x", "deck.no-curve.base"),
        ("y = x^x", "deck.no-curve.base"),
        ("y = 2^(x²)", "deck.no-curve.exponent"),
        ("y = 2^2^x", "deck.no-curve.exponent"),
        ("y = |x|", "deck.no-curve.root"),
        ("y = πx²", "deck.no-curve.number"),
        ("y = 2^(x/2)", "deck.no-curve.number"),
        ("y = 9^(9^9·x)", "deck.no-curve.number"),
        ("y = ((2^x + x)^20)^20", "deck.no-curve.other"),
        ("y = 1^x", "deck.no-curve.other"),
        ("y = 2^x/0", "deck.no-curve.other"),
        ("y = 2^(30x)", "deck.long-numbers"),
        ("f(t) = 2^t", "deck.not-in-x"),
        ("y = a·2^x", "deck.not-in-x"),
        ("x² + y² = 25", "deck.no-identity"),
        ("(y − x²)/(y − x²) = 2", "deck.no-identity"),
        ("3·2^x = 6^x", "deck.no-identity"),
        ("f(x) = 3·2^x = 6^x", "deck.no-identity"),
        ("2^x = 8", "notation.letter-in-exponent"),
        ("y = 2^(x", "notation.not-closed"),
        ("x³", "deck.among-functions"),
    ],
)
def test_what_is_no_curve_is_refused_with_its_cause(text, cause):
    assert causes("\n".join([*["y = x²"] * 8, text])) == [cause]


def test_a_letter_in_an_exponent_is_for_function_cards_only():
    with pytest.raises(NotationError):
        parse("2^x")
    assert causes("\n".join([*["x·x"] * 8, "2^x"])) == ["notation.letter-in-exponent"]
    assert causes("\n".join([*["2x = 8"] * 8, "2^x = 8"])) == ["notation.letter-in-exponent"]


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        (["x² − 4", "12/x"] * 4, "expression"),
        (["y = 2x", "2x"] * 4, "function"),
        (["y = 2x", "x²"] * 4, "curve"),
        (["2·2^x = 2^(x + 1)"] * 4, "curve"),
        (["uttrykk;type", *["x²;funksjon"] * 8], "curve"),
        (["uttrykk;vis", *["x²;graf", "2^x;formel"] * 4], "curve"),
        (["x² = 4"] * 8, "equation"),
    ],
)
def test_a_deck_is_of_curves_only_where_a_function_is_one(rows, kind):
    assert {entry.said.kind.kind for entry in read_deck("\n".join(rows))[0]} == {kind}


def test_a_false_identity_that_happens_to_be_a_curve_is_outvoted():
    assert causes("\n".join([*["x + x = 2x"] * 4, "x·x + y = 2y"])) == ["deck.odd-equation"]


def test_an_x_that_falls_outside_its_exponent_gets_a_note():
    _, notes = read_deck("\n".join([*["y = 2^(2x)"] * 7, "y = 2^2x"]))
    assert [note.details["fault"].cause for note in notes] == ["deck.exponent-reach"]


def written(form, **numbers):
    return form.format(**{name: f"({number})" for name, number in numbers.items()})


# Few numbers, so that two draws are often the same function.
SMALL, SIZE = st.sampled_from([-1, 0, 1]), st.sampled_from([1, 2, sympy.Rational(1, 2)])
BASE = st.sampled_from([2, 4, sympy.Rational(1, 2)]).map(sympy.S)
FORMS = {
    "parabola": [
        ("{a}(x - {p})(x - {q})", lambda a, p, q, b: a * (X - p) * (X - q)),
        ("{a}(x + {p})^2 + {q}", lambda a, p, q, b: a * (X + p) ** 2 + q),
        ("{a}x^2 + {p}x + {q}", lambda a, p, q, b: a * X**2 + p * X + q),
        ("({a}x^3 + {p}x)/x", lambda a, p, q, b: (a * X**3 + p * X) / X),
    ],
    "hyperbola": [
        ("{a}/({b}x)", lambda a, p, q, b: a / (b * X)),
        ("({a} + {p}x)/x - {p}", lambda a, p, q, b: (a + p * X) / X - p),
        ("{b}(x + {q})/(x^2 + {q}x)", lambda a, p, q, b: b * (X + q) / (X**2 + q * X)),
    ],
    "exponential": [
        ("{a}*{b}^(x + {p})", lambda a, p, q, b: a * b ** (X + p)),
        ("{b}^(2x + {q})", lambda a, p, q, b: b ** (2 * X + q)),
        ("{a}/{b}^x", lambda a, p, q, b: a / b**X),
        ("{b}^x*3^(x + {p})/(3^x)", lambda a, p, q, b: b**X * 3 ** (X + p) / 3**X),
    ],
}


@st.composite
def two_functions(draw):
    shape = draw(st.sampled_from([*FORMS]))
    pair = []
    for _ in range(2):
        form, meaning = draw(st.sampled_from(FORMS[shape]))
        numbers = {"a": sympy.S(draw(SIZE)), "p": draw(SMALL), "q": draw(SMALL), "b": draw(BASE)}
        pair.append((f"y = {written(form, **numbers)}", meaning(**numbers)))
    return shape, pair


def sympy_finds_equal(shape, first, second):
    if shape == "exponential":
        return sympy.expand(sympy.expand_log(sympy.log(first / second), force=True, factor=True)) == 0
    return sympy.cancel(first - second) == 0


@pytest.mark.long
def test_equality_agrees_with_sympy():
    verdicts = set()

    @settings(max_examples=400, deadline=None, derandomize=True)
    @given(two_functions())
    def agrees(drawn):
        shape, ((one, first), (other, second)) = drawn
        verdicts.add(verdict := card(one).equals(card(other)))
        assert verdict == sympy_finds_equal(shape, first, second)
        assert card(one).shown.curve.at(3) == first.subs(X, 3)

    agrees()
    assert verdicts == {True, False}
