"""A11: lines as moves."""

from dataclasses import replace

import pytest

from getsmart_core.algebra.tutoring import lines
from getsmart_core.cards.card import Rank, Suit
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.cards.kinds.number.card import NumberCard
from getsmart_core.cards.question import Throw
from getsmart_core.cards.writing import judged, next_step
from getsmart_core.classroom.reporting import Played, report
from getsmart_core.play.match import Match, accuracy
from getsmart_core.play.moves import IllegalMove, Move
from getsmart_core.play.questions import MOST_LINES, Attempt
from getsmart_core.play.settings import Check
from getsmart_core.progress.summary import summarise
from tests.classroom.classroom import made_up
from tests.games.rigging import dealt, open_moves, play
from tests.sample_decks import built_in


def at_the_equation(*moves):
    """The near side has 5x − 3 = 2x + 9."""
    match = dealt(deck=built_in("equations"), seed=33)
    for move in moves:
        play(match, 0, move)
    return match, match.state.sides[0].question, summarise(match.table.deck, match.answers, 0)


def worked(card, *written, throw=(-3, 4)):
    kind = ExpressionCard if "x" in card else NumberCard
    asked = kind(Suit.HEARTS, Rank.ACE, card).question(Throw(*throw))
    attempt = Attempt.at(asked, Check.PRACTICE)
    for line in written:
        assert not attempt.settled
        attempt = attempt.after(Move("line", line))
    return " ".join(line.verdict for line in attempt.lines) + ", done" * attempt.settled


def test_a11_a_finished_line_is_the_answer():
    match, attempt, summary = at_the_equation("line 3x-3=9", "line 3x=12", "line x=12/3", "line 4=x")
    assert (attempt.settled, attempt.needs_working, accuracy(match.answers, 0)) == (True, False, (1, 1))
    assert [len(answer.lines) for answer in summary.written.values()] == [4]


def test_a11_the_first_wrong_line_is_the_one_miss_and_its_slip_is_handed_in():
    match, attempt, summary = at_the_equation("line 3x-3=9", "line 3x=6", "line 3x=9", "line x=1", "line x=4")
    assert (attempt.misses, attempt.needs_working, accuracy(match.answers, 0)) == (1, False, (0, 1))
    assert (summary.slips, summary.solutions) == ({"moved-with-sign": 1}, 0)
    played = Played(0, match.table.deck, {0: 0, 1: 1}, match.answers, match.standings, whole=False)
    assert report(made_up(), [played]).slips == {"moved-with-sign": 1}


def test_a11_a_wrong_line_after_a_miss_does_not_end_the_tries_but_a_second_answer_does():
    _, attempt, summary = at_the_equation("answer 77", "line 5x=2x+6")
    assert (attempt.settled, summary.solutions, summary.slips) == (False, 0, {"moved-with-sign": 1})
    _, attempt, summary = at_the_equation("line 5x=2x+6", "answer 77")
    assert (attempt.needs_working, summary.solutions) == (True, 1)


@pytest.mark.parametrize(("answers", "solutions"), [(["4"], 0), (["77", "4"], 0), (["77", "78"], 1)])
def test_lines_are_kept_for_the_summary_when_the_answer_is_typed_in_the_field(answers, solutions):
    _, _, summary = at_the_equation("line 3x=12", *(f"answer {answer}" for answer in answers))
    assert [answer.lines for answer in summary.written.values()] == [("line 3x=12", f"answer {answers[-1]}")]
    assert (summary.solutions, summary.slips) == (solutions, {})


def test_an_answer_in_the_field_has_its_own_slip_and_not_that_of_the_line_before():
    assert at_the_equation("line 5x=2x+6", "answer 77")[2].slips == {"moved-with-sign": 1}
    assert at_the_equation("line 3x=12", "answer 2")[2].slips == at_the_equation("answer 2")[2].slips != {}


@pytest.mark.parametrize("line", ["3x=", "12", "y=4", "", "<b>"])
def test_an_unreadable_line_is_no_miss(line):
    match, attempt, _ = at_the_equation(f"line {line}")
    assert (attempt.lines[-1].verdict, attempt.misses, match.answers) == ("unreadable", 0, [])


def test_only_a_finished_line_that_the_app_gives_counts_as_being_shown():
    assert accuracy(at_the_equation("step 3x=12", "line x=4")[0].answers, 0) == (1, 1)
    match, attempt, summary = at_the_equation("line 3x=12", "step x=4")
    assert (attempt.needs_working, accuracy(match.answers, 0), summary.solutions) == (True, (0, 1), 1)


@pytest.mark.parametrize(
    ("card", "written", "verdicts"),
    [
        ("x² − 3y", ["(-3)^2-3*4", "9-12", "-3"], "right right right, done"),
        ("x² − 3y", ["9-3y", "-9-12", "9-12"], "right wrong right"),
        ("x² − 3y", ["9-12", "x^2-3y", "z"], "right right unreadable"),
        ("(y − x)² + 2xy − x²", ["y^2+1", "y^2", "16"], "wrong right right, done"),
        ("x + y", ["x+y+(x+3)", "x=1"], "wrong unreadable"),
        ("y/(2x)", ["-0,67", "-4/6", "-2/3"], "inexact right right, done"),
        ("x + 3", ["(x+3)^2/(x+3)", "0"], "right right, done"),
        ("x² − 3y", ["-6:2", "-(-(-3))", "-3"], "right right right, done"),
        ("−(−7 − (−1))", ["-(-6)", "12:2", "6"], "right right right, done"),
        ("3/4", ["3/4", "75/100", "75%"], "right right right, done"),
        ("1/2 + 1/6", ["2/8", "4/6", "2/3"], "wrong right right, done"),
    ],
)
def test_a_value_may_be_simplified_first_and_ends_in_the_form_asked_for(card, written, verdicts):
    assert worked(card, *written) == verdicts


def test_a11_lines_are_for_practice_in_the_present_format_and_have_a_limit():
    match = dealt()
    assert open_moves(match, 0) == ["answer …", "line …", "step …"]
    assert open_moves(dealt(check="contest"), 0) == ["answer …"]
    assert open_moves(Match(replace(match.record, format=1), match.table.deck), 0) == ["answer …"]
    with pytest.raises(IllegalMove):
        play(match, 0, f"line {'1' * 201}")
    for _ in range(MOST_LINES):
        play(match, 0, "line (")
    assert open_moves(match, 0) == ["answer …"]


def test_a_replay_does_not_depend_on_the_slips(monkeypatch):
    match, _, summary = at_the_equation("line 5x=2x+6", "line 3x=12", "line x=4")
    monkeypatch.setattr(lines, "flaw_in", lambda *_: (None, None, None))
    judged.cache_clear()
    again = Match(match.record, match.table.deck)
    slips = summarise(match.table.deck, again.answers, 0).slips
    judged.cache_clear()
    assert (again.state, again.events, again.answers) == (match.state, match.events, match.answers)
    assert (len(summary.slips), len(slips)) == (1, 0)


@pytest.mark.parametrize("deck", ["grey", "purple", "integers", "fractions", "powers", "equations"])
@pytest.mark.parametrize("detour", [False, True])
def test_the_next_steps_lead_to_the_answer_from_any_card(deck, detour, sample):
    for card in built_in(deck).cards[:: sample(4, 1)]:
        attempt = Attempt.at(card.question(Throw(-3, 2)), Check.PRACTICE)
        if attempt.value is not None and detour:
            line = lines.line_text(attempt.asked.outset.line)
            attempt = attempt.after(Move("line", f"{line} + 2 − 2"))
        while attempt.value is not None and not attempt.settled:
            assert attempt.takes_lines, card.text
            attempt = attempt.after(Move("step", next_step(attempt.asked, attempt.right_lines).text))
        assert {line.verdict for line in attempt.lines} <= {"right"}, card.text
