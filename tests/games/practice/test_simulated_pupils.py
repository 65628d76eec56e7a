"""Simulations, not pupils. docs/games/practice.md states the model."""

from collections import Counter

import pytest

from getsmart_core.decks.builtin import BUILT_IN
from tests.games.practice.pupils import ABILITIES, chance_at, practising, simulated


def settled(deck, ability, pupils, **more):
    """Every card of each pupil's second and third match."""
    matches = (match for seed in range(pupils) for match in [*simulated(deck, ability, seed, **more)][1:])
    return [done for match in matches for done in match.state.done]


@pytest.mark.parametrize("pupil", ABILITIES)
@pytest.mark.parametrize("deck", BUILT_IN)
@pytest.mark.long(every=10)
def test_a_simulated_pupil_settles_where_most_first_tries_are_right(deck, pupil):
    ability, stock = ABILITIES[pupil], practising(deck).state.stock
    levels = [level for level in range(4) if stock.at(level)]
    fitting = [level for level in levels if 0.65 <= chance_at(ability, level) <= 0.9]
    cards = settled(deck, ability, pupils=12)
    ((usual, _),) = Counter(done.level for done in cards).most_common(1)
    share = sum(done.won for done in cards) / len(cards)
    print(f"{deck} {pupil}: level {usual}, {share:.0%} of {len(cards)}")
    assert usual in (fitting or levels[:1])
    assert not fitting or 0.65 <= share <= 0.9


@pytest.mark.parametrize(
    ("deck", "topics"), [("equations", ("one-step", "two-steps")), ("grey", ("products", "terms"))]
)
@pytest.mark.long(every=2)
def test_a_simulated_pupils_weak_topic_comes_up_more_often_than_a_strong_one(deck, topics):
    for weak, strong in (topics, topics[::-1]):
        cards = settled(deck, ABILITIES["middling"], pupils=4, by_topic={weak: -1.5, strong: 1.5})
        met = Counter(done.card.topic for done in cards)
        print(f"{deck}: weak {weak} {met[weak]}, strong {strong} {met[strong]}")
        assert met[weak] > met[strong]
