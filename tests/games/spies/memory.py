"""What the random playthrough must know of Memory."""

from getsmart_core.games.memory.rules import Memory, lies_face_up
from getsmart_core.play.moves import Moment


def pack(table):
    return table.cards if table.settings["size"] == "full" else Memory().deal(table, Moment(0)).lying.values()


def cards(state):
    return [*state.lying.values(), *(card for won in state.won for card in won)]


def hidden(state, seats):
    ruling = state.ruling or state.cleared
    shown = [*state.turned, *dict(ruling.cards if ruling else ())]
    down = [card for place, card in state.lying.items() if place not in shown]
    return [] if lies_face_up(state.table.settings) or state.ending else down
