"""Five-card war: skill is in seeing which card is highest."""

from getsmart_core.games.five_card_war.rules import CHOOSE
from getsmart_core.games.war import bot as war
from getsmart_core.games.wars.trick import BattleView
from getsmart_core.play.moves import Move
from getsmart_core.play.outlook import Outlook, Plan


def plan(outlook: Outlook[BattleView]) -> Plan:
    if outlook.moves[-1].verb != CHOOSE:
        return war.plan(outlook)
    side = outlook.view.sides[outlook.seat % 2]
    best, *others = sorted(side.row, key=lambda card: -(card.question(side.dice).truth or 0))
    misjudges = others and outlook.luck.happens(outlook.by_skill(50, 25, 3))
    card = outlook.luck.pick(others) if misjudges else best
    least = outlook.by_skill(12_000, 10_000, 8000)
    return outlook.after(least, 2 * least, Move(CHOOSE, card.code), war.BRISK)
