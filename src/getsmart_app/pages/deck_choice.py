"""Choosing among the built-in decks and a teacher's own, of which there may be a hundred."""

from collections.abc import Iterable
from itertools import islice

import htpy as h

from getsmart_app.actions.anywhere import Fold
from getsmart_app.pages.page import Shell
from getsmart_app.widgets.controls import button, choosing, one_of
from getsmart_app.widgets.paging import PAGE_LENGTH


def deck_choice(shell: Shell, built_in: Iterable[str], chosen: str) -> h.Node:
    texts, own = shell.texts, shell.decks.own()
    folded = len(own) > PAGE_LENGTH and "decks" not in shell.unfolded
    offered = (*built_in, *islice(own, PAGE_LENGTH if folded else None), chosen)
    titles = {deck: shell.decks.title(texts, deck) for deck in offered}
    choice = one_of(texts("setup.deck"), choosing("deck"), titles, chosen)
    if not folded:
        return choice
    return h.div(".deck-choice")[
        choice, button(texts("decks.all", count=len(own)), Fold("decks"), "plain", "down")
    ]
