"""A new deck's corners say nothing about partners, and a released deck keeps its own."""

from collections import Counter

import pytest

from getsmart_core.decks.shuffling import shuffled
from tests.sample_decks import built_in, compiled


def pairs(start, count=4):
    return "\n".join(f"x + x + {7**n} = 2x + {7**n}" for n in range(start, start + count))


def couples(deck):
    return list(zip(deck.cards[::2], deck.cards[1::2], strict=True))


def test_a_text_without_corners_is_dealt_as_it_was_when_it_was_stored():
    codes = [card.code for card in compiled(pairs(1)).cards]
    assert codes == ["7H", "QD", "3C", "AS", "9H", "5D", "KC", "8S"]


def test_decks_of_pairs_get_couples_of_every_kind():
    found = [couple for start in range(8) for couple in couples(shuffled(compiled(pairs(start))))]
    often = Counter(frozenset(card.code for card in couple) for couple in found)
    # Eight corners make 24 couples that differ in suit, and a third of those are of one colour.
    assert len(often) >= 14
    assert 4 <= sum(one.suit.red == other.suit.red for one, other in found) <= 18
    assert all(one.suit != other.suit and one.rank != other.rank for one, other in found)


def test_a_full_deck_keeps_four_suits_and_four_ranks_to_a_group():
    plain = compiled("\n".join(f"x + {7**group}" for group in range(13) for _ in range(4)))
    deck = shuffled(plain)
    assert len({card.code for card in deck.cards}) == 52
    assert len({(deck.group(card), card.suit) for card in deck.cards}) == 52
    assert len({(deck.group(card), card.rank) for card in deck.cards}) == 52
    assert sum(new.code == old.code for new, old in zip(deck.cards, plain.cards, strict=True)) < 8


@pytest.mark.parametrize(
    "text",
    [
        "uttrykk;nivå;tema\n-x+3 = 3-x;2;Uke 3\n1/2 = 0,5\n- x = 0 - x;3\nx·x = x² = x^3/x",
        "uttrykk;vis\nf(x) = 2(x + 1) = 2x + 2\n2x + 2;graf\ny - x = 1;tabell\nx + 1\n3x = x+2x;graf\ny=3",
    ],
    ids=["expressions", "functions"],
)
def test_the_new_text_compiles_to_the_same_deck_anywhere(text):
    deck = shuffled(compiled(text))
    assert deck.text != text
    assert compiled(deck.text) == deck


def test_corners_that_are_given_stay():
    deck = shuffled(compiled("expression;suit;rank\n" + "x;H;\n" * 4 + "y;;7\n" * 3 + "2;S;A\n" + "3\n" * 4))
    assert {card.suit for card in deck.cards[:4]} == {"hearts"}
    assert {card.rank for card in deck.cards[4:7]} == {"7"}
    assert deck.cards[7].code == "AS"
    assert shuffled(built_in("grey")) is built_in("grey")


def test_a_deck_is_left_as_it_is_where_its_new_text_would_give_other_cards(monkeypatch):
    deck = compiled(pairs(1))
    monkeypatch.setattr("getsmart_core.decks.shuffling.deck_text", lambda rows: pairs(2))
    assert shuffled(deck) is deck
