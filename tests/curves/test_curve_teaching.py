"""What a curve is asked, its hints and its working, and a lesson with the deck from hand-out to hand-in."""

import re
from dataclasses import replace
from fractions import Fraction
from html import unescape
from itertools import combinations

import pytest

from getsmart_app.actions.table import Half, ShowWorking
from getsmart_app.pages.pupil.match.sheets import workings
from getsmart_core.algebra import Verdict
from getsmart_core.algebra.exact.values import value_of
from getsmart_core.algebra.notation.tree import Brackets, Letter, Product, letters_in
from getsmart_core.cards.card import Rank, Show, Suit
from getsmart_core.cards.kinds.curve.card import CurveCard
from getsmart_core.cards.writing import judged, next_step
from getsmart_core.decks.compiling import compile_file
from getsmart_core.play.match import carries
from getsmart_core.play.registry import GAMES
from getsmart_text import LANGUAGES
from tests.app.games.test_no_dice import screens
from tests.app.pretend import actions, library, opened, words
from tests.curves.reading_off import drawn, marked_points, table_rows
from tests.sample_decks import built_in

CARRIED = ["sort", "crazy-eights", "memory", "lightning", "practice"]
DICE = re.compile(r"\b(?:dice|die|throw|threw|same value)\b|terning|\bkast|sam(?:m)?e verdi", re.IGNORECASE)


def card(text, show=Show.FORMULA, level=1, prose=""):
    return CurveCard(Suit.SPADES, Rank.ACE, text, show, level, prose=prose)


def lines(working):
    return [step.text for step in working.steps]


def test_the_deck_is_for_the_matching_games_and_practice():
    assert {game.id for game in GAMES.values() if carries(built_in("curves"), game)} == {*CARRIED}


def test_each_card_is_asked_at_an_x_that_its_face_can_tell():
    for each in built_in("curves").cards:
        asked = each.practice
        x = int(asked.prompt.label[2:-1])
        assert asked.truth == each.expression.value(x)
        assert asked.judge(asked.truth, asked.typed(asked.truth, Fraction)) is Verdict.RIGHT
        if each.show is Show.GRAPH:
            assert (x, asked.truth) in marked_points(drawn(each))
        if each.show is Show.TABLE:
            assert x > table_rows(drawn(each))[-1][0]


def test_a_table_whose_next_row_is_long_is_asked_for_one_of_its_own():
    asked = card("1000·1,05^x", Show.TABLE).practice
    assert (asked.prompt.label, asked.prompt.words, asked.truth) == (
        "f(2)",
        "curve.ask.row",
        Fraction("1102.5"),
    )


@pytest.mark.parametrize(
    ("text", "show", "working"),
    [
        (
            "x²+2x-3",
            Show.GRAPH,
            "f(x) = a(x + 1)² − 4|−3 = a · (0 + 1)² − 4|a = 1|f(x) = (x + 1)² − 4|f(x) = x² + 2x − 3",
        ),
        (
            "x²-x-6",
            Show.GRAPH,
            "f(x) = a(x + 2)(x − 3)|−6 = a · (0 + 2) · (0 − 3)|a = 1|f(x) = (x + 2)(x − 3)|f(x) = x² − x − 6",
        ),
        ("2x²-3", Show.TABLE, "f(x) = ax² + bx + c|a = 4/2 = 2|c = −3|b = −1 − 2 + 3 = 0|f(x) = 2x² − 3"),
        (
            "x²+2x-3",
            Show.TABLE,
            "f(x) = ax² + bx + c|a = 2/2 = 1|c = −3|b = 0 − 1 + 3 = 2|f(x) = x² + 2x − 3",
        ),
        (
            "y = 5000·0,85^x",
            Show.TEXT,
            "1 − 15 % = 0,85|y = 5000 · 0,85^x|f(0) = 5000|f(1) = 5000 · 0,85 = 4250",
        ),
        ("3·2^x", Show.GRAPH, "f(x) = a · b^x|a = f(0) = 3|b = 6/3 = 2|f(x) = 3 · 2^x"),
        ("500·0,8^x", Show.TABLE, "f(x) = a · b^x|a = f(0) = 500|b = 400/500 = 0,8|f(x) = 500 · 0,8^x"),
        ("12/x", Show.GRAPH, "f(x) = k/x|k = 6 · 2 = 12|f(x) = 12/x"),
        (
            "y = 2^(2x+1)",
            Show.FORMULA,
            "y = 2^(2x + 1)|y = 2¹ · (2²)^x|y = 2 · 4^x|f(0) = 2|f(1) = 2 · 4 = 8",
        ),
    ],
)
def test_the_working_from_a_face(text, show, working):
    assert lines(card(text, show).working(())) == working.split("|")


def test_a_parabola_with_an_awkward_vertex_is_found_from_three_plain_points():
    thrown = card("−4,9x² + 12x + 1,5", Show.GRAPH)
    assert marked_points(drawn(thrown)) == [(0, 1.5), (1, Fraction("8.6")), (2, Fraction("5.9"))]
    assert thrown.practice.hint("77").words == ("curve.pointer.caption",)
    assert lines(thrown.working(()))[-1] == "f(x) = −4,9x² + 12x + 1,5"


@pytest.mark.parametrize("deck", ["curves", "inequalities"])
def test_the_summary_works_out_what_was_asked_and_nothing_twice(deck):
    app = opened(f"#play?game=practice&deck={deck}&seed=7")
    asked = app.live.match.state.attempt.asked
    for miss in ("97", "98"):
        app.act(f"move 0 {asked.verb} {'x < ' * asked.prompt.whole_line}{miss}")
    app.act("finish")
    app.act(next(action for action in actions(app) if action.startswith("go #summary")))
    assert app.draw().count('class="part"') == (2 if deck == "curves" else 1)
    assert (app.texts(asked.prompt.words, x=asked.prompt.x) in words(app)) == (deck == "curves")


def values(line, curve, named):
    """Of each side at x = 7, where f is the card's function and a, b, c and k are its numbers."""
    for side in line.parts:
        match side:
            case Product((Letter("f"), Brackets(inside))):
                yield curve.at(value_of(inside, named))
            case _:
                yield value_of(side, named)


def test_every_line_of_every_working_is_true():
    deck = built_in("curves")
    for each in deck.cards:
        curve = each.shown.curve
        named = dict(zip("k" if curve.shape == "hyperbola" else "abc", curve.numbers, strict=False))
        named |= {"x": Fraction(7), "y": curve.at(7)}
        for step in (*each.working(deck.steps(each)).steps, *each.practice.working(()).steps):
            if step.note.value == "zeros":
                assert {curve.at(value_of(zero.right)) for zero in step.tree.parts} == {0}
            elif "=" not in step.text:
                assert value_of(step.tree) == each.practice.truth
            elif step.note.value not in ("find-x", "read-y"):
                assert len({*values(step.tree, curve, named)}) == 1, step.text


@pytest.mark.parametrize("text", ["y = 3·2^x", "y = (x − 2)²", "y = 12/x", "y = 500(1 + 20 %)^x"])
def test_a_formula_can_be_worked_in_lines(text):
    asked, right = card(text).practice, ()
    while not right or judged(asked, right[:-1], right[-1]).as_answer is not Verdict.RIGHT:
        right += (next_step(asked, right).text,)
    assert not letters_in(next_step(asked, ()).tree)
    assert asked.judge(asked.truth, right[-1]) is Verdict.RIGHT


@pytest.mark.parametrize(
    ("first", "second", "slip"),
    [
        ("500·1,2^x", "500·0,2^x", "growth-factor"),
        ("500·1,2^x", "500·20^x", "growth-factor"),
        ("500·0,8^x", "500·0,2^x", "growth-factor"),
        ("(x − 2)²", "x² + 4x + 4", "moved-wrong-way"),
        ("3·2^x", "6^x", "start-in-base"),
        ("12/x", "−12/x", "mirrored"),
        ("500·1,2^x", "100x + 500", "even-steps"),
        ("(x + 2)²", "x² + 4", "square-of-sum"),
        ("2x + 3", "3x + 2", "slope-intercept-swapped"),
        ("12/x", "6^x", None),
    ],
)
def test_a_false_match_names_its_slip_both_ways(first, second, slip):
    assert card(first).mix_up(card(second)).slip == card(second).mix_up(card(first)).slip == slip


@pytest.mark.parametrize(
    ("text", "show", "taken", "slip"),
    [
        ("3·2^x", Show.FORMULA, lambda x: 6**x, "start-in-base"),
        ("500(1 + 20 %)^x", Show.FORMULA, lambda x: 500 * 20**x, "growth-factor"),
        ("500·1,2^x", Show.TEXT, lambda x: 500 + 100 * x, "even-steps"),
        ("500·1,2^x", Show.TABLE, lambda x: "172,8", "growth-factor"),
        ("x² − 4", Show.TABLE, lambda x: 10, "even-steps"),
        ("3·2^x", Show.TABLE, lambda x: 36, "even-steps"),
        ("(x − 2)²", Show.GRAPH, lambda x: 77, None),
        ("x² − 2x − 3", Show.GRAPH, lambda x: 4, None),
        ("(x + 2)² − 5", Show.TABLE, lambda x: 77, None),
    ],
)
def test_a_wrong_value_names_its_slip(text, show, taken, slip):
    shown = card(text, show)
    assert shown.practice.hint(str(taken(int(shown.shown.asked_at[0])))).slip == slip


def test_a_value_that_is_read_off_the_wrong_axis_is_named():
    asked = card("2^x", Show.GRAPH).practice
    assert (asked.prompt.label, asked.hint("1").slip) == ("f(2)", "axes-swapped")


def test_two_unequal_curves_are_drawn_in_one_picture_where_they_differ():
    deck, texts = built_in("curves"), library().texts("nb")
    some = [group[0] for group in deck.grouped(deck.cards)]
    for first, second in combinations(some, 2):
        one, other = first.contrast(second)
        ((x, y),), ((same_x, other_y),) = one.grid.points, other.grid.points
        assert replace(one.grid, points=()) == replace(other.grid, points=())
        assert (same_x, y, other_y) == (x, first.expression.value(x), second.expression.value(x))
        assert y != other_y
        assert all(0 <= each / one.grid.up - one.grid.lowest <= 8 for each in (y, other_y))
    html = str(workings(texts, deck, ShowWorking(Half.NEAR, (some[0].code, some[1].code), (), None)))
    assert html.partition('class="contrast"')[2].count('class="plot') == 2


def test_a_text_card_keeps_its_curve_back_and_is_never_asked_at_a_negative_x():
    stories = {
        "y = 500·1,2^x": "500 følgere, og 20 % flere hver uke",
        "y = 1200/x": "1200 kr deles på x venner",
        "y = x·x": "Arealet av et kvadrat med side x",
        "y = 12x + 50": "Taxi: 50 kr å starte, 12 kr per km",
    }
    rows = (f"{maths};{text}\n{maths};" for maths, text in stories.items())
    deck, texts = compile_file("\n".join(["uttrykk;tekst", *rows])), library().texts("nb")
    assert (deck.kind, deck.groups) == (CurveCard, (0, 0, 1, 1, 2, 2, 3, 3))
    for each in deck.cards[::2]:
        asked = each.practice
        assert each.face.text == stories[each.text]
        assert int(asked.prompt.x) > 0
        assert asked.outset is None
        assert asked.hint("77").words[-1] == "curve.pointer.text"
        assert lines(asked.working(()))[-3] == each.written
        assert "function-steps" in str(workings(texts, deck, ShowWorking(Half.NEAR, (each.code,), (), None)))
        assert all(each.mix_up(other) for other in deck.cards[1:6:2])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", CARRIED)
@pytest.mark.long(every=15)
def test_a_lesson_is_printed_handed_out_played_and_handed_in_with_no_word_of_dice(game, language, sample):
    for app in screens(game, "curves", language, sample(12, 60)):
        html = re.sub(r'<button[^>]*data-do="choose (?:deck|game).*?</button>', "", app.draw(), flags=re.S)
        said = re.findall(r'(?:aria-label|data-said|title)="([^"]*)"', html)
        assert DICE.findall(unescape(" ".join([re.sub(r"<[^>]+>", " ", html), *said]))) == [], app.address
