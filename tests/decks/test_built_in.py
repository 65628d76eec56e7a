"""What every built-in deck must be."""

import pytest

from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.decks.stored import deck_hash, from_json, to_json
from getsmart_core.play.registry import GAMES
from tests.decks.conditions import OF_ANY_DECK, unmet
from tests.sample_decks import built_in, decks_for


@pytest.fixture(params=BUILT_IN)
def deck(request):
    return built_in(request.param)


def test_it_meets_the_conditions(deck):
    assert unmet(deck, OF_ANY_DECK) == []


def test_it_is_the_same_after_storing(deck):
    stored = from_json(to_json(deck))
    assert stored == deck
    assert hash(stored) == hash(deck)
    assert to_json(stored) == to_json(deck)
    assert deck_hash(deck.text) != deck_hash(deck.text.replace("4", "5"))


def test_a_game_takes_the_built_in_decks_that_can_carry_it():
    takes = {game.id: {*decks_for(game)} for game in GAMES.values()}
    assert all(game.usual_deck in takes[game.id] for game in GAMES.values())
    assert takes.pop("function-war") == {"purple", "stories"}
    assert (
        takes.pop("war")
        == takes.pop("five-card-war")
        == {*BUILT_IN} - {"purple", "stories", "inequalities", "curves"}
    )
    choosy = [game for game, decks in takes.items() if decks != {*BUILT_IN}]
    assert not choosy, "Say above, and in docs/rules.md, which decks it takes"
