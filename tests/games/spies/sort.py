"""What the random playthrough must know of sorting."""

from getsmart_core.games.sort.rules import Sort
from getsmart_core.play.moves import Moment


def pack(table):
    return table.cards if table.settings["groups"] == "all" else Sort().deal(table, Moment(0)).dealt


def cards(state):
    return [*state.tray, *(card for heap in state.heaps for card in heap.cards)]


def hidden(state, seats):
    """The cards of the groups that were not dealt."""
    dealt = {card.code for card in state.dealt}
    return [card for card in state.table.deck.cards if card.code not in dealt]
