"""Inequalities, and equations that the wars refuse, are practised with a whole line for an answer."""

import re
from dataclasses import replace

import pytest

from getsmart_core.algebra import Verdict
from getsmart_core.algebra.notation.relations import line_text
from getsmart_core.cards.card import Rank, Show, Suit
from getsmart_core.cards.kinds.equation.card import EquationCard, InequalityCard
from getsmart_core.cards.question import Throw
from getsmart_core.decks.stored import to_json
from getsmart_core.play.match import carries
from getsmart_core.play.posing import Posed, question_of
from getsmart_core.play.registry import GAMES
from tests.app.pretend import actions, opened, tap, words
from tests.app.writing import next_step, open_lines, write
from tests.games.random_play import random_moves
from tests.sample_decks import built_in, deck_of

ODD_EQUATIONS = (
    "x² = 2",
    "2x² = 4",
    "x = x + 1",
    "2x = 2x + 3",
    "x² = 9",
    "x² − 9 = 0",
    "2x = 6",
    "x + 1 = 4",
)


def card(text, show=Show.FORMULA):
    return (EquationCard if "=" in text else InequalityCard)(Suit.CLUBS, Rank.TWO, text, show)


def practising(shown):
    """With this card in place of the first. The pupil may ask to be shown."""
    app = opened("#play?game=practice&deck=inequalities&seed=2")
    match, asked = app.live.match, shown.practice
    table = replace(match.table, supported=frozenset({0}))
    posed = Posed(shown, Throw(), asked)
    match.state = replace(match.state, table=table, posed=posed, attempt=table.attempt(asked))
    return app


def attempt(app):
    return app.live.match.state.attempt


def outcome(app):
    """Whether the card was won, and whether it was right in the end."""
    (done,) = app.live.match.state.done
    return done.won, done.right


@pytest.mark.parametrize(
    ("text", "given", "verdict"),
    [
        *(("2x < 6", given, Verdict.RIGHT) for given in ("x < 3", "3 > x")),
        *(("2x < 6", given, Verdict.WRONG) for given in ("x <= 3", "x > 3", "x = 3")),
        *(("2x < 6", given, Verdict.UNFINISHED) for given in ("2x < 6", "x < 6/2")),
        *(("2x < 6", given, Verdict.UNREADABLE) for given in ("3", "y < 3", "x <", "")),
        ("3x ≥ 1", "x >= 0,33", Verdict.INEXACT),
        ("x² = 2", "x = ±√2", Verdict.RIGHT),
        ("x² = 9", "x = 3", Verdict.WRONG),
        ("x = x + 1", "ingen løsning", Verdict.RIGHT),
    ],
)
def test_an_answer_is_judged_as_a_line_and_must_be_finished(text, given, verdict):
    asked = card(text).practice
    assert asked.judge(asked.truth, given) is verdict


@pytest.mark.parametrize(
    ("text", "given", "slip"),
    [
        ("5 − 3x ≤ 17", "x ≤ −4", "not-turned"),
        ("2x + 1 < −5", "x > −3", "turned-for-nothing"),
        ("2x < 6", "x ≤ 3", "end-point"),
        ("3x + 5 > 20", "x > 25/3", "moved-with-sign"),
        ("x² = 9", "x = 3", "root-lost"),
        ("2x < 6", "x < 977", None),
        *(("2x < 6", given, None) for given in ("977", "x + 1")),
        ("2x < 6", "L = ∅", None),
        ("x = x + 1", "x = 977", None),
    ],
)
def test_a_wrong_answer_gets_its_slip_or_none(text, given, slip):
    assert card(text).practice.hint(given).slip == slip


def test_every_built_in_inequality_takes_its_own_solution():
    for each in built_in("inequalities").cards:
        asked = each.practice
        assert asked.judge(asked.truth, line_text(asked.truth)) is Verdict.RIGHT, each.text


def test_a_miss_stays_to_be_mended_with_its_slip():
    app = practising(card("5 − 3x ≤ 17"))
    assert "Solve the inequality." in words(app)
    write(app, "x<=-4⏎")
    assert app.texts("hint.not-turned") in words(app)
    write(app, "←←⌫≥⏎")
    assert outcome(app) == (False, True)


def test_an_unfinished_answer_is_no_miss_and_two_misses_give_the_working():
    app = practising(card("−2x < 6"))
    write(app, "-x<3⏎")
    assert (attempt(app).misses, app.texts("lines.unsolved") in words(app)) == (0, True)
    write(app, "⌫1/2⏎⌫3⏎")
    assert ("Turn the sign" in words(app), "frac{" in words(app)) == (True, False)


def test_a_check_in_brief_does_not_call_the_sides_of_an_inequality_equal():
    app = practising(card("(x + 1)/2 − x/3 < 2(x − 4)"))
    app.act("move 0 show")
    assert re.search(r"Check with x = \d+ ?: that is true", words(app))


def test_an_inequality_is_worked_in_lines():
    app = practising(card("5 − 3x ≤ 17"))
    open_lines(app)
    write(app, "-3x≤12⏎-4≤x⏎")
    assert outcome(app) == (True, True)


def test_a_number_line_asks_for_what_it_shows_and_keeps_that_back():
    app = practising(card("2x ≥ 74", Show.LINE))
    assert app.texts("answer.read-off") in words(app)
    assert not [action for action in actions(app) if "37" in action or "74" in action]
    assert app.texts("lines.open") not in words(app)
    write(app, "x>37⏎")
    assert app.texts("hint.end-point") in words(app)
    write(app, "←←=⏎")
    assert outcome(app) == (False, True)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("x² = 2", "x=±√2⏎"),
        ("x² = 9", "x=3∨x=-3⏎"),
        ("x = x + 1", "∅⏎"),
        ("2x = 6", "x=3⏎"),
        ("x² + x = 1", "x=(-1-√5)/2∨x=(-1+√5)/2⏎"),
    ],
)
def test_any_equation_is_answered_at_once_or_in_lines_or_shown_step_by_step(text, keys):
    at_once, in_lines, shown = (practising(card(text)) for _ in range(3))
    write(at_once, keys)
    open_lines(in_lines)
    write(in_lines, keys)
    assert all(outcome(app) == (True, True) for app in (at_once, in_lines))
    open_lines(shown)
    for _ in range(40):
        if not attempt(shown).settled:
            next_step(shown)
    assert attempt(shown).needs_working


def test_a_deck_that_the_wars_refuse_is_practised_with_the_same_question_on_every_card():
    app = opened()
    deck = app.decks.add_compiled(to_json(deck_of(*ODD_EQUATIONS)))
    for refused in (deck, built_in("inequalities")):
        assert not any(carries(refused, GAMES[war]) for war in ("war", "five-card-war", "function-war"))
    app.go(f"#play?game=memory&deck={app.decks.lend(deck.text)}&seed=2&time=10")
    list(random_moves(app.live.match, seed=2))
    app.live.save()
    app.go(f"#summary?id={app.live.id}&seat=0")
    tap(app, *(action for action in actions(app) if action.startswith("go #drill")))
    assert attempt(app).asked.prompt.whole_line
    assert all(question_of(deck, each, Throw()).prompt.whole_line for each in deck.cards)
