"""A10: the highest of the five cards is chosen, and then played as in war."""

from fractions import Fraction

from getsmart_app.games.wars.demonstration import OWN, trick
from getsmart_app.table.demonstrating.script import Beat, Demonstration, Script, Stage, on, ringing
from getsmart_app.table.demonstrating.thinking import is_instructive
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.maths import inline
from getsmart_core.games.five_card_war.rules import CHOOSE, MARK
from getsmart_core.play.match import Match
from getsmart_core.play.moves import Move


def fits(match: Match) -> bool:
    own, other = match.state.sides
    if not (own.best and other.best and is_instructive(own.best.card, own.best.card.question(own.dice))):
        return False
    values: list[Fraction] = [shown.question(own.dice).truth for shown in own.row]
    return values.count(own.best.value) == 1 and bool(own.best.value > other.best.value)


def script(stage: Stage) -> Script:
    own = stage.match.state.sides[0]
    best, asked = own.best.card, {shown: shown.question(own.dice) for shown in own.row}
    if best.dice:
        yield Beat(f"{OWN} .dice", ringing(f"{OWN} .dice"), ms=1600)
    values = {on(shown, OWN): inline(stage.texts, each.written(each.truth)) for shown, each in asked.items()}
    for count in range(1, len(values)):
        yield Beat(rings=dict([*values.items()][:count]), ms=700)
    highest = Beat(rings=values | {on(best, OWN): [icon("trophy"), values[on(best, OWN)]]})
    yield highest
    yield from stage.move(Move(MARK, best.code), highest)
    yield from stage.move(Move(CHOOSE, best.code), highest)
    yield from trick(stage)


DEMONSTRATION = Demonstration(script, fits)
