"""What is opened over the table to be read: some cards' working, the answer key, and the keyboard."""

from collections.abc import Sequence

import htpy as h

from getsmart_app.actions.anywhere import Shortcuts
from getsmart_app.actions.table import ShowWorking
from getsmart_app.faces.cards import card
from getsmart_app.games.registry import GAME_SCREENS
from getsmart_app.teaching.comparing import mix_up, why_unequal, worked_out
from getsmart_app.teaching.working import same_number, working_on_throw
from getsmart_app.widgets.controls import one_of
from getsmart_app.widgets.maths import inline
from getsmart_core.cards.card import Card, Deck, Operation
from getsmart_core.play.comparing import compared
from getsmart_text import Texts
from getsmart_text.speech import card_name

KEYS_EVERYWHERE = ("move", "press", "enlarge", "escape")


def workings(texts: Texts, deck: Deck, asked: ShowWorking) -> h.Node:
    cards = deck.coded(asked.codes)
    return h.div(".workings", tabindex=0, role="group", aria_label=texts("steps.title"))[
        [
            h.section[
                h.h2(".unseen")[card_name(texts, shown)],
                card(texts, shown),
                h.div[working_on_throw(texts, deck, shown, asked.throw or None)],
            ]
            for shown in cards
        ],
        difference(texts, deck, cards, asked.operation),
        [
            h.section(".difference")[h.div[h.h3[texts("working.same-number")], way]]
            for way in same_number(texts, deck, cards, asked.throw or None)
        ],
    ]


def difference(texts: Texts, deck: Deck, cards: Sequence[Card], operation: Operation | None) -> h.Node:
    simplest = [deck.simplest[deck.group(shown)] for shown in cards]
    if operation:
        title, told = texts("working.combination"), worked_out(texts, simplest, operation)
    elif len(cards) == 2 and not (comparison := compared(deck, *cards)).equal:
        title, told = texts("working.unequal"), [mix_up(texts, *cards), why_unequal(texts, comparison)]
    else:
        return None
    return h.section(".difference")[h.div[h.h3[title], told]]


def answer_key(texts: Texts, deck: Deck) -> h.Element:
    return h.ul(".answer-key", tabindex=0, aria_label=texts("key.title"))[
        [
            h.li[h.b[inline(texts, simplest.tree)], [card(texts, shown) for shown in cards]]
            for simplest, cards in zip(deck.simplest, deck.grouped(deck.cards), strict=True)
        ]
    ]


def keyboard(texts: Texts, game: str, shortcuts_on: bool) -> h.Node:
    """The keys of one game, and the switch for those that are a single character."""
    label = texts("keyboard.shortcuts")
    choices = {choice: texts(f"choice.{choice}") for choice in ("on", "off")}
    uses = (*GAME_SCREENS[game].keys, *KEYS_EVERYWHERE)
    keys = [[h.dt[texts(f"keyboard.{use}.keys")], h.dd[texts(f"keyboard.{use}")]] for use in uses]
    return [
        h.dl(".keys")[keys],
        h.div(".row")[
            h.b[label],
            one_of(label, Shortcuts, choices, "on" if shortcuts_on else "off"),
            h.small[texts("keyboard.shortcuts-explained")],
        ],
    ]
