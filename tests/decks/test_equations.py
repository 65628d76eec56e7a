"""The decks of equations and inequalities: the built-in ones, the maker's, and teachers' own."""

import re
from itertools import combinations, product

import pytest
import sympy

from getsmart_cli.decks import answer_key
from getsmart_core.cards.card import Show
from getsmart_core.chance import Chance
from getsmart_core.decks.compiling import compile_deck, compile_file
from getsmart_core.decks.drafts import deck_text, rows_of
from getsmart_core.decks.maker.drafting import draft, proved
from getsmart_core.decks.maker.plans import LEVELS, SOLVING_TOPICS, order
from getsmart_core.decks.stored import from_json, to_json
from getsmart_core.faults import BadInput
from getsmart_core.play.match import carries
from getsmart_core.play.registry import GAMES
from getsmart_text.catalogues import load_texts
from tests.decks import conditions
from tests.decks.conditions import OF_ANY_DECK, unmet
from tests.sample_decks import SOLVING_DECKS, built_in

EQUATIONS = [
    "3x+1=7",
    "x = 2",
    "2/x = 1",
    "(x²−4)/(x−2) = 0",
    "a + 5 = 3",
    "y = 3",
    "2y + 1 = 7",
    "0,5x = 1,5",
]
IDENTITIES = ["2(x+1) = 2x+2", "x+x = 2x", "x·x = x²", "(x+1)² = x²+2x+1"]
LINES = [f"y = {n}x + 1" for n in range(2, 9)]
# Rows that are put under the equations, with their faults.
ODD = {
    "2x + 3": "deck.nothing-to-solve",
    "y = 2x + 1": "deck.function-among-equations",
    "2(x + 1) = 2x + 2": "deck.identity-among-equations",
    "1 < x < 3": "deck.one-inequality",
    "3 < 4": "deck.nothing-to-solve",
    "x + y < 3": "notation.second-unknown",
    "x⁵ + x = 1": "deck.unsolved",
    "x => 2": "deck.arrow",
}
FAULTY = [
    *("\n".join([*EQUATIONS, row]) for row in ODD),
    "\n".join([*IDENTITIES, "x < 3"]),
    "uttrykk;vis\n" + "\n".join([*EQUATIONS, "x² < 4;tallinje"]),
]
TOPICS_AT = {
    "equations": (
        {"one-step", "two-steps"},
        {"both-sides", "opening-brackets"},
        {"clearing-fractions", "unknown-below"},
    ),
    "inequalities": (
        {"solution-sets", "one-step"},
        {"two-steps", "negative-factor"},
        {"both-sides", "opening-brackets", "clearing-fractions"},
    ),
}


def deck(*rows):
    return compile_file("\n".join(rows))


def flagged(*rows):
    with pytest.raises(BadInput) as caught:
        deck(*rows)
    return [(fault.details["row"], fault.details["fault"].cause) for fault in caught.value.faults]


def keys(deck):
    return [str(each.text) for each in deck.simplest]


def by_sympy(card):
    text = card.text.translate(str.maketrans({"−": "-", "≤": "<=", "≥": ">="}))
    text = re.sub(r"(?<=[0-9])(?=[x(])", "*", text)
    line = sympy.Eq(*map(sympy.sympify, text.split("="))) if " = " in text else sympy.sympify(text)
    return sympy.solveset(line, sympy.Symbol("x"), sympy.S.Reals)


def sympy_finds_the_same_groups(deck):
    found = [{by_sympy(card) for card in group} for group in conditions.groups(deck)]
    return all(len(each) == 1 for each in found) and len(set.union(*found)) == 13


def one_at_most_is_solved(deck):
    return all(
        sum(not card.working(()).steps[1:] for card in group) <= 1 for group in conditions.groups(deck)
    )


def groups_lie_a_slip_apart(deck):
    """For all but two groups, a slip that the game can name leads from it to another, or to it."""
    linked = set()
    for one, other in combinations(deck.cards, 2):
        pair = {deck.group(one), deck.group(other)}
        if len(pair) == 2 and not pair <= linked and one.mix_up(other):
            linked |= pair
    return len(linked) >= 11


OF_SOLVING = (
    *OF_ANY_DECK,
    *(sympy_finds_the_same_groups, one_at_most_is_solved, groups_lie_a_slip_apart),
    *(conditions.formulas_take_two_lines_at_most, conditions.no_number_gives_a_group_away),
    conditions.no_look_gives_a_group_away,
)


def off_level(deck, name):
    return [card.text for card in deck.cards if card.topic not in TOPICS_AT[name][card.level - 1]]


@pytest.mark.parametrize("name", SOLVING_DECKS)
def test_a_built_in_deck_meets_the_conditions(name):
    assert unmet(built_in(name), OF_SOLVING) == []
    assert off_level(built_in(name), name) == []
    assert not built_in(name).combinations


@pytest.mark.parametrize(("topic", "level"), list(product(SOLVING_TOPICS, LEVELS)))
@pytest.mark.long(every=3)
def test_a_made_deck_meets_them_too(topic, level, sample):
    for seed in range(sample(1, 10)):
        made = proved(draft(order([topic], level), Chance(seed, "deck")))
        assert unmet(made, OF_SOLVING) == [], seed
        assert off_level(made, SOLVING_TOPICS[topic]) == [], seed
        assert carries(made, GAMES["war"]) == (topic == "solving-equations")


def test_the_two_topics_mix():
    made = proved(draft(order([*SOLVING_TOPICS], 2), Chance(1, "deck")))
    assert unmet(made, OF_SOLVING) == []
    assert {card.kind for card in made.cards} == {"equation", "inequality"}


def test_cards_match_when_their_solutions_do_whatever_their_letter():
    own = deck(*EQUATIONS)
    assert {card.kind for card in own.cards} == {"equation"}
    assert own.groups == (0, 0, 0, 1, 1, 2, 2, 2)
    assert keys(own) == ["x = 2", "x = −2", "y = 3"]
    assert carries(own, GAMES["war"])
    assert carries(own, GAMES["five-card-war"])


@pytest.mark.parametrize(
    ("pair", "key"),
    [
        (("x = x + 1", "x² = −4"), "L = ∅"),
        (("x² = 9", "x = ±3"), "x = −3 ∨ x = 3"),
        (("x√2 = 2", "x = √2"), "x = √2"),
        (("x<3", "-2x > -6"), "x < 3"),
        (("x >= 1/2", r"1 \leq 2x"), "x ≥ 1/2"),
        (("x² < 4", "|x| < 2"), "−2 < x < 2"),
    ],
)
def test_what_has_no_one_rational_solution_is_matched_but_keeps_its_deck_from_the_wars(pair, key):
    own = deck(*EQUATIONS, *pair)
    assert own.groups[-2:] == (3, 3)
    assert keys(own)[-1] == key
    assert from_json(to_json(own)) == own
    assert key in answer_key(load_texts("nb"), own)
    carried = {game.id for game in GAMES.values() if carries(own, game)}
    assert "memory" in carried
    assert not any("war" in game for game in carried)


@pytest.mark.parametrize(("row", "cause"), ODD.items())
def test_the_odd_row_among_equations_is_flagged(row, cause):
    assert flagged(*EQUATIONS, row) == [(9, cause)]


@pytest.mark.parametrize(
    ("others", "row", "cause"),
    [
        (IDENTITIES, "3x + 1 = 7", "deck.no-identity"),
        (IDENTITIES, "x < 3", "deck.odd-inequality"),
        (IDENTITIES, "3(x+y) = 3x+y", "deck.odd-equation"),
        (LINES, "x = 3", "deck.no-identity"),
        ([f"{n}x + x" for n in range(2, 10)], "x + x = 3x", "deck.no-identity"),
    ],
)
def test_an_equation_among_other_cards_is_the_odd_one(others, row, cause):
    assert flagged(*others, row) == [(len(others) + 1, cause)]


def test_level_lines_are_functions_unless_the_column_of_kinds_says_otherwise():
    rows = [f"{n}y = 12" for n in range(2, 10)]
    assert deck(*rows).kind.kind == compile_deck("\n".join(rows)).kind.kind == "function"
    assert deck("uttrykk;type", f"{rows[0]};likning", *rows[1:]).kind.kind == "equation"


def test_an_identity_is_an_equation_where_the_kind_is_settled():
    assert keys(deck("expression;kind", *EQUATIONS, "2(x+1) = 2x+2;equation"))[-1] == "L = ℝ"


@pytest.mark.parametrize("compiling", [compile_file, compile_deck])
def test_a_function_deck_that_calls_its_cards_equations_stays_one(compiling):
    text = "\n".join(["expression;kind", *(f"2y − {n}x = 6;equation" for n in range(2, 10))])
    assert compiling(text).kind.kind == "function"


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"{mark}) {row}" for mark, row in zip("abcdefgh", EQUATIONS, strict=True)),
        "\n".join(["Likninger uke 3", *(f"{mark}. {row}" for mark, row in enumerate(EQUATIONS, 1))]),
        "\n".join(f"{one}\t{other}" for one, other in zip(EQUATIONS[::2], EQUATIONS[1::2], strict=True)),
    ],
)
def test_a_list_as_a_teacher_writes_it_gives_the_same_cards(text):
    assert [card.text for card in deck(text).cards] == EQUATIONS


def test_what_the_editor_saves_is_the_same_deck():
    text = "\n".join(["uttrykk;vis", *EQUATIONS, "x <= 3;tallinje", "-2x>=-6", "x > -1,5;tallinje"])
    saved = compile_deck(deck_text(rows_of(text)[0]))
    assert saved.groups == deck(text).groups == (0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 4)
    assert [card.show for card in saved.cards[-3:]] == [Show.LINE, Show.FORMULA, Show.LINE]
