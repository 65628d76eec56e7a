"""What the random playthrough must know of Lightning."""

from getsmart_core.games.lightning.rules import deck_each


def pack(table):
    return table.cards * (2 if deck_each(table.settings, table.players) else 1)


def _face_up(state):
    lying = [card for spread in state.spreads for card in spread.places if card]
    return [*lying, *(card for tray in state.trays for trick in tray.tricks for card in trick)]


def cards(state):
    return [*_face_up(state), *(card for spread in state.spreads for card in spread.stock)]


def hidden(state, seats):
    """With a deck each, a card in one stock may lie face up in the other half."""
    return {card for spread in state.spreads for card in spread.stock} - {*_face_up(state)}
