"""One player's summary, and the slips of function war."""

import pytest

from getsmart_core.cards.card import Rank, Suit
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.cards.question import Throw
from getsmart_core.play.moves import Answer
from getsmart_core.play.registry import GAMES
from getsmart_core.progress.summary import summarise
from tests.games.random_play import golden_match
from tests.sample_decks import built_in, compiled

DECK = compiled(
    "suit,rank,expression,topic\n♥,2,x²,Powers\n♥,3,x·x,Powers\n♥,4,3(x + 2),Brackets\n♥,5,3x + 2,Terms\n"
    "♥,6,3x + 6,Terms\n♥,7,y,Terms\n♥,8,2y − y,Terms\n♥,9,1/x,Fractions"
)
CARDS = {card.code: card for card in DECK.cards}


def value(code, x, given, right=False, first_try=True, seat=0):
    return Answer(seat, "value", (code,), (x, 1), given, right, first_try)


def pair(first, second, given, right):
    return Answer(0, "pair", (first, second), (), given, right, True)


def test_first_tries_are_counted_by_topic_for_one_seat_and_every_miss_may_name_a_slip():
    summary = summarise(
        DECK,
        [
            value("2H", -3, "-9"),
            value("2H", -3, "9", right=True, first_try=False),
            value("2H", -5, "977"),
            value("2H", -5, "-25", first_try=False),
            value("3H", 2, "4", right=True),
            value("4H", 5, "21", right=True),
            value("4H", 5, "17", seat=1),
        ],
        seat=0,
    )
    assert (summary.first_try, summary.topics) == ((2, 4), {"Powers": (1, 3), "Brackets": (1, 1)})
    assert (summary.slips, summary.solutions) == ({"negative-power": 2}, 1)
    assert (summary.missed, summary.throws) == ({CARDS["2H"]: 2}, {CARDS["2H"]: (-5, 1)})


@pytest.mark.parametrize("game", GAMES)
def test_first_tries_by_topic_and_level_add_up_to_all_first_tries(game):
    match = golden_match(game)
    summary = summarise(match.table.deck, match.answers, seat=0)
    assert summary.first_try.asked > 0
    assert tuple(map(sum, zip(*summary.levels.values(), strict=True))) == summary.first_try


def test_a_try_at_several_cards_counts_once_for_the_hardest():
    verdicts = [pair("3S", "6H", "equal", False), pair("3S", "9H", "equal", True)]
    assert summarise(built_in("grey"), verdicts, 0).levels == {("brackets", 2): (0, 1), ("terms", 1): (1, 1)}


def test_equal_and_unequal_pairs_are_counted_apart():
    always_no = [pair("2H", "3H", "unequal", False), *[pair("2H", "7H", "unequal", True)] * 5]
    summary = summarise(DECK, always_no, seat=0)
    assert (summary.pairs[True], summary.pairs[False], summary.confused) == ((0, 1), (5, 5), {})


def test_a_false_match_names_its_slip_and_its_pair_in_either_order():
    summary = summarise(DECK, [pair("4H", "5H", "equal", False), pair("5H", "4H", "equal", False)], seat=0)
    assert (summary.slips, summary.confused) == ({"bracket-first-term": 2}, {(CARDS["4H"], CARDS["5H"]): 2})


def test_in_a_mixed_heap_the_odd_card_is_the_one_missed():
    summary = summarise(DECK, [Answer(0, "heap", ("5H", "4H", "6H"), (), "", False, True)], seat=0)
    assert (list(summary.missed), summary.slips) == ([CARDS["5H"]], {"bracket-first-term": 1})


def test_in_a_heap_with_two_odd_cards_the_slip_of_the_first_rank_is_named():
    deck = compiled("x²·x³\nx⁵\nx·x⁴\nx⁶\nx¹⁰\nx\n2x − x\nx + 0")
    codes = tuple(card.code for card in deck.cards[:5])
    assert deck.cards[0].mix_up(deck.cards[4]).slip == "power-product"
    summary = summarise(deck, [Answer(0, "heap", codes, (), "", False, True)], seat=0)
    assert summary.slips == {"exponents-multiplied": 1}


@pytest.mark.parametrize(
    ("x", "own_x", "given", "slip"),
    [
        (-4, 7, "11", "black-is-negative"),
        (-4, 7, "17", "own-rank"),
        (-4, 4, "11", None),
        (-4, 0, "11", "sign-of-product"),
        (-4, 0, "3", None),
        (4, 7, "27", "digits-joined"),
        (4, 4, "11", None),
    ],
)
def test_the_wrong_x_in_function_war_is_named_only_where_nothing_else_fits(x, own_x, given, slip):
    asked = FunctionCard(Suit.HEARTS, Rank.SEVEN, "2y − 4x = 6").question(Throw(x), own_x)
    assert (asked.hint(given).slip, asked.numbers) == (slip, (x, own_x))


def test_a_right_function_value_is_never_given_a_slip():
    for card in built_in("purple").cards[::4]:
        for x in range(-13, 14):
            assert all(
                card.question(Throw(x), own).hint(str(card.function.at(x))).slip is None for own in (0, x, -x)
            )
