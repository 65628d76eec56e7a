"""All the working for a card, on paper."""

from collections.abc import Sequence
from itertools import pairwise

import htpy as h

from getsmart_app.teaching.answering import worked
from getsmart_app.teaching.hints import numbers
from getsmart_app.teaching.steps import steps
from getsmart_app.widgets.maths import sentence
from getsmart_core.algebra.notation.tree import Tree, is_statement
from getsmart_core.algebra.tutoring.working import Layout, Working
from getsmart_core.cards.card import Card, Deck
from getsmart_core.later import later
from getsmart_text import Texts

with later():
    from getsmart_core.algebra.tutoring.evaluating import bridge


def same_number(
    texts: Texts, deck: Deck, cards: Sequence[Card], throw: tuple[int, ...] | None
) -> list[h.Node]:
    """For equal cards whose workings end in different forms, the way from the one form to the next."""

    def end(shown: Card) -> Tree:
        worked = shown.working(deck.steps(shown)) if throw is None else shown.on_numbers(throw).working(())
        return worked.steps[-1].tree

    ends = (
        dict.fromkeys(map(end, group))
        for group in deck.grouped(cards)
        if group[1:] and not is_statement(group[0].tree)
    )
    ways = (bridge(first, second) for group in ends for first, second in pairwise(group))
    return [steps(texts, Working(way, Layout.SIMPLIFYING)) for way in ways if way]


def working_on_throw(texts: Texts, deck: Deck, shown: Card, throw: tuple[int, ...] | None) -> h.Node:
    """With a throw, also its value: after what must be found, but before the short cut of simplifying."""
    texts = texts.about(type(shown))
    simplifying = h.div(".part")[h.h3[texts("working.card")], steps(texts, shown.working(deck.steps(shown)))]
    if throw is None:
        return simplifying
    point = shown.dice and numbers(texts, shown.expression.point(*throw), shown.expression)
    heading = sentence(texts, "working.value", numbers=point) if point else texts("answer.value")
    evaluating = h.div(".part")[h.h3[heading], worked(texts, shown.on_numbers(throw), ())]
    if shown.finding:
        return [simplifying, evaluating]
    return [evaluating, bool(point) and len(deck.steps(shown)) > 1 and simplifying]


def as_practised(texts: Texts, deck: Deck, shown: Card) -> h.Node:
    """The value at the x that practice asks for, which the card's own working does not give."""
    asked = shown.practice
    if asked is None or not asked.prompt.x:
        return None
    heading = texts(asked.prompt.words, x=asked.prompt.x)
    return h.div(".part")[h.h3[heading], worked(texts, asked, deck.steps(shown))]
