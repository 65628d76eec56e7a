"""War: there is nothing to choose, so skill is in how quickly and how surely a value is found."""

from fractions import Fraction
from functools import partial
from typing import Any

from getsmart_core.games.wars.trick import NEXT, BattleView
from getsmart_core.play.moves import PROMPT
from getsmart_core.play.outlook import Outlook, Plan

# A8: a choice among five, an answer and a second try come to less than a second.
BRISK, BRISK_AGAIN = 350, 150
# A trick that no person has a part in lies this long to be read.
WATCHED = 2000


def plan(outlook: Outlook[BattleView]) -> Plan:
    move, attempt = outlook.moves[0], outlook.view.sides[outlook.seat % 2].attempt
    if move.argument != PROMPT or not attempt:
        takes_part = any(side.seat in outlook.people for side in outlook.view.sides)
        return outlook.after(1500, 2500, move, WATCHED if move == NEXT and not takes_part else 0)
    given = attempt.asked.typed(attempt.asked.truth, partial(reckoned, outlook))
    least = outlook.by_skill(6000, 4500, 3000)
    return outlook.after(
        least, 2 * least, move._replace(argument=given), BRISK_AGAIN if attempt.tries else BRISK
    )


def reckoned(outlook: Outlook[Any], value: Fraction) -> Fraction:
    """A number as this player works it out: now and then with the wrong sign, or a little off."""
    luck = outlook.luck
    if not luck.happens(outlook.by_skill(30, 12, 2)):
        return value
    return -value if value and luck.happens(50) else value + luck.pick((-10, -2, -1, 1, 2, 10))
