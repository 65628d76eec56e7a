"""A10: two equal cards are found and taken, against the clock."""

from getsmart_app.table.demonstrating.script import ALONE, Beat, Demonstration, Script, Stage, on, ringing
from getsmart_app.table.demonstrating.thinking import comparing
from getsmart_app.widgets.icons import icon
from getsmart_core.games.lightning.rules import PLACES, first_pair, take


def script(stage: Stage) -> Script:
    pair = first_pair(stage.match.table.deck, filter(None, stage.view.spreads[0].places))
    places = [on(shown, ".places") for shown in pair]
    yield Beat(".clock", ringing(".clock"), ms=1600)
    for count, place in enumerate(places, 1):
        yield Beat(place, ringing(*places[:count]), ms=1300)
    equal = comparing(stage, *pair)
    yield Beat(rings=ringing(*places), thought=equal, ms=3800)
    for shown in pair:
        yield from stage.move(take(shown))
    yield Beat(rings=ringing("#tray-0 .slots"), ms=1800)
    stage.wait_until(lambda: not stage.view.trays[0].waiting)
    yield Beat(rings={"#tray-0 .count": [icon("trophy"), "+1"]})


# A deck with a single pair would be over before its trick could be pointed at.
DEMONSTRATION = Demonstration(
    script,
    lambda match: sum(len(group) // 2 for group in match.table.deck.grouped(match.table.cards)) > 1,
    ALONE,
    {PLACES.key: "12"},
)
