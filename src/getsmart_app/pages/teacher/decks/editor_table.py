"""Beside the editor's rows: the cards on the table, in their groups, and the games that they can carry."""

from collections.abc import Sequence

import htpy as h

from getsmart_app.faces.cards import card
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.maths import inline
from getsmart_app.widgets.remembering import remembered
from getsmart_core.cards.card import Card, Deck
from getsmart_core.decks.reading.files import FEWEST_CARDS
from getsmart_core.play.match import obstacles_to
from getsmart_core.play.registry import GAMES
from getsmart_text import Texts
from getsmart_text.wording import listed


def loose(texts: Texts, cards: Sequence[Card]) -> h.Node:
    return [
        h.h2[texts("editor.cards")],
        h.p[texts("editor.groups-to-come")],
        _hand(texts, cards, FEWEST_CARDS),
    ]


@remembered
def checked(texts: Texts, deck: Deck, name: str) -> h.Node:
    """`name` is the deck's among the saved decks. Without one it cannot be played yet."""
    members = deck.grouped(deck.cards)
    alone = [cards[0] for cards in members if len(cards) == 1]
    groups = [
        h.li[h.b[inline(texts, deck.kind.heading(form.tree))], _hand(texts, cards)]
        for form, cards in zip(deck.simplest, members, strict=True)
        if cards[1:]
    ]
    return [
        [h.p(".fault")[texts.fault(note)] for note in deck.notes],
        _games(texts, deck, name),
        bool(alone)
        and h.section(".alone")[
            h.h2[texts("editor.alone", count=len(alone))],
            h.p[texts("editor.alone-explained")],
            _hand(texts, alone),
        ],
        bool(groups) and h.section[h.h2[texts("editor.groups", count=len(groups))], h.ul(".groups")[groups]],
    ]


def _hand(texts: Texts, cards: Sequence[Card], places: int = 0) -> h.Element:
    return h.div(".hand-of")[
        [card(texts, shown) for shown in cards], [h.div(".slot")] * (places - len(cards))
    ]


def _games(texts: Texts, deck: Deck, name: str) -> h.Element:
    by_reason: dict[str, list[str]] = {}
    for game in GAMES.values():
        obstacles = obstacles_to(game, deck, {}, game.usual_players)
        by_reason.setdefault(" ".join(map(texts.about(deck.kind).fault, obstacles)), []).append(game.id)
    carried = [
        button(texts(f"game.{game}"), going("setup", game=game, deck=name), symbol="play")
        if name
        else h.span[icon("tick"), texts(f"game.{game}")]
        for game in by_reason.pop("", [])
    ]
    return h.section(".games")[
        h.h2[texts("editor.games")],
        h.div(".carried")[carried],
        [
            h.p[
                h.b[texts("editor.not-for", games=listed(texts, (texts(f"game.{g}") for g in games)))],
                " ",
                why,
            ]
            for why, games in by_reason.items()
        ],
    ]
