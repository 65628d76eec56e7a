"""Crazy eights with the cards laid as a test needs them. A card goes by its code in the grey deck."""

from dataclasses import replace

from getsmart_core.games.crazy_eights.turns import Turn
from tests.games.rigging import dealt

STOCK = "2D QS 7C 5H 4C AS"


def lay_out(match, hands, pile, stock=STOCK):
    """Seat 0 is in turn, and the pile's top card is named last."""
    by_code = {card.code: card for card in match.table.deck.cards}

    def cards(codes):
        return tuple(by_code[code] for code in codes.split())

    top = cards(pile)[-1]
    match.state = replace(
        match.state,
        hands=tuple(map(cards, hands)),
        pile=cards(pile),
        stock=cards(stock),
        turn=Turn(0, 1, match.at, top, top.suit),
    )
    return match


def laid(*hands, pile="5C", stock=STOCK, **options):
    """The usual top card is 5♣, x + x."""
    return lay_out(dealt("crazy-eights", players=len(hands), **options), hands, pile, stock)


def held(match, seat):
    return " ".join(card.code for card in match.state.hands[seat])
