from itertools import product

import pytest

from getsmart_core.algebra import equal, parse
from getsmart_core.algebra.exact.expression import DIE_FACES
from getsmart_core.algebra.notation.tree import (
    Brackets,
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Sum,
    number,
    walk,
)
from getsmart_core.algebra.tutoring.evaluating import value_steps
from getsmart_core.cards.card import Operation, Suit
from tests.sample_decks import built_in

THROWS = list(product(DIE_FACES, repeat=2))


@pytest.fixture(scope="module")
def grey():
    return built_in("grey")


@pytest.fixture(scope="module")
def groups(grey):
    return [[card for card in grey.cards if grey.group(card) == group] for group in range(len(grey.simplest))]


def test_the_groups_lie_a_slip_apart(grey):
    assert "; ".join(map(str, grey.simplest)) == (
        "x; y; 2x; x²; y²; xy; 2xy; x²y²; x + y; x − y; x² − y²; x² + y²; x² + 2xy + y²"
    )


def test_level_one_is_like_terms_and_simple_products(grey):
    nodes = [node for card in grey.cards if card.level == 1 for node in walk(card.expression.tree)]
    assert not any(isinstance(node, Brackets | Quotient | Root) for node in nodes)
    assert {node.exponent for node in nodes if isinstance(node, Power)} == {Number("2")}


def test_unusual_exponents_are_level_three(grey):
    assert all(card.level == 3 for card in grey.cards if card.topic == "exponents")


def test_the_published_faces(grey):
    suits = {card.expression: card.suit for card in grey.cards}
    assert suits[parse("(y − x)² + 2xy − x²")] is Suit.HEARTS
    assert {parse("x²y²"), parse("(x⁴)^(1/2)")} <= set(suits)


def is_collected(tree):
    """Unlike terms, each with at most one number and each letter once, in any order."""
    kinds = []
    for term in tree.operands if isinstance(tree, Sum) else [tree]:
        factors = term.operands if isinstance(term, Product) else [term]
        bases = [factor.base if isinstance(factor, Power) else factor for factor in factors]
        if not all(isinstance(base, Letter | Number) for base in bases) or len(set(bases)) < len(bases):
            return False
        kinds.append(frozenset(factor for factor in factors if not isinstance(factor, Number)))
    return len(set(kinds)) == len(kinds)


def test_at_most_one_card_of_a_group_is_already_collected(grey, groups):
    assert all(is_collected(form.tree) for form in grey.simplest)
    assert max(sum(is_collected(card.expression.tree) for card in group) for group in groups) == 1


def test_values_are_whole_and_the_same_across_a_group(grey):
    for card in grey.cards:
        form = grey.simplest[grey.group(card)]
        for throw in THROWS:
            value = card.expression.value(*throw)
            assert value is None or (
                value == form.value(*throw) and value.denominator == 1 and abs(value) <= 10_000
            )


def test_groups_can_be_made_from_other_groups(grey):
    made = {
        result for (first, _, second), result in grey.combinations.items() if result not in (first, second)
    }
    assert len(made) == 13


def test_the_combinations_are_exactly_the_true_ones(grey):
    found = {}
    for first, operation, second in product(range(13), Operation, range(13)):
        a, b = (grey.simplest[group].value(101, 37) for group in (first, second))
        value = {"sum": a + b, "difference": a - b, "product": a * b, "quotient": a / b}[operation]
        for result, form in enumerate(grey.simplest):
            if form.value(101, 37) == value:
                assert equal(
                    parse(f"({grey.simplest[first]}){operation.symbol}({grey.simplest[second]})"), form
                )
                found[first, operation, second] = result
    assert found == grey.combinations


def test_the_working_is_short_and_ends_in_the_value(grey, sample):
    for card, throw in product(grey.cards, THROWS[:: sample(37, 1)]):
        if (value := card.expression.value(*throw)) is not None:
            steps = value_steps(card.expression, *throw)
            assert len(steps) <= 6
            assert steps[-1].tree == number(value) or len(steps) == 1
