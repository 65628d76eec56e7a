from fractions import Fraction

import pytest

from getsmart_cli.decks import answer_key, as_data
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.cards.card import Operation, Rank, Show, Suit
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.decks.stored import from_json, to_json
from getsmart_core.faults import BadInput
from getsmart_text.catalogues import load_texts
from tests.app.pretend import library
from tests.sample_decks import built_in, compiled, deck_of

# The cell, its a and b, how it is written, and whether it is plain.
CARDS = [
    ("y=2x+3", "2", "3", "y = 2x + 3", True),
    ("K(x) = 250x + 1200", "250", "1200", "K(x) = 250x + 1200", True),
    ("Pris (X) = 12,5*x", "25/2", "0", "Pris(x) = 12,5 · x", True),
    ("𝑓(𝑥)=−½𝑥−1", "-1/2", "-1", "f(x) = −(1/2)x − 1", True),
    ("g\\left(x\\right)=\\frac{x}{3}", "1/3", "0", "g(x) = x/3", False),
    ("Y = -3", "0", "-3", "y = −3", True),
    ("-x", "-1", "0", "f(x) = −x", True),
    ("3 + 2x", "2", "3", "f(x) = 3 + 2x", False),
    ("y = 2(x + 1)", "2", "2", "y = 2(x + 1)", False),
    ("y = x + 1 + 1", "1", "2", "y = x + 1 + 1", False),
    ("y = (x² − 1)/(x − 1)", "1", "1", "y = (x² − 1)/(x − 1)", False),
    ("2x + 3 = y", "2", "3", "2x + 3 = y", False),
    ("2y - 4x = 6", "2", "3", "2y − 4x = 6", False),
    ("y = 3y + x", "-1/2", "0", "y = 3y + x", False),
    ("y + x² = (x + 1)²", "2", "1", "y + x² = (x + 1)²", False),
    ("(y − 1)/(x − 2) = 3", "3", "-5", "(y − 1)/(x − 2) = 3", False),
    ("x/y = 2", "1/2", "0", "x/y = 2", False),
]


@pytest.fixture(scope="module")
def deck():
    return compiled("uttrykk\n" + "\n".join(cell for cell, *_ in CARDS))


@pytest.mark.parametrize("index", range(len(CARDS)), ids=[cell for cell, *_ in CARDS])
def test_a_function_card(deck, index):
    cell, a, b, written, plain = CARDS[index]
    card = deck.cards[index]
    assert card.function == Linear(Fraction(a), Fraction(b))
    assert (card.written, card.finding.evident) == (written, plain)
    assert card.expression.value(x=7) == deck.simplest[deck.group(card)].value(x=7) == card.function.at(7)
    assert as_data(library().texts("en"), deck)["cards"][index]["expression"] == cell


def test_a_function_deck_is_the_same_after_storing(deck):
    stored = from_json(to_json(deck))
    assert stored == deck
    assert [card.function for card in stored.cards] == [card.function for card in deck.cards]


def test_only_a_function_card_makes_a_function_deck():
    assert built_in("grey").kind is ExpressionCard
    assert deck_of(*["2x + 1", "y = 2y − y", "x(x) = x²", "abs(x) = |x|"] * 2).kind is ExpressionCard
    assert deck_of(*["2x + 1"] * 7, "y = x").kind is FunctionCard
    assert compiled("uttrykk;vis\n" + "2x;graf\nx;\n" * 4).kind is FunctionCard


def test_identities_give_a_function_card_for_each_side():
    deck = deck_of("2(x + 1) = 2x + 2", "g(x) = x + x = 2x", "y = 1 + 1 = 2", "y = 2x", "2y = 4")
    assert [card.written for card in deck.cards[:6]] == [
        *("f(x) = 2(x + 1)", "f(x) = 2x + 2", "g(x) = x + x", "g(x) = 2x", "y = 1 + 1", "y = 2"),
    ]
    assert deck.groups == (0, 0, 1, 1, 2, 2, 1, 2)
    assert deck.combinations[1, Operation.SUM, 2] == 0


def test_a_false_identity_that_is_a_line_is_named_in_the_fault():
    with pytest.raises(BadInput) as caught:
        compile_deck("x\n" * 6 + "xy\n2(x + y) = 2x + y")
    assert [load_texts("en").fault(fault) for fault in caught.value.faults] == [
        "Row 7: “xy” is not a function of the form ax + b, ax² + bx + c, k/x or a · b^x. "
        "Every card must be one, because “2(x + y) = 2x + y” "
        "in row 8 is a function card."
    ]


def test_a_graph_is_never_plain_and_the_key_says_that_it_is_one():
    assert not FunctionCard(Suit.CLUBS, Rank.ACE, "y = 2x", Show.GRAPH).finding.evident
    key = list(answer_key(load_texts("en"), built_in("purple")))
    assert key[2:5] == [
        "y = 2x + 3",
        "   J♣  level 1  the graph of y = 2x + 3",
        "   4♦  level 2  2y − 4x = 6",
    ]


@pytest.mark.parametrize(
    ("a", "b", "written"),
    [
        ("1", "-3", "x − 3"),
        ("-1", "0", "−x"),
        ("0", "0", "0"),
        ("0", "-1/2", "−1/2"),
        ("-2/3", "1", "−(2/3)x + 1"),
        ("25/2", "-1/20", "12,5x − 0,05"),
    ],
)
def test_a_line_is_written_tidily(a, b, written):
    assert one_line(Linear(Fraction(a), Fraction(b)).tree) == written
