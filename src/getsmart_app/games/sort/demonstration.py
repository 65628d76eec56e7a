"""A10: equal cards go in one heap and an unequal one in another, and the heaps are checked."""

from itertools import chain, zip_longest

from getsmart_app.table.demonstrating.script import ALONE, Beat, Demonstration, Script, Stage, on, ringing
from getsmart_app.table.demonstrating.thinking import comparing
from getsmart_app.widgets.icons import icon
from getsmart_core.cards.card import Card
from getsmart_core.games.sort.rules import CHECK
from getsmart_core.play.match import Match


def heaps(match: Match) -> list[tuple[Card, ...]]:
    """The two smallest."""
    return sorted(match.table.deck.grouped(match.state.dealt), key=len)[:2]


def fits(match: Match) -> bool:
    return len(match.state.heaps) > 2 and all(1 < len(heap) <= 4 for heap in heaps(match))


def script(stage: Stage) -> Script:
    first, second = heaps(stage.match)
    for shown in filter(None, chain(*zip_longest(first, second))):
        number, heap = (1, first) if shown in first else (2, second)
        while not stage.action_of("id", f"loose-{shown.code}"):
            yield from stage.tap("id", "page-forward")
        if shown != first[0] and shown in heap[:2]:
            other = heap[0] if shown != heap[0] else first[0]
            yield Beat(on(shown), ringing(on(shown), on(other)), comparing(stage, other, shown), ms=3400)
        yield from stage.tap("id", f"loose-{shown.code}")
        yield from stage.tap("id", f"put-{number}")
    yield from stage.move(CHECK)
    yield Beat(rings={f"#cleared-{number}": icon("tick") for number in (1, 2)})


DEMONSTRATION = Demonstration(script, fits, ALONE)
