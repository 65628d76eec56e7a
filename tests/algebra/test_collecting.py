"""What two cards come to together, worked out without SymPy."""

from itertools import product

import pytest

from getsmart_core.algebra import parse
from getsmart_core.algebra.exact.collecting import collected
from getsmart_core.algebra.exact.samples import refuted, sample
from tests.sample_decks import built_in


@pytest.mark.parametrize(
    ("written", "result"),
    [
        ("2x + (x − y)", "3x − y"),
        ("2x − (2x)", "0"),
        ("(x + y)(x + y)", "x² + 2xy + y²"),
        ("(x² − y²) : (x + y)", "x − y"),
        ("(2x + 2y) : (3x + 3y)", "2/3"),
        ("(x + y) : (2x)", "1/2 + y/(2x)"),
        ("0,5a · x^(-2)", "a/(2x²)"),
        ("−x − 1", "−x − 1"),
    ],
)
def test_terms_are_multiplied_out_and_collected(written, result):
    assert collected(parse(written).tree) == parse(result)


@pytest.mark.parametrize("written", ["x : (x + y)", "√2 · x", "|x| + 1", "(x + 1)^9", "1/(x + 1) + 1"])
def test_what_is_no_sum_of_terms_is_left(written):
    assert collected(parse(written).tree) is None


@pytest.mark.parametrize("deck", ["grey", "purple"])
def test_every_combination_of_a_built_in_deck_keeps_its_value(deck, request):
    forms = [form for form in built_in(deck).simplest if form != parse("0")]
    every = 1 if request.config.getoption("--full") else 5
    for first, sign, second in [*product(forms, "+−·:", forms)][::every]:
        both = parse(f"({first}) {sign} ({second})").tree
        result = collected(both)
        assert not refuted(sample(result.tree), sample(both)) if result else sign == ":"
