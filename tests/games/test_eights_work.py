"""V13: in crazy eights, a card that needs no maths to match is earned by its question."""

from dataclasses import replace

import pytest

from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.games.crazy_eights.turns import Close
from getsmart_core.play.computers import play_out
from getsmart_core.play.match import Match
from getsmart_core.play.record import Player, Record, Skill
from getsmart_core.play.settings import MINUTE
from getsmart_core.progress.summary import summarise
from tests.games.eights import held, laid
from tests.games.rigging import open_moves, play
from tests.games.spies.crazy_eights import right_answer
from tests.sample_decks import built_in

WRONG = "answer 987"


def working(hand="6C 8H 10D", **options):
    """On 5♣, x + x: 6♣ follows suit, and 10♦ is equal."""
    return laid(hand, "2S 3S 4S", work="on", **options)


def answer(match):
    play(match, 0, f"answer {right_answer(match.state, 0)}")


@pytest.mark.parametrize(("move", "left"), [("play 6C", "8H 10D"), ("play 8H spades", "6C 10D")])
def test_v13_a_card_on_its_suit_or_an_eight_is_laid_by_a_right_answer(move, left):
    match = working()
    play(match, 0, move)
    assert (held(match, 0), open_moves(match, 0)) == ("6C 8H 10D", ["answer …", "line …", "step …"])
    assert match.view([0]).turn.earning.attempt.value is None
    play(match, 0, WRONG)
    answer(match)
    assert (held(match, 0), match.state.turn.seat) == (left, 1)
    summary = summarise(match.table.deck, match.answers, 0)
    assert (summary.first_try, [card.code for card in summary.missed]) == ((0, 1), [move.split()[1]])


def test_v13_an_equal_card_has_been_earned_already():
    match = working()
    play(match, 0, "play 10D")
    assert (held(match, 0), len(match.answers)) == ("6C 8H", 1)


@pytest.mark.parametrize(("check", "tries"), [("practice", 2), ("contest", 1)])
def test_v13_running_out_of_tries_ends_the_turn_with_a_card_drawn(check, tries):
    match = working(check=check)
    for move in ("play 6C", *[WRONG] * tries):
        play(match, 0, move)
    assert open_moves(match, 0) == ["next"]
    play(match, 0, "next")
    assert (held(match, 0), match.state.past[-1].close) == ("6C 8H 10D 2D", Close.UNEARNED)
    assert (match.state.turn.seat, match.state.pile[-1].code) == (1, "5C")


def test_v13_with_support_being_shown_lays_the_card():
    match = working()
    match.state = replace(match.state, table=replace(match.table, supported=frozenset([0])))
    for move in ("play 6C", "show", "next"):
        play(match, 0, move)
    assert held(match, 0) == "8H 10D"


def test_v13_the_hourglass_is_for_choosing_and_the_next_player_gets_all_of_it():
    match = working(hourglass="1")
    play(match, 0, "play 6C", at=50_000)
    assert match.deadline is None
    play(match, 0, f"answer {right_answer(match.state, 0)}", at=5 * MINUTE)
    assert match.deadline == 6 * MINUTE


@pytest.mark.parametrize("called", [False, True])
def test_v13_a_call_can_be_made_while_answering_and_a_knock_only_afterwards(called):
    match = working("6C 8H")
    play(match, 0, "play 6C")
    assert open_moves(match, 1) == []
    if called:
        play(match, 0, "call")
    answer(match)
    assert ("knock 0" in open_moves(match, 1)) != called


@pytest.mark.parametrize("deck", BUILT_IN)
def test_v13_with_every_deck_each_card_that_is_laid_took_a_right_answer(deck):
    deck, players = built_in(deck), (Player(computer=Skill.EASY), Player(computer=Skill.HARD))
    match = Match(Record("crazy-eights", {"work": "on", "level": "3"}, players, deck.text, 3), deck)
    play_out(match)
    cards_laid = sum(event.kind.startswith("crazy-eights.laid") for event in match.events)
    assert match.over
    assert sum(answer.right for answer in match.answers) == cards_laid > 6
