"""A10: the dice go into the card, and the higher value takes the trick."""

from getsmart_app.games.wars.demonstration import trick
from getsmart_app.table.demonstrating.script import Demonstration
from getsmart_app.table.demonstrating.thinking import is_instructive
from getsmart_core.play.match import Match


def fits(match: Match) -> bool:
    own, other = match.state.sides
    if not (own.question and other.question and is_instructive(own.card, own.question.asked)):
        return False
    # Both dice are used, and can be told apart.
    dice = own.card.dice
    clear = not dice or (len(own.card.expression.letters) > 1 and own.dice.x != own.dice.y)
    return clear and bool(own.question.value > other.question.value)


DEMONSTRATION = Demonstration(trick, fits)
