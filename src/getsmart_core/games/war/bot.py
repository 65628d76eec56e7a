"""War: there is nothing to choose, so skill is in how quickly and how surely a value is found."""

from fractions import Fraction

from getsmart_core.games.wars.trick import BattleView
from getsmart_core.play.moves import Move
from getsmart_core.play.outlook import Outlook, Plan
from getsmart_core.play.questions import ANSWER


def plan(outlook: Outlook[BattleView]) -> Plan:
    if ANSWER not in outlook.moves:
        return outlook.after(1500, 2500, outlook.moves[0])
    side = outlook.view.sides[outlook.seat % 2]
    function = side.face.function
    value = function.at(side.dice.x) if function else side.face.expression.value(*side.dice)
    assert value is not None
    return answering(outlook, Move(ANSWER.verb, str(reckoned(outlook, value))))


def reckoned(outlook: Outlook[BattleView], value: Fraction) -> Fraction:
    """A number as this player works it out: now and then with the wrong sign, or a little off."""
    luck = outlook.luck
    if not luck.happens(outlook.by_skill(30, 12, 2)):
        return value
    return -value if value and luck.happens(50) else value + luck.pick((-10, -2, -1, 1, 2, 10))


def answering(outlook: Outlook[BattleView], answer: Move) -> Plan:
    least = outlook.by_skill(6000, 4500, 3000)
    return outlook.after(least, 2 * least, answer)
