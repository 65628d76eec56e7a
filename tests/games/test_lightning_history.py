"""L7: the tally of wins and the records."""

import pytest

from getsmart_core.games.lightning.history import Finished, best, tally
from getsmart_core.play.game import highest_first
from getsmart_core.play.record import Player, Record, Skill
from getsmart_core.play.settings import MINUTE

USUAL = {"check": "practice", "level": "3", "time": "5", "spread": "16", "each": "off"}
DAY = 24 * 60


def game(minute, *seated, ending="time", clock=5 * MINUTE, deck="grey", **settings):
    """One that ended at this minute. Each seat is a name or a skill, and a score."""
    players = tuple(Player(computer=who) if isinstance(who, Skill) else Player(who) for who, _ in seated)
    standings = highest_first({(seat,): score for seat, (_, score) in enumerate(seated)})
    record = Record("lightning", USUAL | settings, players, deck, 1)
    return Finished(record, standings, ending, minute * MINUTE, clock)


def record_after(match, others):
    return best(match.record, [*others, match])


def test_l7_the_tally_follows_names_across_seats_days_and_settings():
    others = [
        game(0, ("emil", 1), ("Nora", 5), check="contest"),
        game(10, ("Nora", 9), ("Ali", 2)),
        game(20, ("Nora", 9), ("Emil", 2), ("Ali", 2)),
        game(DAY, ("Nora", 4), ("Emil", 4)),
    ]
    assert tally(game(2 * DAY, ("Nora", 3), ("Emil", 2)), others) == (3, 1)


def test_l7_an_old_result_shows_the_tally_as_it_stood():
    assert tally(game(0, ("A", 3), ("B", 2)), [game(9, ("A", 1), ("B", 2))]) == (1, 0)


def test_l7_nameless_players_keep_a_tally_only_from_one_game_to_the_next():
    last_class, *ours, now = (game(minute, ("", 3), ("", 1)) for minute in (0, 30, 38, 45))
    assert tally(now, [last_class, *ours]) == (3, 0)
    assert tally(now, [*ours, game(39, ("Ali", 1), ("", 0))]) == (1, 0)


def test_l7_a_computer_player_is_known_by_its_skill():
    others = [game(0, (Skill.HARD, 9), ("Nora", 1)), game(9, ("Nora", 9), (Skill.EASY, 1))]
    assert tally(game(DAY, ("Nora", 3), (Skill.HARD, 2)), others) == (1, 1)


def test_l7_a_game_ended_early_is_a_win_unless_nobody_scored():
    others = [game(0, ("A", 0), ("B", 0), ending="stopped")]
    assert tally(game(9, ("A", 1), ("B", 0), ending="stopped"), others) == (1, 0)


def test_l7_the_record_is_the_most_tricks_by_anyone():
    held = game(0, ("Nora", 4), ("Emil", 9), ("Ali", 9))
    assert record_after(game(9, ("", 8)), [held]) == (held, (1, 2), 9)


@pytest.mark.parametrize(
    "other", [{"time": "3"}, {"level": "2"}, {"each": "on"}, {"deck": "purple"}, {"check": "contest"}]
)
def test_l7_a_record_is_for_one_kind_of_game(other):
    now = game(9, ("A", 2), ("B", 1))
    assert record_after(now, [game(0, ("A", 9), ("B", 1), **other)]).match is now


def test_l7_a_deck_each_that_was_not_used_makes_no_other_kind():
    held = game(0, ("A", 9), each="on")
    assert record_after(game(9, ("A", 2)), [held]).match is held


def test_l7_time_left_breaks_a_tie_and_otherwise_the_record_stands():
    held, quicker = game(0, ("A", 26), clock=4 * MINUTE), game(9, ("B", 26), clock=4 * MINUTE - 1)
    assert record_after(game(9, ("B", 26), clock=4 * MINUTE), [held]).match is held
    assert record_after(quicker, [held]).match is quicker
    assert record_after(quicker, [held]).time_left == MINUTE + 1


def test_l7_no_record_is_set_by_a_computer_by_a_game_ended_early_or_by_nothing():
    assert record_after(game(0, (Skill.HARD, 20), ("Nora", 3)), [])[1:] == ((1,), 3)
    assert record_after(game(0, ("Nora", 9), ending="stopped"), []) is None
    assert record_after(game(0, ("Nora", 0)), []) is None
