"""Crazy eights: skill is in seeing equal cards and combinations, choosing among them, and the call."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations

from getsmart_core.cards.card import Card, Operation, Rank
from getsmart_core.games.crazy_eights.turns import (
    CALL,
    DRAW,
    NEXT,
    PASS,
    Earning,
    EightsView,
    Fit,
    Play,
    clockwise,
    knock_on,
    single_plays,
)
from getsmart_core.games.war.bot import reckoned
from getsmart_core.play.moves import Move
from getsmart_core.play.outlook import Outlook, Plan
from getsmart_core.play.record import Skill

Sight = Outlook[EightsView]

# V6: for this long after a player goes down to one card, only people call or knock, and nobody plays on.
GRACE = 4000
# A8: the first move of a brisk turn, and each later one. The longest turn then takes three seconds.
BRISK, BRISK_AGAIN = 1000, 280


def plan(outlook: Sight) -> Plan | None:
    view = outlook.view
    knock = knock_on(view.past[-1].seat) if view.past else None
    notices = outlook.luck_of("knock", view.turn.number).happens(outlook.by_skill(40, 75, 100))
    if knock and notices and knock in outlook.moves:
        return outlook.after(GRACE, GRACE + 1500, knock)
    if view.turn.seat != outlook.seat:
        return None
    return earn(outlook, view.turn.earning) if view.turn.earning else take_turn(outlook)


def earn(outlook: Sight, earning: Earning) -> Plan:
    """V13: it reckons as it does in the wars."""
    if earning.attempt.settled:
        return outlook.after(1500, 2500, NEXT, 0)
    asked, least = earning.attempt.asked, outlook.by_skill(6000, 4500, 3000)
    given = asked.typed(asked.truth, partial(reckoned, outlook))
    return outlook.after(least, 2 * least, Move(asked.verb, given), BRISK_AGAIN)


def take_turn(outlook: Sight) -> Plan:
    view, turn = outlook.view, outlook.view.turn
    hand = view.hands[outlook.seat]
    assert hand
    least = 1200 if turn.drawn or turn.called else outlook.by_skill(3000, 2500, 2000)
    if view.past and view.counts[view.past[-1].seat] == 1 and not (turn.drawn or turn.called):
        least = GRACE
    play = choose(outlook, hand)
    if play is None:
        move = DRAW if DRAW in outlook.moves else PASS
    else:
        forgets = outlook.luck_of("call", turn.number).happens(outlook.by_skill(35, 10, 0))
        must_call = len(hand) - len(play.cards) == 1 and not turn.called
        move = CALL if must_call and not forgets else play.move
    begun = turn.drawn or turn.called or turn.misses
    return outlook.after(least, least + 1200, move, BRISK_AGAIN if begun else BRISK)


def choose(outlook: Sight, hand: tuple[Card, ...]) -> Play | None:
    """The luck is that of the turn as it stands, so that a call is followed by the play it was for."""
    turn = outlook.view.turn
    luck = outlook.luck_of("choice", turn.number, turn.drawn, turn.misses)
    plays = luck.shuffled(seen_plays(outlook, hand))
    if not plays:
        slips = not turn.misses and not turn.drawn and luck.happens(outlook.by_skill(20, 5, 0))
        return single_plays(luck.pick(hand))[0] if slips else None
    if outlook.skill is Skill.EASY:
        return plays[0]
    return max(plays, key=lambda play: worth(outlook, hand, play))


def seen_plays(outlook: Sight, hand: tuple[Card, ...]) -> Iterator[Play]:
    """The plays that match, less those that are overlooked for the whole of this turn."""
    turn, maths = outlook.view.turn, outlook.maths

    def notices(percent: int, *cards: Card) -> bool:
        return outlook.luck_of("sees", turn.number, *sorted(card.code for card in cards)).happens(percent)

    for card in hand:
        for play in single_plays(card):
            if turn.rests_on(play) is not Fit.EQUAL or (
                maths.equal(card, turn.target) and notices(outlook.by_skill(67, 90, 100), card)
            ):
                yield play
    for first, second in permutations(hand if outlook.view.combinations else (), 2):
        for operation in Operation:
            if maths.makes(first, operation, second, turn.target) and notices(
                outlook.by_skill(10, 50, 100), first, second
            ):
                yield from (Play((first, second), top, operation=operation) for top in (first, second))


def worth(outlook: Sight, hand: tuple[Card, ...], play: Play) -> int:
    """Shed the most cards, save the eights, and leave a suit that the rest of the hand can follow."""
    rest = [card for card in hand if card not in play.cards]
    if not rest:
        return 1000
    plain = [card for card in rest if card.rank is not Rank.EIGHT]
    following = sum(card.suit is play.suit for card in plain)
    points = -20 * len(plain) + 4 * following
    if outlook.skill is Skill.HARD:
        # A hand of many suits has an answer to whatever comes back.
        points += 3 * len({card.suit for card in plain})
        points += 10 * (play.suit in lacking(outlook.view))
    return points


def lacking(view: EightsView) -> list[str]:
    """The suit, if any, that the next player last had to draw for."""
    following = next(seat for seat in clockwise(view.turn.seat, len(view.counts)) if view.counts[seat])
    return [turn.suit for turn in view.past if turn.seat == following and turn.drawn]
