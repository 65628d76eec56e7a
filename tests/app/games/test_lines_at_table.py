"""Working in lines, as a pupil meets it."""

import re

import htpy as h
import pytest

from getsmart_app.actions.table import Draft
from getsmart_app.storage.matches import MATCHES
from getsmart_app.teaching.answering import Answerer, asking
from getsmart_core.cards.question import Throw
from getsmart_core.play.moves import Move
from getsmart_core.play.questions import Attempt
from getsmart_core.play.settings import Check
from getsmart_text.catalogues import load_texts
from tests.app.pretend import actions, opened, reloaded, tap, words
from tests.app.writing import next_step, open_lines, write

# 5x − 3 = 2x + 9 against 3x + 1 = 7.
EQUATIONS = "#play?game=war&deck=equations&seed=33"


def in_lines(*seats):
    app = opened(EQUATIONS)
    for seat in seats or (0,):
        open_lines(app, seat)
    return app


def in_the_field(app):
    """As it is spoken, for each side that has lines open."""
    return re.findall(r'class="field"(?:(?!</div>).)*?class="typeset"[^>]*aria-label="([^"]*)"', app.draw())


def test_an_equation_in_three_lines_takes_at_most_25_taps():
    app, keys = in_lines(), "3x-3=9⏎3x=12⏎x=4⏎"
    write(app, keys)
    assert app.live.match.answers[0].lines == ("line 3x−3=9", "line 3x=12", "line x=4")
    assert ("Right!" in words(app), 1 + len(keys)) == (True, 18)


def test_so_does_one_where_every_term_is_moved_first():
    app, keys = in_lines(), "5x-2x=9+3⏎3x=12⏎x=4⏎"
    write(app, keys)
    assert "Right!" in words(app)
    assert 1 + len(keys) <= 25


def test_a_wrong_line_stays_marked_until_it_is_mended():
    app = in_lines()
    write(app, "3x-3=9⏎3x=6⏎")
    assert in_the_field(app) == ["3 x equals 6"]
    assert re.search(r'class="to-mend"><mn[^>]*>6</mn>', app.draw())
    assert "changes sign" in words(app)
    write(app, "⌫12")
    assert "to-mend" not in app.draw()
    write(app, "⏎")
    assert (in_the_field(app), app.draw().count('<li class="right"')) == (["empty line"], 2)


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("3(x=2", "not closed"),
        ("x=3(2", "not closed"),
        ("12", "whole equation"),
        ("x=4=x", "One step"),
        ("x=/", "missing"),
    ],
)
def test_an_unreadable_line_stays_and_says_why(keys, why):
    app = in_lines()
    write(app, f"{keys}⏎")
    assert (why in words(app), app.live.match.answers) == (True, [])
    assert in_the_field(app) != ["empty line"]


def test_a_marked_left_side_is_mended_without_moving_the_caret():
    app = in_lines()
    write(app, "3x+3=9⏎")
    assert in_the_field(app) == ["3 x plus 3 caret equals 9"]
    write(app, "⌫⌫-3⏎")
    assert app.live.match.state.sides[0].question.right_lines == ("3x−3=9",)


def test_two_write_at_once_and_both_half_lines_survive_a_reload():
    app = in_lines(0, 1)
    for near, far in zip("3x=12⏎x=←", "↑←←⌫⌫→→-1", strict=True):
        write(app, near, 0)
        write(app, far, 1)
    app.page.hide(True)
    app = reloaded(app)
    assert in_the_field(app) == ["x caret equals", "3 x equals 7 minus 1"]
    write(app, "→4⏎")
    assert "Right!" in words(app)


def test_a_damaged_half_line_is_only_a_line_lost():
    app = in_lines()
    write(app, "3x")
    app.page.hide(True)
    key = MATCHES.prefix + app.live.id
    whole = app.device.storage[key]
    for damage in ("}{@x~lines", "}{@7~lines", "3~other"):
        app.device.storage[key] = whole.replace("3x@2~lines", damage)
        assert in_the_field(reloaded(app)) in ([], ["empty line"])


def test_the_next_step_is_first_said_and_then_shown_from_where_the_pupil_is():
    app = in_lines()
    write(app, "-12=-3x⏎")
    before = app.live.match.moves_made
    next_step(app)
    assert ("to-do" in app.draw(), app.live.match.moves_made) == (True, before)
    next_step(app)
    assert app.live.match.state.sides[0].question.lines[-1].text in ("−3x = −12", "4 = x", "3x = 12")
    assert ("to-do" in app.draw(), app.draw().count('<li class="given"')) == (False, 1)


def test_a_given_or_copied_line_is_not_praised_and_the_last_step_is_called_the_answer():
    app = in_lines()
    write(app, "↑⏎")
    assert "same line as above" in words(app)
    write(app, "3x-3=9⏎")
    assert app.texts("lines.go-on") in words(app)
    shown = []
    while "Next step" in words(app):
        next_step(app)
        shown.append("Show answer" in words(app))
        next_step(app)
        assert app.texts("lines.go-on") not in words(app)
    assert shown == [False, False, True]


@pytest.mark.parametrize(("keys", "verdict"), [("=4", "right"), ("4=", "right"), ("3=12", "unreadable")])
def test_a_keyboards_equals_sign_in_the_field_runs_no_digits_together(keys, verdict):
    """Of x=4, 4=x and 3x=12, the letter has no key."""
    app = opened(EQUATIONS)
    for key in keys:
        tap(app, f"type 0 {key}")
    app.act(next(action for action in actions(app) if action.startswith("move 0 answer")))
    assert app.live.match.state.sides[0].question.tries[-1].verdict == verdict


def test_the_summary_shows_lines_that_were_closed_before_the_answer():
    app = in_lines()
    write(app, "3x=12⏎")
    app.act("move 0 answer 4")
    match_id = app.live.id
    app.act("finish")
    app.go(f"#summary?id={match_id}&seat=0")
    assert re.findall(r'<li class="(right|wrong)"', app.draw()) == ["right"]


def test_with_support_the_next_line_stands_ready_with_a_blank():
    app = opened("#setup?game=war&deck=equations")
    app.act("support 0")
    tap(app, "start")
    asked = app.live.match.state.sides[0].question
    for _ in range(9):
        if not asked.settled:
            (line,) = in_the_field(app)
            assert line.count("blank") == 1
            assert not any(action.startswith("move 0 line") for action in actions(app))
            (given,) = (action for action in actions(app) if action.startswith("move 0 step"))
            start, end = next(a for a in actions(app) if "☐" in a).split()[-1].split("@")[0].split("☐")
            write(app, given.removeprefix(f"move 0 step {start}").removesuffix(end).replace("−", "-") + "⏎")
            asked = app.live.match.state.sides[0].question
    assert [(answer.right, answer.first_try) for answer in app.live.match.answers] == [(True, True)]


def test_the_summary_shows_the_lines_also_once_the_moves_are_gone():
    app = in_lines(0, 1)
    write(app, "3x-3=9⏎3x=6⏎⌫12⏎x=4⏎")
    write(app, "3x=6⏎x=2⏎", 1)
    match_id = app.live.id
    app.act("finish")
    app.matches.forget_seats(app.matches.load(match_id), ())
    app.go(f"#summary?id={match_id}&seat=0")
    assert re.findall(r'<li class="(right|wrong)"', app.draw()) == ["right", "wrong", "right", "right"]
    assert words(app).count(app.texts("slip.moved-with-sign")) == 2
    app.go(f"#summary?id={match_id}&seat=1")
    assert ("Worked in lines" in words(app), app.draw().count('<li class="right"')) == (True, 2)


def test_a_picture_keeps_its_formula_back():
    app = next(
        app
        for seed in range(99)
        if (app := opened(f"#play?game=war&deck=fractions&seed={seed}")).live.match.state.sides[0].card.show
        == "picture"
    )
    open_lines(app)
    write(app, "↑")
    assert ('<li class="first"' in app.draw(), in_the_field(app)) == (False, ["empty line"])


def test_a_number_may_be_worked_on_in_the_same_line():
    app = in_lines()
    write(app, "x=12/3=4⏎")
    assert [(answer.given, answer.right) for answer in app.live.match.answers] == [("x = 4", True)]


def close_lines(app):
    tap(app, "draft 0 ~at-once")


def test_a_half_typed_number_and_a_half_written_line_wait_for_each_other_also_over_a_reload():
    app = opened(EQUATIONS)
    tap(app, "type 0 7")
    open_lines(app)
    write(app, "3x=12⏎x=←")
    close_lines(app)
    app.page.hide(True)
    app = reloaded(app)
    tap(app, "move 0 answer 7")
    open_lines(app)
    assert in_the_field(app) == ["x caret equals"]


def test_what_was_put_aside_goes_with_its_card():
    app = in_lines()
    write(app, "3x")
    close_lines(app)
    for move in ("0 answer 4", "1 answer 2", "0 next", "1 next"):
        app.act(f"move {move}")
    open_lines(app)
    assert in_the_field(app) == ["empty line"]


def test_the_closed_field_says_that_a_try_was_spent_in_the_lines():
    app = in_lines()
    write(app, "3x=6⏎")
    close_lines(app)
    assert app.texts("lines.spent") in words(app)


@pytest.mark.parametrize(("line", "said"), [("3x=12", "lines.full"), ("3x=6", "lines.full-and-spent")])
def test_a_full_sheet_says_so(line, said):
    app = in_lines()
    for _ in range(60):
        app.live.match.play(app.live.match.at, 0, Move("line", line))
    app.act("draft 1 ~at-once")
    assert app.texts(said) in words(app)


@pytest.mark.parametrize(
    ("keys", "marks"), [("3x=12⏎", ["right"]), ("3x=6⏎⌫12⏎x=3⏎", ["wrong", "right", "wrong"])]
)
def test_the_summary_shows_the_lines_of_an_unfinished_card_and_counts_no_more_for_them(keys, marks):
    app = in_lines()
    write(app, keys)
    match_id = app.live.id
    app.act("finish")
    tap(app, f"go #summary?id={match_id}&seat=0")
    assert re.findall(r'<li class="(right|wrong)"', app.draw()) == marks
    assert app.page.summary.first_try == (0, "wrong" in marks)
    app.matches.forget_seats(app.matches.load(match_id), {0})
    assert app.matches.load(match_id).unfinished == ()


@pytest.mark.parametrize(
    ("deck", "said"), [("inequalities", "Write the inequality"), ("fractions", "one mark to the next")]
)
def test_with_support_what_is_read_off_a_number_line_is_asked_for_at_once(deck, said):
    card = next(card for card in opened("#").decks.named(deck).cards if card.show == "line")
    attempt = Attempt.at(card.practice or card.question(Throw()), Check.PRACTICE)
    drawn = str(h.div[asking(load_texts("en"), Answerer(0, Draft(), support=True), attempt).content])
    assert ("so-far" in drawn, "☐" in drawn, said in drawn) == (False, False, True)
