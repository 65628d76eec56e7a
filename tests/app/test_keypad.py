import re
from fractions import Fraction
from functools import reduce

import pytest

from getsmart_app.actions.table import Draft
from getsmart_app.widgets.keypad import typed, written
from getsmart_core.algebra.exact.finishing import judge_finished
from getsmart_core.algebra.exact.lines import read_line
from getsmart_text.catalogues import load_texts


@pytest.mark.parametrize(
    ("keys", "draft"),
    [
        ("-21", "-21"),
        ("21-", "-21"),
        ("-21-", "21"),
        ("14/-4", "14/-4"),
        ("-7/2", "-7/2"),
        ("/1//2/", "1/2"),
        (",5,", "0,5"),
        ("-,5", "-0,5"),
        (["1", "/", "Backspace", "2"], "12"),
        (["Backspace"], ""),
        ("9" * 30, "9" * 12),
        ("12,5%5%", "12,5%"),
        ("%_^*1", "1"),
        ("1_1/2-", "-1 1/2"),
        ("33__1/3%", "33 1/3%"),
        ("1,5_/3", "1,5/3"),
        ("1/12^15", "1/12^15"),
        ("-1,602*10^19-,", "-1,602·10^-19"),
        ("2^^12345", "2^123"),
        ("50_%", "50%"),
        ("1_/_2", "1/2"),
        ("2_*_10_^_3", "2·10^3"),
        ("1_000_000", "1 000 000"),
        ("1,000,000", "1,000,000"),
        ("+5", "5"),
        ("7-/2", "-7/2"),
        ("5--", "5"),
        ("x=4", "4"),
        ("(-3", "-3"),
        (["5", "-", "3", "Backspace", "Backspace"], "5"),
        ("-3+5", "-3+5"),
        ("2^2*2^3", "2^2·2^3"),
        ("3^2+1", "3^2+1"),
        ("10^3/10^5", "10^3/10^5"),
        ("2,5e-3", "2,5E-3"),
        ("=4", "4"),
        ("2=8", "2=8"),
        ("10^2=100", "10^2=100"),
    ],
)
def test_keys_make_a_number(keys, draft):
    assert reduce(typed, keys, Draft()).text == draft


@pytest.mark.parametrize(
    ("draft", "shown"),
    [
        ("-7/2", "−[[7][2]]"),
        ("-1 1/2", "−1[[1][2]]"),
        ("1 ", "1[[][]]"),
        ("32 000", "32 000"),
        ("33 1/3%", "33[[1][3]] %"),
        ("6,02·10^-23", "6,02 · 10<sup>−23</sup>"),
        ("1/12^15", "[[1][12<sup>15</sup>]]"),
        ("2^2·2^3+1", "2<sup>2</sup> · 2<sup>3</sup>+1"),
        ("2^", "2<sup></sup>"),
    ],
)
def test_a_draft_is_shown_as_on_paper(draft, shown):
    html = re.sub("<span[^>]*>", "[", str(written(load_texts("nb"), draft))).replace("</span>", "]")
    assert " ".join(html.split()) == f"[{shown}]"


@pytest.mark.parametrize(
    "keys",
    [
        "5-3",
        "-5-3",
        "5_-_3",
        "5--3",
        "5-(-3",
        "5-,5",
        "1/2-1/3",
        "2^3-1",
        "1/2/3",
        "1,5,5",
        "2(3",
        "2x3",
        "9-3-1",
    ],
)
def test_a_calculation_is_never_taken_for_a_number(keys):
    text = reduce(typed, keys, Draft()).text
    assert text == keys.replace("_", "")
    assert (judge_finished(Fraction(77), text), read_line(f"{text};1")) == ("unreadable", None)
