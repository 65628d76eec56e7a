"""Memory and sorting, played by someone who has the answer key."""

from tests.games.rigging import play


def places(match, *, equal):
    """Two places of a Memory whose cards are equal, or are not."""
    lying = match.state.lying
    groups = sorted(match.table.deck.grouped(lying.values()), key=len, reverse=True)
    cards = groups[0][:2] if equal else (groups[0][0], groups[1][0])
    return [place for place, card in lying.items() if card in cards]


def turn_of(match, *, equal, say=None):
    """The moves of a whole turn of Memory, with the right verdict unless another is named."""
    verdict = say or ("equal" if equal else "unequal")
    return [*(f"turn {place}" for place in places(match, equal=equal)), f"say {verdict}"]


def take_turn(match, **turn):
    for move in turn_of(match, **turn):
        play(match, match.state.seat, move)


def groups_of(match):
    """The codes of a sorting's cards, group by group."""
    return [[card.code for card in group] for group in match.table.deck.grouped(match.state.dealt)]


def lay(match, number, codes):
    for code in codes:
        play(match, 0, f"put {number} {code}")
