"""A10: one player turns two unequal cards, and the next makes a trick with one of them."""

from getsmart_app.table.demonstrating.script import ALONE, Beat, Demonstration, Script, Stage, ringing
from getsmart_app.table.demonstrating.thinking import comparing
from getsmart_app.widgets.icons import icon
from getsmart_core.games.memory.rules import EQUAL, FACE_UP, SIZE, UNEQUAL, turning
from getsmart_core.play.match import Match
from getsmart_core.play.moves import Move

TURNED = "#two-cards"


def places(match: Match) -> tuple[list[str], list[str]]:
    """Of the first card and its equals, and of the others."""
    groups = {place: match.table.deck.group(shown) for place, shown in match.state.lying.items()}
    first = next(iter(groups.values()))
    equal = [place for place, group in groups.items() if group == first]
    return equal, [place for place in groups if place not in equal]


def turn(stage: Stage, two: tuple[str, str], verdict: Move) -> Script:
    seat, cards = stage.view.seat, [stage.match.state.lying[place] for place in two]
    for place in two:
        yield from stage.move(turning(place), seat=seat)
    judging = Beat(rings=ringing(TURNED), thought=comparing(stage, *cards), ms=3800)
    yield Beat(TURNED, ringing(TURNED), ms=1200)
    yield judging
    yield from stage.move(verdict, judging, seat)


def script(stage: Stage) -> Script:
    (first, equal, *_), (other, *_) = places(stage.match)
    yield from turn(stage, (first, other), UNEQUAL)
    seat = f".seats .seat-{stage.view.seat}"
    yield Beat(seat, ringing(seat), ms=1600)
    yield from turn(stage, (equal, first), EQUAL)
    yield Beat(rings={seat: [icon("trophy"), "+1"]})


DEMONSTRATION = Demonstration(
    script, lambda match: bool(places(match)[1]), ALONE * 2, {SIZE.key: "6"}, keeps=(FACE_UP.key,)
)
