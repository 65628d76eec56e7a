"""The starter's problems, and a teacher stepping through them."""

import re
from itertools import islice, pairwise

import pytest
import sympy

from getsmart_core.algebra import Verdict, check_line
from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.cards.kinds.function.slips import LINE_SLIPS
from getsmart_core.classroom.hand_ins import write_hand_in
from getsmart_core.classroom.projector.starter import Form, Starter
from getsmart_core.decks.builtin import BUILT_IN
from tests.app.pretend import actions, cards, opened, reloaded, tap, wait, words
from tests.classroom.classroom import class_called, made_up, paste, with_class
from tests.sample_decks import built_in


@pytest.mark.parametrize("name", BUILT_IN)
def test_exactly_the_marked_line_is_wrong_and_by_the_slip_that_is_named(name, sample):
    for seed in range(sample(1, 2)):
        problems = [*islice(Starter(built_in(name), seed).problems(Form.SLIP), sample(8, None))]
        assert len(problems) >= 2
        for problem in (each for each in problems if each.cards[0].posed.question.name != "function"):
            lines = [one_line(line) for line in problem.planted.lines]
            checks = {at: check_line(*pair, lines[0]) for at, pair in enumerate(pairwise(lines), 1)}
            amiss = {at: (c.verdict, c.slip) for at, c in checks.items() if c.verdict is not Verdict.RIGHT}
            assert amiss == {problem.planted.at: (Verdict.WRONG, problem.planted.slip)}, lines
            right = [step.text for step in problem.cards[0].working.steps]
            assert lines[: problem.planted.at] == right[: problem.planted.at]
            assert check_line(right[-1], lines[-1], lines[0]).verdict is not Verdict.RIGHT


def holds(line, truth):
    """Whether a line of a working is true of y = ax + b, by SymPy."""
    x = sympy.Symbol("x")
    a, b = sympy.Rational(truth.a), sympy.Rational(truth.b)
    text = one_line(line).replace("f(x)", "y").replace("−", "-").replace(",", ".")
    known = {"a": a, "b": b, "x": x, "y": a * x + b}
    first, *others = (sympy.parse_expr(side, known, transformations="all") for side in text.split("="))
    return all(sympy.expand(first - each) == 0 for each in others)


@pytest.mark.long
def test_a_slip_in_finding_a_line_is_in_the_first_line_that_is_untrue():
    slips = set()
    for deck in map(built_in, ("purple", "stories")):
        assert sum(not each.dice for each in Starter(deck).problems(Form.SLIP)) >= 24
        for asked, card in ((card.finding, card) for card in deck.cards if not card.finding.evident):
            for lines, at, slip, _ in asked.planted(asked.working(deck.steps(card)).steps):
                truths = [holds(line, asked.truth) for line in lines]
                assert (truths.index(False), truths[-1]) == (at, False), [*map(one_line, lines)]
                # What comes after follows from the slip: all of it is true of the line that it ends in.
                ended = Statement(one_line(lines[-1])).line
                assert slip == "slope-intercept-swapped" or all(holds(line, ended) for line in lines[at:])
                slips.add(slip)
    assert slips == {*LINE_SLIPS}


def test_a_function_is_found_before_it_is_compared_and_its_card_is_no_step():
    starter = Starter(built_in("purple"), 7)
    graph, equation = next(starter.problems(Form.HIGHER)).cards
    assert [each.working.steps[0].text for each in (graph, equation)] == ["f(x) = x − 2", "y = 3x + 2"]
    assert next(starter.problems(Form.WORK)).last_step == 1


def test_values_are_compared_in_the_form_that_their_workings_lead_to():
    problem = next(Starter(built_in("fractions"), 7).problems(Form.HIGHER))
    assert [each.working.steps[-1].text for each in problem.cards] == ["20 %", "0,1"]
    assert [*map(one_line, problem.values)] == ["0,2", "0,1"]
    values = [
        [*map(one_line, each.values)] for each in Starter(built_in("fractions"), 7).problems(Form.HIGHER)
    ]
    assert all(pair in values for pair in (["0,4", "0,25"], ["1/3", "3/4"]))


def test_it_opens_with_the_choices_of_last_time_unless_their_deck_is_gone():
    app = opened("#starter?deck=equations&form=slip")
    tap(app, "start")
    app.go("#teacher")
    tap(app, "go #starter", "start")
    assert app.device.address.startswith("#starter?deck=equations&form=slip&seed=")
    app.store.choose("starter", "#starter?deck=gone")
    app.go("#starter")
    assert "start" in actions(app)


def test_a_classes_own_slips_are_planted_first_and_in_turn():
    slips = ["not-turned", "moved-with-sign"]
    problems = islice(Starter(built_in("inequalities"), 7, slips=slips).problems(Form.SLIP), 6)
    assert {each.planted.slip for each in problems} == {*slips}


def test_a_class_whose_slips_the_deck_has_no_room_for_gets_the_usual_ones():
    starter = Starter(built_in("integers"), 7, slips=["not-turned"])
    assert next(starter.problems(Form.SLIP)) == next(Starter(starter.deck, 7).problems(Form.SLIP))


@pytest.mark.parametrize("name", [name for name in BUILT_IN if name not in ("inequalities", "curves")])
def test_two_cards_that_are_compared_differ_and_the_higher_is_on_either_side(name):
    problems = [*Starter(built_in(name), 3).problems(Form.HIGHER)]
    for problem in problems:
        values = [each.posed.card.question(problem.cards[0].posed.throw).truth for each in problem.cards]
        assert values[problem.higher] > values[1 - problem.higher]
    assert {each.higher for each in problems} == {0, 1}
    assert len({each.posed.card for problem in problems for each in problem.cards}) == 2 * len(problems)


def test_a_form_that_a_deck_cannot_carry_is_not_offered():
    forms = [each for each in actions(opened("#starter?deck=inequalities")) if each.startswith("choose form")]
    assert forms == ["choose form work", "choose form slip"]
    assert "do not suit this form" in words(opened("#starter?deck=inequalities&form=higher&seed=1"))


def test_it_starts_in_two_taps():
    app = opened("#teacher")
    tap(app, "go #starter", "start")
    assert len(cards(app)) == 1
    assert "step-on" in actions(app)


@pytest.mark.parametrize("form", Form)
@pytest.mark.parametrize("name", BUILT_IN)
def test_every_step_shows_something_new_and_can_be_taken_back(name, form, sample):
    if name in ("inequalities", "curves") and form is Form.HIGHER:
        return
    app = opened(f"#starter?deck={name}&form={form}&seed=7&think=none", language=sample("nb", "nn"))
    seen = [app.draw()]
    while len(seen) < sample(8, 30) and "siste oppg" not in seen[-1]:
        app.act("step-on")
        seen.append(app.draw())
    shown = [re.sub(r'data-step="\d+"|<footer.*', "", each) for each in seen if "siste oppg" not in each]
    assert len({*shown}) == len(shown)
    app.act("step-back")
    assert app.draw() == seen[len(shown) - 2]
    assert reloaded(app).draw() == app.draw()


def test_a_working_with_a_slip_says_what_it_set_out_to_do():
    assert "The task was: Solve the equation." in words(opened("#starter?deck=equations&form=slip&seed=7"))


def test_no_line_is_on_the_page_before_its_step():
    app = opened("#starter?deck=equations&seed=7")
    assert app.draw().count('class="maths"') == 1
    tap(app, "step-on")
    assert app.draw().count('class="maths"') == 3


def test_the_timer_runs_out_and_reveals_nothing():
    app = opened("#starter?deck=equations&seed=7&think=30")
    wait(app, 10_000)
    assert "0:20" in words(app)
    wait(app, 60_000)
    assert "Show your answers!" in words(app)
    assert 'data-step="0"' in app.draw()
    assert app.page.wake_in() is None
    tap(app, "think-again")
    assert "0:30" in words(app)


def test_what_the_class_last_missed_comes_first_at_its_throw_and_with_no_name():
    teacher = with_class("Åse\nEmil")
    paste(teacher, write_hand_in(made_up(1, day="2027-01-08", missed={"AH": 9}, throws={})))
    paste(teacher, write_hand_in(made_up(2)))
    teacher.go("#starter?deck=equations")
    tap(teacher, f"choose class {class_called(teacher, '9B')}", "start")
    assert cards(teacher) == ["3S"]
    assert re.findall(r'data-die="[xy]">([^<]+)', teacher.draw())[0] in ("−9", "10")
    tap(teacher, "skip-card")
    assert cards(teacher) == ["10H"]
    teacher.go(f"#starter?class={class_called(teacher, '9B')}&cards=missed&form=slip&seed=1&step=2")
    assert teacher.texts("slip.negative-power") in words(teacher)
    assert not re.search("Åse|Emil", teacher.draw())
    teacher.go("#starter?cards=missed")
    assert cards(teacher)[0] == "3S"
    tap(teacher, "choose class none")
    assert not cards(teacher)


@pytest.mark.parametrize(
    ("keys", "said"),
    [("form=chess", "chess"), ("deck=chess", "chess"), ("colour=red", "colour"), ("seed=1&card=x", "card")],
)
def test_a_wrong_link_is_told_what_is_wrong(keys, said):
    app = opened(f"#starter?{keys}")
    assert said in words(app)
    assert not cards(app)


def test_a_place_past_the_end_is_the_end():
    app = opened("#starter?deck=integers&seed=1&card=999999999&step=99")
    tap(app, "step-on")
    assert "That was the last problem." in words(app)
