from collections import Counter

import pytest

from getsmart_core.cards.card import Operation
from getsmart_core.cards.kinds.topics import TOPICS
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.decks.reading.files import read_deck
from getsmart_core.decks.stored import from_json, to_json
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import load_texts


def deck_of(*faces):
    """Filled up to the smallest deck with copies of the last face."""
    return compile_deck("\n".join([*faces, *[faces[-1]] * (8 - len(faces))]))


def test_groups_are_numbered_as_they_first_appear():
    deck = deck_of("2a", "2b", "a + a", "x²/x", "a + 2b − a", "x", "√(x²)", "|x|")
    assert [deck.group(card) for card in deck.cards] == [0, 1, 0, 2, 1, 2, 3, 3]


@pytest.mark.parametrize(
    ("face", "simplest"),
    [
        ("(x − 3)²", "x² − 6x + 9"),
        ("−(x − 3)", "3 − x"),
        ("−(x + y)", "−x − y"),
        ("(b + a)(b − a)", "b² − a²"),
        ("0,5x + x", "3x/2"),
        ("x − x", "0"),
        ("x⁻²", "1/x²"),
        ("−2/(4x)", "−1/(2x)"),
        ("1/x + 1/y", "(x + y)/(xy)"),
        ("(x + 1)/(x + 1)³", "1/(x + 1)²"),
        ("(x² − 9)/(x + 3)", "x − 3"),
        ("√8", "2√2"),
        ("x√2 + x√2", "2x√2"),
        ("√(x²)", "|x|"),
        ("(x³)^(1/3)", "x"),
        ("∛x", "∛(x)"),
        ("(x + y)^20", "(x + y)²⁰"),
    ],
)
def test_simplest_forms(face, simplest):
    assert [str(form) for form in deck_of(face).simplest] == [simplest]


def test_combinations_have_both_orders_and_never_divide_by_zero():
    combinations = deck_of("x − x", "x", "2x", "2").combinations
    assert combinations[1, Operation.PRODUCT, 3] == combinations[3, Operation.PRODUCT, 1] == 2
    assert combinations[1, Operation.SUM, 1] == 2
    assert combinations[2, Operation.DIFFERENCE, 1] == 1
    assert (1, Operation.DIFFERENCE, 2) not in combinations
    assert combinations[0, Operation.QUOTIENT, 1] == 0
    assert not [key for key in combinations if key[1:] == (Operation.QUOTIENT, 0)]


def test_a_deck_is_rational_by_its_values_and_not_by_its_signs():
    assert deck_of("√2·√2·x", "√(x²)").rational
    assert not deck_of("√(x² + y²)", "x").rational


def test_notes_survive_storing():
    deck = compile_deck("uttrykk;merknad\n" + "½x;lett\n" * 8)
    assert deck.notes
    assert from_json(to_json(deck)) == deck


@pytest.mark.parametrize(("groups", "size"), [(13, 4), (4, 2), (17, 3)])
def test_open_suits_and_ranks_are_spread_over_each_group(groups, size):
    deck = compile_deck("\n".join(f"x + {7**group}" for _ in range(size) for group in range(groups)))
    assert len({card.code for card in deck.cards}) == groups * size
    assert len({(deck.group(card), card.suit) for card in deck.cards}) == groups * size
    assert len({(deck.group(card), card.rank) for card in deck.cards}) == groups * size
    suits = Counter(card.suit for card in deck.cards).values()
    assert max(suits) - min(suits) <= 1


def test_dealing_keeps_what_is_given_and_finds_room_where_there_is_any():
    deck = compile_deck("expression;suit;rank\n" + "x;H;\n" * 12 + "y;;7\n" * 4 + "2;S;A\n")
    assert len({card.code for card in deck.cards}) == 17
    assert {card.suit for card in deck.cards[:12]} == {"hearts"}
    assert {card.rank for card in deck.cards[12:16]} == {"7"}
    assert deck.cards[16].code == "AS"


FACE_OF_TOPIC = {
    "exponents": "x⁰/2",
    "roots": "√(x²)",
    "fractions": "(x + 1)²:2",
    "square-identities": "(x + 1)(x − 1)",
    "brackets": "2(x + 1)",
    "terms": "x² + x²",
    "powers": "(2x)³",
    "products": "x · 2y",
    "graphs": "2y = x;graf",
    "tables": "2(x + 1);tabell",
    "equations": "2y = x",
    "formulas": "y = 2(x + 1)",
    "functions": "f(x) = 2x + 1",
}


@pytest.mark.parametrize("topic", TOPICS)
def test_topics_are_derived_and_named(topic):
    entries, _ = read_deck("uttrykk;vis\n" + f"{FACE_OF_TOPIC[topic]}\n" * 8)
    assert entries[0].topic == topic
    assert all(load_texts(language)(f"topic.{topic}") for language in LANGUAGES)


@pytest.mark.parametrize(
    ("face", "topic"),
    [
        *((face, "powers") for face in ("x⁵/x²", "6x⁵ : (2x³)", "(2x)³/4")),
        *((face, "fractions") for face in ("6x²/(2x)", "1/x²", "(x³ + x²)/x²", "x²/2 · 4/x")),
    ],
)
def test_a_quotient_of_powers_is_filed_under_powers(face, topic):
    assert read_deck(f"{face}\n" * 8)[0][0].topic == topic
