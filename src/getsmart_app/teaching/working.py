"""All the working for a card, on paper."""

import htpy as h

from getsmart_app.teaching.answering import evaluated, worked
from getsmart_app.teaching.function_steps import function_steps
from getsmart_app.teaching.hints import numbers
from getsmart_app.teaching.simplifying import simplification_steps
from getsmart_app.widgets.maths import sentence
from getsmart_core.cards.card import Card, Deck
from getsmart_core.cards.question import Throw
from getsmart_text import Texts


def working(texts: Texts, deck: Deck, shown: Card) -> h.Node:
    """From the card's face to its simplest form."""
    steps = deck.steps(shown)
    return function_steps(texts, shown, steps) if shown.function else simplification_steps(texts, steps)


def working_on_throw(texts: Texts, deck: Deck, shown: Card, throw: Throw | None) -> h.Node:
    """With a throw, also its value: after finding a function, but before the short cut of simplifying."""
    expression = evaluated(shown)
    title = texts("working.function" if shown.function else "working.simplify")
    simplifying = h.div(".part")[h.h3[title], working(texts, deck, shown)]
    if throw is None:
        return simplifying
    point = numbers(texts, expression.point(*throw), expression)
    heading = sentence(texts, "working.value", numbers=point) if point else texts("answer.value")
    evaluating = h.div(".part")[h.h3[heading], worked(texts, expression, throw)]
    if shown.function:
        return [simplifying, evaluating]
    return [evaluating, len(deck.steps(shown)) > 1 and simplifying]
