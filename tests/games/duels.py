"""The hard computer player against the easy one."""

from getsmart_core.play.record import Skill
from getsmart_core.play.simulating import simulate
from tests.sample_decks import built_in


def hard_wins(game, games, deck="grey", **settings):
    """The share of seeded games, with the seats alternated, that the hard player wins outright."""
    tally = simulate(game, built_in(deck), (Skill.HARD, Skill.EASY), settings, games, seed=0)
    assert tally.finished == games
    return tally.wins[0] / games
