"""A made deck meets the conditions of the built-in ones, whose own tests are run on it."""

import hashlib
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from getsmart_app.faces import faces
from getsmart_core.algebra import match_slip
from getsmart_core.algebra.exact.expression import reread
from getsmart_core.algebra.notation.tree import Absolute, Brackets, Power, Quotient, Root, walk
from getsmart_core.cards.card import Show
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.cards.kinds.topics import TOPICS, topic_of
from getsmart_core.chance import Chance
from getsmart_core.decks.maker import plans
from getsmart_core.decks.maker.drafting import draft, proved
from getsmart_core.decks.maker.plans import EXPRESSION_TOPICS, FUNCTION_TOPICS, LEVELS, order
from getsmart_core.decks.reading.files import read_deck
from getsmart_core.faults import BadInput
from tests.decks import test_grey as grey
from tests.decks import test_purple as purple
from tests.decks.conditions import OF_ANY_DECK, groups_combine, unmet

CHOICES = [*([topic] for topic in (*EXPRESSION_TOPICS, *FUNCTION_TOPICS)), EXPRESSION_TOPICS, FUNCTION_TOPICS]
# No product gives x, and no square identity gives 4x simply, so these have cards of like terms too.
FILLED_IN = {"products", "square-identities"}


def drafted(topics, level, seed):
    return draft(order(topics, level), Chance(seed, "deck"))


@cache
def made(topics, level, seed):
    return proved(drafted(topics, level, seed))


def groups_of(deck):
    return [deck.cards[start : start + 4] for start in range(0, 52, 4)]


def collected(trees):
    """How many are. `is_collected` takes any power for a finished one, 3⁰ too."""
    return sum(grey.is_collected(tree) and topic_of(tree) != "exponents" for tree in trees)


def check(deck):
    groups = groups_of(deck)
    assert unmet(deck, OF_ANY_DECK) == []
    (check_functions if deck.kind is FunctionCard else check_expressions)(deck, groups)


def check_expressions(deck, groups):
    assert max(collected(card.expression.tree for card in group) for group in groups) <= 1
    for form, throw in product(deck.simplest, product((-9, 1, 10), repeat=2)):
        assert abs(form.value(*throw)) <= 10_000
    assert groups_combine(deck)


def check_functions(deck, groups):
    purple.test_each_is_a_graph_an_equation_a_formula_and_a_table_or_a_plain_formula(deck)
    purple.test_each_kind_is_spread_over_the_suits(deck)
    purple.test_every_graph_has_unit_squares_and_two_grid_points(deck)
    purple.test_level_one_has_small_whole_numbers_and_no_brackets(deck)
    if any(card.show is Show.TABLE for card in deck.cards):
        purple.test_every_table_has_whole_numbers(deck)
    slopes = {card.function.a for card in deck.cards}
    assert min(slopes) < 0 < max(slopes)
    assert 0 in slopes
    assert any(slope.denominator > 1 for slope in slopes)


def slipping(deck):
    """The groups in which a slip turns some card into another group's."""
    found = set()
    for group, card in zip(deck.groups, deck.cards, strict=True):
        for other in set(deck.groups) - {group}:
            if not {group, other} <= found and (
                card.mix_up(deck.cards[4 * other])
                if deck.kind is FunctionCard
                else match_slip(card.expression, deck.simplest[other])
            ):
                found |= {group, other}
    return found


@pytest.mark.parametrize("topics", CHOICES, ids=lambda topics: topics[0] if len(topics) == 1 else "all")
@pytest.mark.long(every=2)
def test_every_topic_meets_the_conditions(topics, sample):
    turn = CHOICES.index(topics)
    for level, seed in sample([(LEVELS[turn % 3], 1)], list(product(LEVELS, (1, 2)))):
        check(made(tuple(topics), level, seed))


def entries_by_level(topic, level, seed):
    entries, _ = read_deck(drafted([topic], level, seed))
    return [[entry for entry in entries if entry.level == each] for each in LEVELS]


@pytest.mark.parametrize("topic", EXPRESSION_TOPICS)
def test_every_level_is_filed_under_the_topic(topic, sample):
    for level, seed in sample([(1, 1)], product(LEVELS, range(8))):
        for entries in entries_by_level(topic, level, seed):
            share = Fraction(sum(entry.topic == topic for entry in entries), len(entries))
            assert share >= (Fraction(1, 2) if topic in FILLED_IN else Fraction(4, 5))


@pytest.mark.parametrize(
    ("topic", "sign"),
    [("fractions", Quotient), ("brackets", Brackets), ("roots", Root | Absolute), ("exponents", Power)],
)
def test_the_easy_cards_of_an_easy_deck_show_the_topic(topic, sign):
    easy, *_ = entries_by_level(topic, 1, 1)
    assert all(any(isinstance(node, sign) for node in walk(entry.card().tree)) for entry in easy)


@pytest.mark.parametrize("topic", FUNCTION_TOPICS)
def test_a_function_topic_has_cards_at_every_level(topic, sample):
    for level, seed in sample([(1, 1)], product(LEVELS, range(8))):
        has = [any(entry.topic == topic for entry in each) for each in entries_by_level(topic, level, seed)]
        # A plain formula is never hard.
        assert has == [True, True, topic != "functions"]


def test_any_mix_of_topics_meets_the_conditions(sample):
    for seed in range(sample(1, 16)):
        luck = Chance(seed, "mix")
        topics = luck.shuffled(FUNCTION_TOPICS if seed % 4 == 3 else EXPRESSION_TOPICS)[: 2 + luck.below(3)]
        check(made(topics, luck.pick(LEVELS), seed))


def test_every_order_gives_a_draft(sample):
    kinds = (EXPRESSION_TOPICS, FUNCTION_TOPICS)
    mixes = [mix for kind in kinds for size in sample([8], range(1, 9)) for mix in combinations(kind, size)]
    for seed, (topics, level) in enumerate(product(mixes, LEVELS)):
        rows = [row.split(",") for row in drafted(topics, level, seed).splitlines()[1:]]
        levels = Counter(row[3 if topics[0] in EXPRESSION_TOPICS else 4] for row in rows)
        if topics[0] in EXPRESSION_TOPICS:
            trees = [reread(row[2]).tree for row in rows]
            assert max(collected(trees[start : start + 4]) for start in range(0, 52, 4)) <= 1
        assert (levels.total(), levels["3"]) == (52, 10)
        assert levels["1"] >= plans.EASY_CARDS[level]


def test_the_groups_lie_a_slip_apart(sample):
    families = [("brackets",), ("powers",), ("square-identities",), ("powers", "brackets"), ("graphs",)]
    for topics, level in sample([(("brackets",), 3), (("graphs",), 1)], list(product(families, LEVELS))):
        assert len(slipping(made(topics, level, 1))) >= 7


def test_a_chosen_function_topic_gets_most_of_the_hard_cards():
    assert sum(card.topic == "equations" for card in made(("equations",), 1, 1).cards if card.level == 3) == 9


def test_a_seed_gives_the_same_deck_everywhere():
    """Teachers pass on a number, so a change in what it gives must be meant."""
    texts = "".join(
        drafted(kind, level, 7) for kind in (EXPRESSION_TOPICS, FUNCTION_TOPICS) for level in LEVELS
    )
    assert hashlib.sha256(texts.encode()).hexdigest()[:12] == "b59a1f09db2e"


def test_the_order_of_the_topics_does_not_matter_and_the_seed_does():
    assert drafted(["powers", "terms"], 2, 7) == drafted(["terms", "powers"], 2, 7)
    assert len({drafted(["terms", "powers"], 2, seed) for seed in range(5)}) == 5


def test_a_deck_with_a_wrong_face_is_not_offered():
    heading, first, *rest = drafted(["graphs"], 1, 1).splitlines()
    with pytest.raises(BadInput, match=r"maker\.failed"):
        proved("\n".join([heading, first.replace(",graph", " + 20,graph"), *rest]))


@pytest.mark.parametrize(
    ("topics", "level"),
    [([], 1), (["terms", "graphs"], 1), (["integers", "terms"], 1), (["x"], 1), (["terms"], 4)],
)
def test_a_bad_order_is_refused(topics, level):
    with pytest.raises(BadInput):
        order(topics, level)


def test_the_maker_knows_the_topics_and_the_card():
    assert sorted((*EXPRESSION_TOPICS, *FUNCTION_TOPICS)) == sorted(TOPICS)
    assert plans.FACE_EMS == faces.FACE_EMS
