"""Our own rules in the wars: a trick is earned (W11), and the first ones are easy (W12)."""

from dataclasses import replace
from random import Random

import pytest

from getsmart_core.algebra import Verdict
from getsmart_core.cards.writing import next_step
from getsmart_core.games.wars.trick import Reason, Ruling
from getsmart_core.play.moves import LINE, PROMPT, STEP, Moment, Move
from getsmart_core.play.record import Skill
from getsmart_core.play.simulating import simulate
from tests.games.random_play import ODD_ANSWERS, some_line, spy_on
from tests.games.rigging import both_right, dealt, go_on, open_moves, play, scores, stacked
from tests.sample_decks import built_in


def miss_twice(match, seat):
    play(match, seat, "answer 0")
    play(match, seat, "answer 0")


def test_w11_a_side_that_runs_out_of_tries_loses_to_one_that_was_right():
    match = stacked("9 1", "2 1", earn="on")
    miss_twice(match, 0)
    play(match, 1, "answer 2")
    assert (match.state.ruling, scores(match)) == (Ruling(1, Reason.UNEARNED), [1, 3])
    assert match.view().sides[0].question.needs_working


def test_w11_the_second_try_costs_nothing():
    match = stacked("9 1", "2 1", earn="on")
    play(match, 0, "answer 0")
    both_right(match)
    assert match.state.ruling == Ruling(0, Reason.HIGHER)


def test_w11_if_both_run_out_the_true_values_decide():
    match = stacked("9 1", "2 1", earn="on")
    miss_twice(match, 0)
    miss_twice(match, 1)
    assert match.state.ruling == Ruling(0, Reason.HIGHER)


@pytest.mark.parametrize("first", ["answer 0", "line 0", "line 4 + 4"])
def test_w11_trying_one_number_after_another_in_lines_runs_out_of_tries(first):
    match = stacked("4+5 1", "2 1", earn="on")
    for move in (first, "line 1"):
        play(match, 0, move)
    play(match, 1, "answer 2")
    assert match.state.ruling == Ruling(1, Reason.UNEARNED)
    assert [answer.first_try for answer in match.answers if answer.seat == 0] == [True, False]


@pytest.mark.parametrize(("earn", "lines"), [("on", ("8", "4 + 4", "5 + 5")), ("off", ("6", "7", "8"))])
def test_w11_wrong_steps_use_no_more_tries_and_nor_does_any_line_by_the_published_rules(earn, lines):
    match = stacked("4+5 1", "2 1", earn=earn)
    for line in (*lines, "9"):
        play(match, 0, f"line {line}")
    play(match, 1, "answer 2")
    assert match.state.ruling == Ruling(0, Reason.HIGHER)


def test_w11_letting_the_app_write_the_answer_earns_nothing():
    match = stacked("4+5 1", "2 1", earn="on")
    while not (attempt := match.state.sides[0].question).settled:
        play(match, 0, f"step {next_step(attempt.asked, attempt.right_lines).text}")
    play(match, 1, "answer 2")
    assert match.state.ruling == Ruling(1, Reason.UNEARNED)


@pytest.mark.parametrize(("own", "other"), [(["show"], 1), (["answer 0"] * 2, 1), (["show"], 0)])
@pytest.mark.parametrize(("piles", "higher"), [(("9 1", "2 1"), 0), (("1 1", "2 1"), 1)])
def test_w11_with_support_the_true_values_decide(own, other, piles, higher):
    match = stacked(*piles, earn="on")
    match.table = replace(match.table, supported=frozenset([0]))
    match.state = match.game.ask(replace(match.state, table=match.table), Moment(0))
    for move in own:
        play(match, 0, move)
    play(match, 1, "answer 2") if other else miss_twice(match, 1)
    assert match.state.ruling == Ruling(higher, Reason.HIGHER)


def test_w11_does_nothing_on_paper():
    match = stacked("9 1", "2 1", earn="on", check="paper")
    play(match, 0, "show")
    play(match, 1, "show")
    assert match.state.ruling == Ruling(0, Reason.HIGHER)


def solved(side):
    """Whether the side gave the right answer to the last question that it was asked."""
    attempt = side.attempt
    return attempt.asked.evident or any(verdict is Verdict.RIGHT for _, verdict in attempt.tries)


def thefts(game, deck, earn, seed):
    """Seat 0 guesses and asks for steps, and 1 is right. Of each trick that 0 missed: was it not lost?"""
    match, luck, spy = dealt(game, deck=built_in(deck), seed=seed, earn=earn), Random(seed), spy_on(game)
    while not match.over and match.state.trick <= 12:
        seat = luck.choice([seat for seat in (0, 1) if open_moves(match, seat)])
        move, ruled = luck.choice(match.moves(seat)), match.state.ruling
        if move.argument == PROMPT and seat:
            move = Move(match.moves(seat)[0].verb, spy.right_answer(match.state, seat))
        elif move.verb in (LINE, STEP):
            move = move._replace(argument=some_line(spy.attempt(match.state, seat), luck))
        elif move.argument == PROMPT:
            move = move._replace(argument=luck.choice(ODD_ANSWERS))
        match.play(0, seat, move)
        guesser = match.state.sides[0]
        if match.state.ruling and not ruled and guesser.attempt and not solved(guesser):
            yield match.state.ruling.winner != 1


@pytest.mark.parametrize(
    ("game", "deck"),
    [("war", "grey"), ("war", "equations"), ("five-card-war", "fractions"), ("function-war", "purple")],
)
def test_w11_a_guesser_never_takes_a_trick_from_a_side_that_was_right(game, deck, sample):
    found = [theft for seed in range(sample(2, 20)) for theft in thefts(game, deck, "on", seed)]
    assert len(found) >= 10
    assert not any(found)
    assert any(thefts(game, deck, "off", seed=0)), "By the published rules a guesser does"


def test_w11_the_hard_player_wins_most_decided_games_of_war(sample):
    tally = simulate("war", built_in("grey"), (Skill.HARD, Skill.EASY), {"earn": "on"}, sample(20, 300), 0)
    assert tally.wins[0] / sum(tally.wins) >= 0.6


def first_tasks(seed, **settings):
    match = dealt(seed=seed, level="1", dice="-5to5", **settings)
    for _ in range(2):
        yield from match.state.sides
        both_right(match)
        if match.state.ruling.winner is None:
            return
        go_on(match)


def test_w12_the_first_tasks_have_no_minus_in_them(sample):
    def hard(side):
        # No card changes sides, so a side may have nothing simpler left.
        needless = "−" in side.card.written and any("−" not in card.written for card in side.draw)
        return needless or min(side.throw) < 1 or side.question.value < 1

    seeds = range(sample(30, 1000))
    assert not any(hard(side) for seed in seeds for side in first_tasks(seed, warmup="on"))
    assert any(hard(side) for seed in seeds for side in first_tasks(seed))


def test_w12_function_war_starts_with_a_positive_x():
    for seed in range(20):
        match = dealt("function-war", seed=seed, level="1", warmup="on")
        assert all(side.card.suit.red for side in match.state.sides)


@pytest.mark.parametrize("game", ["war", "five-card-war", "function-war"])
def test_w12_no_card_changes_sides_and_other_levels_are_dealt_as_ever(game):
    def held(**settings):
        return [(*side.on_table, *side.draw) for side in dealt(game, **settings).state.sides]

    assert [*map(set, held(level="1", warmup="on"))] == [*map(set, held(level="1"))]
    assert held(level="2", warmup="on") == held(level="2")
