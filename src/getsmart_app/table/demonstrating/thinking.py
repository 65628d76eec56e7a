"""The maths of a demonstration, without a word: working a card out, and holding two against each other."""

from typing import Any

import htpy as h
from markupsafe import Markup

from getsmart_app.faces.cards import between, card
from getsmart_app.table.demonstrating.script import Beat, Script, Stage, on, ringing
from getsmart_app.teaching.steps import beside_working
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.maths import block, formula, inline
from getsmart_core.algebra.notation.tree import Tree, is_statement
from getsmart_core.algebra.tutoring.working import Layout, Working
from getsmart_core.cards.card import Card
from getsmart_core.cards.face import Formula
from getsmart_core.cards.question import Question
from getsmart_core.play.comparing import compared

MOST_LINES, LINE_EMS = 4, 13
# What is pressed for a character of an answer. OK goes on to the next box.
_KEYS = {"−": "-", "·": "*", ".": ",", ";": "Enter"}


def thought(*rows: h.Node) -> Markup:
    return Markup(h.fragment[[h.div[row] for row in rows if row]])


def sign(symbol: str) -> h.Node:
    return h.math(".large-sign")[h.mo[symbol]]


def comparing(stage: Stage, first: Card, second: Card) -> Markup:
    """The two cards, each over its simplest form."""
    texts, comparison = stage.texts, compared(stage.match.table.deck, first, second)
    left, right = (
        h.figure[card(texts, shown), inline(texts, simplest.tree)]
        for shown, simplest in zip((first, second), comparison.side_by_side, strict=True)
    )
    verdict = h.figure[
        h.span(".large-sign")[between(texts, type(first), equal=comparison.equal)],
        icon("tick" if comparison.equal else "close"),
    ]
    return thought([left, verdict, right])


def _lines(stage: Stage, trees: list[Tree], working: Working, lead: Tree | None = None) -> Markup:
    texts, figure = stage.texts, beside_working(stage.texts, working.figure)
    equals = h.math[h.mo["="]]
    first, *rest = (block(texts, tree, LINE_EMS) for tree in trees)
    rows: h.Node = [
        h.div[[inline(texts, lead), equals] if lead else None, first],
        [h.div[not is_statement(trees[-1]) and equals, line] for line in rest],
    ]
    drawn = h.div(".drawn")[figure] if figure else None
    return Markup(h.fragment[drawn, h.div(".worked")[rows]])


def answering(stage: Stage, shown: Card, asked: Question[Any], within: str = "") -> Script:
    """The numbers go into the card, it is worked out, and the answer is typed. `within` holds them all."""
    truth, working = asked.truth, asked.working(stage.match.table.deck.steps(shown))
    trees = [step.tree for step in working.steps]
    trees = trees if len(trees) <= MOST_LINES else [*trees[: MOST_LINES - 1], trees[-1]]
    place, worked = on(shown, within), _lines(stage, trees, working)
    if working.layout is Layout.VALUE and shown.dice:
        # The first line has the numbers put in, and the arrows show where they came from.
        worked, sources = _lines(stage, trees, working, shown.expression.tree), {}
        for die in shown.dice:
            if f"die-{die}" in worked:
                sources[f"{within} :is(.die.{die}, .from-card)"] = f".die-{die}"
        yield Beat(place, ringing(place, *sources), ms=1600)
        yield Beat(place, ringing(place, *sources), worked, sources, ms=5000)
    else:
        yield Beat(place, ringing(place), ms=1600)
        yield Beat(place, ringing(place), worked, ms=4500)
    written, label = asked.written(truth), asked.prompt.label
    answer = formula(stage.texts, written, label) if label else inline(stage.texts, written)
    typing = Beat(rings=ringing(f"{within} .field"), thought=thought(answer))
    for key in _typed(asked):
        yield from stage.tap("data-key", _KEYS.get(key, key), typing)
    yield from stage.tap("data-key", "Enter", typing)


def _typed(asked: Question[Any]) -> str:
    """A field that is labelled `x =` takes only the number."""
    given = asked.typed(asked.truth, lambda number: number)
    if asked.prompt.whole_line:
        return given.replace(" ", "")
    return given.rpartition("=")[2].strip().replace(" %", "%")


def is_instructive(shown: Card, asked: Question[Any]) -> bool:
    """There is something to work out, and the answer is quickly typed."""
    plain = shown.face == Formula(asked.written(asked.truth)) if asked.truth is not None else True
    return not (plain or asked.evident) and len(_typed(asked)) <= (6 if asked.prompt.boxes else 4)
