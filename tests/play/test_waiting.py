"""A8: no computer player keeps a person waiting."""

from copy import copy
from itertools import groupby

import pytest

from getsmart_core.games.crazy_eights.bot import GRACE
from getsmart_core.play.computers import Computers
from getsmart_core.play.match import Match
from getsmart_core.play.record import Line, Player, Record, Skill
from getsmart_core.play.registry import GAMES
from tests.games.eights import lay_out
from tests.games.rigging import play
from tests.sample_decks import built_in

ROBOT = Player(computer=Skill.EASY)


def seated(game, players=2, seed=1, **settings):
    deck = built_in(GAMES[game].usual_deck)
    return Match(Record(game, settings, (Player(), *[ROBOT] * (players - 1)), deck.text, seed), deck)


def own_move(match):
    """What a hard computer player would do in the person's seat."""
    twin = copy(match)
    twin.players = (Player(computer=Skill.HARD), *[Player()] * (len(match.players) - 1))
    computers = Computers(twin)
    if computers.due is None or computers.due == twin.deadline:
        return None
    computers.step()
    return Line.read(twin.record.moves[-1]).move


def turn_of(match):
    state = match.state
    if match.game.id == "memory":
        # A turn is counted at its verdict, before a miss is cleared away.
        return state.turns - bool(state.ruling and state.ruling.miss)
    return state.turn.number if match.game.id == "crazy-eights" else None


def waits(match, moves=120):
    """The person moves at once. Each move gives its seat, its turn, and how long it was awaited."""
    computers = Computers(match)
    while not match.over and match.moves_made < moves:
        before, turn = match.at, turn_of(match)
        idle = not any(match.moves(0))
        if not idle and (move := own_move(match)):
            match.play(match.at, 0, move)
        else:
            computers.step()
        yield Line.read(match.record.moves[-1]).seat, turn, (match.at - before) * idle


@pytest.mark.parametrize("game", ["war", "five-card-war", "function-war"])
def test_a8_in_the_wars_it_has_answered_within_a_second_of_the_last_person(game, sample):
    for seed in range(sample(2, 30)):
        runs = groupby(waits(seated(game, seed=seed)), key=lambda each: each[0])
        assert 0 < max(sum(wait for *_, wait in run) for _, run in runs) <= 1000


@pytest.mark.parametrize(("game", "settings"), [("memory", {}), ("crazy-eights", {"work": "on"})])
def test_a8_elsewhere_its_turn_takes_at_most_three_seconds(game, settings, sample):
    for seed in range(sample(2, 30)):
        runs = groupby(waits(seated(game, 4, seed, **settings)), key=lambda each: each[:2])
        assert 1000 < max(sum(wait for *_, wait in run) for _, run in runs) <= 3000


def test_a8_a_trick_with_no_person_in_it_lies_long_enough_to_be_read():
    match = seated("war", players=3)
    assert 1500 <= max(wait for *_, wait in waits(match, moves=12)) <= 3000


def test_a8_it_keeps_its_own_pace_while_a_person_works_and_cannot_be_hurried():
    computers = Computers(seated("war"))
    computers.hurry(0)
    assert computers.due >= 6000


def test_a8_in_lightning_its_pace_is_its_skill():
    match = seated("lightning")
    for _ in range(2):
        match.play(0, 0, own_move(match))
    computers = Computers(match)
    due = computers.due
    computers.hurry(0)
    assert not any(match.moves(0))
    assert computers.due == due


@pytest.mark.parametrize("called", [False, True])
def test_a8_the_seconds_for_a_late_call_are_kept_until_it_is_made(called):
    match = lay_out(seated("crazy-eights"), ("6C 2H", "4C 3C 2S"), "5C")
    computers = Computers(match)
    play(match, 0, "play 6C")
    if called:
        play(match, 0, "call")
    computers.hurry(0)
    assert (computers.due == 0) if called else (computers.due >= GRACE)
