"""Percent, mixed numbers, standard form and π: how they are read, shown and spoken."""

from fractions import Fraction

import pytest

from getsmart_core.algebra import NotationError, NotRational, equal, parse
from getsmart_core.algebra.exact.collecting import collected
from getsmart_core.algebra.tutoring.simplifying import simplification
from getsmart_core.algebra.tutoring.simplifying.simplest import simplest_form
from getsmart_text.catalogues import load_texts
from getsmart_text.mathml import fit, mathml
from getsmart_text.speech import spoken

VALUES = {
    **dict.fromkeys(("25 %", "25%", "25\u00a0%", r"25\%"), Fraction(1, 4)),
    **dict.fromkeys(("20 % av 50", "20 % of 50", "20% AV 50", "1/5 av 50", "½ av (15 + 5)"), 10),
    **dict.fromkeys(("1 1/2", "1½", "1 ½", r"1\frac{1}{2}", "3 : 1 1/3 − 3/4"), Fraction(3, 2)),
    **dict.fromkeys(("3.2E4", "3,2E4", "3,2E+04", "3,2e4", "3,2·10^4", "32 000"), 32000),
    **dict.fromkeys(("3E-4", "3,0e-4", "6/2E4"), Fraction(3, 10000)),
    "−1 1/2": Fraction(-3, 2),
    "33 1/3 %": Fraction(1, 3),
    "3/4 av -8": -6,
    "6,02·10^23": 602 * 10**21,
    "12^15/12^30": Fraction(1, 12**15),
    "(−1)^2027": -1,
    "(√2)^30": 2**15,
    "π − π": 0,
    "2π/π": 2,
    "(π + 1)² − π² − 2π": 1,
}


@pytest.mark.parametrize("text", VALUES)
def test_values(text):
    assert parse(text).value() == parse(str(parse(text))).value() == VALUES[text]


@pytest.mark.parametrize("text", ["π", "pi", "\\pi", "𝜋"])
def test_pi_is_exact_and_takes_no_die(text):
    assert parse(text) == parse("π")
    assert not parse(text).letters
    assert not equal(parse(text), parse("3,14159265358979323846"))
    with pytest.raises(NotRational):
        parse(text).value()


@pytest.mark.parametrize(
    ("text", "letters"),
    [("5 kr", "kr"), ("p i", "ip"), ("2av + 3 av", "av"), ("25 % a v", "av"), ("x²E-4", "ex")],
)
def test_letters_stay_letters_when_they_are_printed(text, letters):
    assert "".join(parse(str(parse(text))).letters) == letters


def test_a_coefficient_may_follow_a_power():
    assert parse("(2y)^3 6y") == parse("(2y)³ · 6y")


@pytest.mark.parametrize(
    ("text", "cause", "readings"),
    [
        ("1 1/2 x", "mixed-number", ("(1 + 1/2) x", "1·(1/2) x")),
        ("1½(x+1)", "mixed-number", ("(1 + ½)(x+1)", "1·½(x+1)")),
        ("100 : 20 % av 50", "divisor-reach", ("(100 : 20 %) av 50", "100 : (20 % av 50)")),
        ("x^2 3", "sign-missing", ()),
        ("10^100", "too-large", ()),
        ("1/(π − π)", "never-a-value", ()),
    ],
)
def test_refusals(text, cause, readings):
    with pytest.raises(NotationError) as caught:
        parse(text)
    assert caught.value.cause == f"notation.{cause}"
    assert caught.value.readings == readings


@pytest.mark.parametrize(
    "lines",
    [
        ["x + 20 % av x", "x + 20 % · x", "x + 0,2x", "1,2x", "6x/5"],
        ["1 1/2 · x", "3/2 · x", "(3 · x)/2", "3x/2"],
        ["πr² + r · πr", "πr² + πr²", "2πr²"],
        ["(2πr + 4π)/(2π)", "2π(r + 2)/(2π)", "r + 2"],
    ],
)
def test_they_are_simplified_among_letters(lines):
    card = parse(lines[0])
    assert [step.text for step in simplification(card, simplest_form([card]))] == lines


def test_they_are_collected_at_the_table():
    assert str(collected(parse("50 % av x + 1 1/2 · x + 2³").tree)) == "2x + 8"


def test_of_is_in_the_readers_language_and_long_numbers_are_grouped():
    shown = mathml(parse("2,5 % av 1234567,12345 + 1000").tree, ".", "of")
    assert all(part in shown for part in (">2.5<", ">of<", ">1\u2009234\u2009567.12345<", ">1000<"))
    assert fit(parse("100000").tree, 9).width > fit(parse("100").tree, 9).width * 2.05


@pytest.mark.parametrize(
    ("text", "language", "words"),
    [
        ("20 % av 50", "nb", "20 prosent av 50"),
        ("20 % av 50", "en", "20 percent of 50"),
        ("1 1/2", "nn", "det blanda talet 1 og 1 over 2"),
        ("2πr", "en", "2 pi r"),
        ("3,2E4", "nb", "3,2 ganger 10 opphøyd i 4"),
    ],
)
def test_speech(text, language, words):
    assert spoken(load_texts(language), parse(text).tree) == words
