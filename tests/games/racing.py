"""Playing Lightning in tests, with the answer key at hand."""

from itertools import combinations

from getsmart_core.games.lightning.rules import take


def lying(match, seat=0):
    return [card for card in match.state.free(match.state.spread_of(seat)) if card]


def a_pair(match, seat=0, *, equal=True):
    group = match.table.deck.group
    pairs = combinations(lying(match, seat), 2)
    return next((pair for pair in pairs if (group(pair[0]) == group(pair[1])) == equal), ())


def take_trick(match, seat, *, equal=True):
    """As soon as the seat may."""
    at = match.state.trays[seat].until or match.at
    pair = a_pair(match, seat, equal=equal)
    assert pair
    for card in pair:
        match.play(at, seat, take(card))
    return pair


def race_on(match, computers, every):
    """To the end, with seat 0 taking a right trick at a steady pace."""
    at = 0
    while not match.over:
        at += every
        while computers.due is not None and computers.due <= at:
            computers.step()
        for card in () if match.over else a_pair(match):
            match.play(at, 0, take(card))
