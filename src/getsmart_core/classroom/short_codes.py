"""Version 0 of the lesson code: eight characters, which are read but no longer written. Never edit this."""

from itertools import product
from math import prod

from getsmart_core.classroom.choices import NUMBERS, OWN, Activity, Ask, Choices
from getsmart_core.faults import refusal

LENGTH = 8

_CHECK, _PAPER = {"check": "practice contest"}, {"check": "practice contest paper"}
_USUAL = {"level": "1 2 3", "time": "2 3 5 10 15 20 30 none"}
_WARS, _SWITCH = {**_PAPER, **_USUAL, "dice": "1to6 -5to5 -9to10"}, "off on"
_GAMES = {
    "sort": {**_CHECK, **_USUAL, "groups": "4 6 all"},
    "war": {**_WARS, "jokers": _SWITCH},
    "five-card-war": {**_WARS, "hourglass": "off 1 2 3"},
    "crazy-eights": {**_CHECK, **_USUAL, "combinations": _SWITCH, "hourglass": "auto off 1 2 3"}
    | {"open": _SWITCH, "playon": _SWITCH},
    "memory": {**_CHECK, **_USUAL, "size": "6 10 full", "faceup": _SWITCH, "again": _SWITCH},
    "lightning": {**_CHECK, **_USUAL, "spread": "12 16", "each": _SWITCH, "hold": "10 30 none"},
    "function-war": {**_WARS, "graphs": _SWITCH, "x": "card dice", "court": "10to12 11to13"}
    | {"jokers": _SWITCH},
}
_REST = [*product(("grey", "purple", OWN), (Ask.NOTHING, Ask.NAME, Ask.NUMBER), (False, True))]


def checks_out(digits: list[int]) -> bool:
    """Whether the digits, as a polynomial over GF(32), vanish at a generator of the field.

    The version is in the first digit, and no longer code starts with version 0, so none can be cut to one.
    """
    value = 0
    for digit in digits:
        value = (value << 1 ^ (0b100101 if value & 16 else 0)) ^ digit
    return not value and digits[0] % 16 == 0


def read(digits: list[int]) -> Choices:
    whole = sum(digit << 5 * position for position, digit in enumerate(digits[:-1]))
    place, number = divmod(whole // 16, NUMBERS)
    for game, offered in _GAMES.items():
        room = prod(len(choices.split()) for choices in offered.values())
        if place < room * len(_REST):
            (deck, ask, same_deal), settings = _REST[place // room], {}
            for key, choices in offered.items():
                place, chosen = divmod(place, len(choices.split()))
                settings[key] = choices.split()[chosen]
            return Choices((Activity(game, deck, settings),), ask, same_deal, number)
        place -= room * len(_REST)
    raise refusal("lesson.code-mistyped")
