"""Memory: skill is in how long a card is remembered, and how surely two are seen to be equal."""

from itertools import combinations

from getsmart_core.cards.card import Card
from getsmart_core.games.memory.rules import EQUAL, NEXT, UNEQUAL, SpreadView, turning
from getsmart_core.play.outlook import Outlook, Plan

MemoryOutlook = Outlook[SpreadView]

READING = 1700


def plan(outlook: MemoryOutlook) -> Plan:
    """A8: a brisk turn takes three seconds at most. Most go first, while the last cards are read."""
    view = outlook.view
    if NEXT in outlook.moves:
        return outlook.after(6000, 7000, NEXT, 300)
    if len(view.turned) == 2:
        return outlook.after(4000, 5500, EQUAL if claims(outlook) else UNEQUAL, 600)
    move = turning(choice(outlook))
    if view.ruling:
        return outlook.after(3500, 4000, move, READING)
    unread = view.cleared and view.cleared.seat not in outlook.people
    return outlook.after(1500, 2500, move, READING if unread else 400)


def overlooks(outlook: MemoryOutlook) -> bool:
    """Whether it fails, for the whole of this turn, to see that two cards are equal."""
    return outlook.luck_of("overlook", outlook.view.turns).happens(outlook.by_skill(33, 12, 0))


def claims(outlook: MemoryOutlook) -> bool:
    first, second = (outlook.view.lying[place] for place in outlook.view.turned)
    assert isinstance(first, Card)
    assert isinstance(second, Card)
    if outlook.maths.equal(first, second):
        return not overlooks(outlook)
    return outlook.luck.happens(outlook.by_skill(8, 3, 0))


def choice(outlook: MemoryOutlook) -> str:
    """A card of a pair that it knows of, or else one that it does not know."""
    view, known = outlook.view, recalled(outlook)
    if not overlooks(outlook):
        pairs = [(view.turned[0], place) for place in known] if view.turned else combinations(known, 2)
        matches = [b for a, b in pairs if a != b and outlook.maths.equal(known[a], known[b])]
        if matches:
            return outlook.luck.pick(matches)
    free = [place for place in view.lying if place not in view.turned]
    return outlook.luck.pick([place for place in free if place not in known] or free)


def recalled(outlook: MemoryOutlook) -> dict[str, Card]:
    """The cards in sight, and those that it saw turned and has not yet forgotten."""
    lying = outlook.view.lying
    sightings = [event for event in outlook.events if event.kind == "memory.turned"]
    latest = {str(event.details["place"]): index for index, event in enumerate(sightings)}
    # A card is kept until this many others have been turned, at the most.
    longest = outlook.by_skill(10, 36, 200)
    kept = {
        place: sightings[index].cards[0]
        for place, index in latest.items()
        if place in lying and len(sightings) - index <= outlook.luck_of("keep", index).below(longest + 1)
    }
    return {place: card for place, card in (*kept.items(), *lying.items()) if isinstance(card, Card)}
