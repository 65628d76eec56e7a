"""What the random playthrough must know of practice."""

from getsmart_core.games.practice.stock import askable


def pack(table):
    return [*askable(table)]


def cards(state):
    return [state.posed.card, *hidden(state, ())]


def hidden(state, seats):
    return [card for card in state.stock.cards if card != state.posed.card]


def attempt(state, seat):
    return state.attempt


def right_answer(state, seat):
    return state.attempt.asked.typed(state.attempt.value, lambda value: value)
