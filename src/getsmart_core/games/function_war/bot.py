"""Function war: as in war, with the function to find first."""

from getsmart_core.games.war import bot as war
from getsmart_core.games.wars.trick import BattleView
from getsmart_core.play.moves import Move
from getsmart_core.play.outlook import Outlook, Plan
from getsmart_core.play.questions import FUNCTION


def plan(outlook: Outlook[BattleView]) -> Plan:
    if FUNCTION not in outlook.moves:
        return war.plan(outlook)
    card = outlook.view.sides[outlook.seat % 2].face
    assert card.function
    given = f"{war.reckoned(outlook, card.function.a)};{card.function.b}"
    return war.answering(outlook, Move(FUNCTION.verb, given))
