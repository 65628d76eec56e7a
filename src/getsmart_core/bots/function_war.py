"""Function war: as in war, with the function to find first."""

from getsmart_core.bots import war
from getsmart_core.bots.outlook import Outlook, Plan
from getsmart_core.games.moves import Move
from getsmart_core.games.questions import FUNCTION
from getsmart_core.games.trick import BattleView


def plan(outlook: Outlook[BattleView]) -> Plan:
    if FUNCTION not in outlook.moves:
        return war.plan(outlook)
    card = outlook.view.sides[outlook.seat % 2].face
    assert card.function
    given = f"{war.reckoned(outlook, card.function.a)};{card.function.b}"
    return war.answering(outlook, Move(FUNCTION.verb, given))
