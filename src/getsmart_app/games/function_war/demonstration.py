"""A10: the function is found, x comes from the other side's card, and the higher value takes the trick."""

from getsmart_app.games.function_war.screen import x_is
from getsmart_app.games.wars.demonstration import OTHER, OWN, trick
from getsmart_app.table.demonstrating.script import Beat, Demonstration, Script, Stage, on, ringing
from getsmart_app.table.demonstrating.thinking import answering, is_instructive
from getsmart_core.games.function_war.rules import COURT, GAME, X_FROM_DICE
from getsmart_core.play.match import Match


def fits(match: Match) -> bool:
    own, other = match.state.sides
    if own.finding.value == other.finding.value or not is_instructive(own.card, own.finding.asked):
        return False
    (mine, _), (theirs, _) = (GAME.x_for(match.state, index) for index in (0, 1))
    higher = own.card.question(mine).truth > other.card.question(theirs).truth
    # A line with a 0 in it shows only one of its two numbers.
    return bool(higher) and 1 < mine.x <= 6 and own.finding.value.a * own.finding.value.b != 0


def script(stage: Stage) -> Script:
    own = stage.view.sides[0]
    yield from answering(stage, own.deciding, own.finding.asked, OWN)
    stage.wait_until(lambda: stage.view.sides[0].question)
    if not stage.match.table[X_FROM_DICE]:
        own, other = stage.view.sides
        rank, taken = f"{on(other.deciding, OTHER)} .corner.top", f"{OWN} .from-card"
        yield Beat(rings={rank: None, on(other.deciding, OTHER): x_is(own.throw.x)})
        yield Beat(taken, ringing(taken, rank), ms=1800)
    yield from trick(stage)


DEMONSTRATION = Demonstration(script, fits, keeps=(X_FROM_DICE.key, COURT.key))
