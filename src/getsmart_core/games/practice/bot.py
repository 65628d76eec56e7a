"""Practice: a computer player slips more often the harder the card is."""

from fractions import Fraction

from getsmart_core.games.practice.rules import NEXT, RoundView
from getsmart_core.play.outlook import Outlook, Plan


def plan(outlook: Outlook[RoundView]) -> Plan:
    view, move = outlook.view, outlook.moves[0]
    if move == NEXT:
        return outlook.after(1500, 2500, move)
    slips = outlook.luck.happens(outlook.by_skill(18, 8, 2) * view.card.level)

    def reckoned(value: Fraction) -> Fraction:
        return value + outlook.luck.pick((-2, -1, 1, 2)) if slips else value

    asked = view.attempt.asked
    return outlook.after(1500, 3000, move._replace(argument=asked.typed(asked.truth, reckoned)))
