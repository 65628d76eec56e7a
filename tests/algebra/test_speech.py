"""Maths and cards read aloud."""

from collections import defaultdict
from itertools import product

import pytest
from hypothesis import given

from getsmart_core.algebra.exact.expression import reread
from getsmart_core.algebra.notation.bracketing import tidy
from getsmart_core.algebra.notation.tree import (
    Absolute,
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
)
from getsmart_core.cards.card import Rank, Show, Suit
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import load_texts
from getsmart_text.speech import spoken, spoken_card, with_signs_spoken
from tests.sample_decks import built_in

EN, NB = load_texts("en"), load_texts("nb")


@pytest.mark.parametrize(
    ("text", "english", "norwegian"),
    [
        ("(x − y)²", "x minus y, in brackets, squared", "x minus y, i parentes, i andre"),
        ("x − y²", "x minus y squared", "x minus y i andre"),
        ("−x³", "minus x cubed", "minus x i tredje"),
        ("0,5xy", "0.5 x y", "0,5 x y"),
        ("x⁻¹y", "x to the power minus 1, times y", "x opphøyd i minus 1, ganger y"),
        ("x/2 + 1", "x over 2, plus 1", "x over 2, pluss 1"),
        ("1 − 2/3", "1 minus the fraction 2 over 3", "1 minus brøken 2 over 3"),
        ("2 − 1 3/4", "2 minus the mixed number 1 and 3 over 4", "2 minus det blandede tallet 1 og 3 over 4"),
        ("√x : 2", "the square root of x, divided by 2", "kvadratroten av x, delt på 2"),
        (
            "2(x + 3)",
            "2 times open bracket x plus 3, close bracket",
            "2 ganger parentes x pluss 3, parentes slutt",
        ),
        (
            "(x + 6)/2",
            "the fraction with numerator x plus 6, and denominator 2, end of fraction",
            "brøken med teller x pluss 6, og nevner 2, brøk slutt",
        ),
    ],
)
def test_an_expression_is_read_as_it_is_written(text, english, norwegian):
    assert [spoken(texts, reread(text).tree) for texts in (EN, NB)] == [english, norwegian]


def built_of(lefts, rights):
    for left, right in product(lefts, rights):
        yield from (Sum((left, right), ("−",)), Product((left, right), (":",)))
        yield from (Quotient(left, right), Power(left, right))
    for part in lefts:
        yield from (Signed("−", part), Root(part), Absolute(part))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_expressions_sound_alike_even_without_the_pauses(language, sample):
    leaves = [Letter("x"), Number("2")]
    small = [*leaves, *built_of(leaves, leaves)]
    larger = [*built_of(small, small)]
    largest = [*built_of(larger[:: sample(40, 1)], leaves), *built_of(leaves, larger[:: sample(40, 1)])]
    meanings = defaultdict(set)
    for tree in (*small, *larger, *largest):
        meanings[spoken(load_texts(language), tree).replace(",", "")].add(tidy(tree))
    assert [words for words, trees in meanings.items() if len(trees) > 1] == []


def test_every_sign_is_put_into_words(trees):
    @given(trees)
    def check(tree):
        assert all(character.isalnum() or character in " ,." for character in spoken(EN, tree))

    check()


@pytest.mark.parametrize(
    ("show", "words"),
    [
        (Show.FORMULA, "f of x equals 2 x minus 3"),
        (
            Show.GRAPH,
            "A straight line through the point where x is 0 and y is minus 3"
            " and the point where x is 1 and y is minus 1",
        ),
        (
            Show.TABLE,
            "A table from x to y, where x equal to 0 gives minus 3, x equal to 1 gives minus 1, "
            "x equal to 2 gives 1 and x equal to 3 gives 3",
        ),
    ],
)
def test_a_function_card_says_only_what_it_shows(show, words):
    card = FunctionCard(Suit.SPADES, Rank.QUEEN, "f(x) = 2x − 3", show)
    assert spoken_card(EN, card) == f"queen of spades: {words}"


def test_a_card_is_named_as_at_a_norwegian_table():
    card = next(card for card in built_in("grey").cards if card.code == "AS")
    assert spoken_card(NB, card) == "spar ess: minus parentes y minus x, parentes slutt"


@pytest.mark.parametrize(
    ("written", "heard"),
    [
        ("9 ≠ −9", "9 er ikke lik minus 9"),
        ("f ( −4 ) =", "f av minus 4 er lik"),
        ("Eksempel: 6 : x² · 2", "Eksempel: 6 delt på x i andre ganger 2"),
        ("grafen på 7♥", "grafen på 7 hjerter"),
    ],
)
def test_a9_a_sign_in_a_sentence_is_put_in_words(written, heard):
    assert with_signs_spoken(NB, written) == heard
