"""Lightning: a player studies one card at a time until it sees an equal one, and then takes both."""

from collections.abc import Sequence
from itertools import cycle

from getsmart_core.cards.card import Card
from getsmart_core.games.lightning.rules import RaceView, put_back, take
from getsmart_core.play.outlook import Outlook, Plan

MS_PER_LEVEL = 700


def plan(outlook: Outlook[RaceView]) -> Plan | None:
    view = outlook.view
    free = [card for card in view.spread_of(outlook.seat).places if card]
    loose = view.trays[outlook.seat].loose
    return second_card(outlook, loose, free) if loose else first_card(outlook, free)


def mates(outlook: Outlook[RaceView], card: Card, free: Sequence[Card]) -> list[Card]:
    return [other for other in free if other is not card and outlook.maths.equal(card, other)]


def first_card(outlook: Outlook[RaceView], free: Sequence[Card]) -> Plan | None:
    """With no plan while others hold a card of every pair; those are soon back or replaced."""
    if not any(mates(outlook, card, free) for card in free):
        return None
    luck, least, searched = outlook.luck, outlook.by_skill(6000, 5000, 3500), 0
    cards = cycle(luck.shuffled(free))
    while True:
        card = next(cards)
        searched += least + luck.below(least) + MS_PER_LEVEL * card.level
        if mates(outlook, card, free) and not luck.happens(outlook.by_skill(33, 15, 3)):
            return Plan(take(card), searched)


def second_card(outlook: Outlook[RaceView], loose: Card, free: Sequence[Card]) -> Plan:
    equal = mates(outlook, loose, free)
    unequal = [card for card in free if card not in equal]
    grabs = unequal if unequal and outlook.luck.happens(outlook.by_skill(20, 8, 2)) else equal
    least = outlook.by_skill(2000, 1600, 1200)
    return outlook.after(least, 2 * least, take(outlook.luck.pick(grabs)) if grabs else put_back(loose))
