"""A10: an equal card is played on another suit. In the next turn the suit is followed, or a card drawn."""

import htpy as h

from getsmart_app.faces.cards import card
from getsmart_app.table.demonstrating.script import Beat, Demonstration, Script, Stage, on, ringing
from getsmart_app.table.demonstrating.thinking import comparing, thought
from getsmart_app.widgets.icons import icon, suit_icon
from getsmart_core.cards.card import Card, Rank
from getsmart_core.games.crazy_eights.turns import DRAW, EightsView
from getsmart_core.play.match import Match

PILE, HAND, COUNT = "#pile", "#hand", "#tray-0 .score"


def plain_cards(view: EightsView) -> list[Card]:
    return [shown for shown in view.hands[0] or () if shown.rank is not Rank.EIGHT]


def equal_card(match: Match) -> Card | None:
    view, group = match.view([0]), match.table.deck.group
    others = (shown for shown in plain_cards(view) if shown.suit is not view.turn.suit)
    return next((shown for shown in others if group(shown) == group(view.top)), None)


def fits(match: Match) -> bool:
    """With a card to spare of the suit that the other player is likely to follow."""
    view, equal = match.view([0]), equal_card(match)
    suits = [shown.suit for shown in plain_cards(view)]
    return view.turn.seat == 0 and equal is not None and suits.count(equal.suit) > 1


def play(stage: Stage, shown: Card, why: Beat) -> Script:
    yield Beat(PILE, ringing(PILE), ms=1400)
    yield why._replace(hand=on(shown, HAND), rings=ringing(on(shown, HAND), PILE), ms=3800)
    for _ in ("picked", "played"):
        yield from stage.tap("id", f"held-{shown.code}")
    yield Beat(rings={PILE: icon("tick"), COUNT: "−1"}, ms=1800)


def script(stage: Stage) -> Script:
    equal = equal_card(stage.match)
    assert equal
    yield from play(stage, equal, Beat(thought=comparing(stage, stage.view.top, equal)))
    stage.wait_until(lambda: stage.view.turn.seat == 0)
    yield Beat(rings=ringing("#player-1", PILE), ms=1600)
    view = stage.view
    following = next((shown for shown in plain_cards(view) if shown.suit is view.turn.suit), None)
    if following is None:
        yield from stage.move(DRAW)
        yield Beat(rings={COUNT: "+1"})
        return
    suit = h.span(class_={"red": following.suit.red})[suit_icon(following.suit)]
    top, own = (h.figure[card(stage.texts, shown), suit] for shown in (view.top, following))
    yield from play(stage, following, Beat(thought=thought([top, icon("tick"), own])))


DEMONSTRATION = Demonstration(script, fits)
