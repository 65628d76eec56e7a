"""A10: a card is worked out, and takes the first place on the way to the goal."""

from getsmart_app.table.demonstrating.script import ALONE, Beat, Demonstration, Script, Stage
from getsmart_app.table.demonstrating.thinking import answering, is_instructive
from getsmart_app.widgets.icons import icon
from getsmart_core.play.match import Match


def fits(match: Match) -> bool:
    card, throw, asked = match.state.posed
    # Two dice that show the same cannot be told apart in the working.
    return is_instructive(card, asked) and (throw.x != throw.y or not throw.x)


def script(stage: Stage) -> Script:
    yield from answering(stage, stage.view.card, stage.view.attempt.asked, ".alone")
    yield Beat(rings={"#way .latest": [icon("tick"), "+1"]}, ms=2000)
    yield Beat("#way i:last-child", {"#way .places": icon("trophy")})


DEMONSTRATION = Demonstration(script, fits, ALONE, keeps=("goal",))
