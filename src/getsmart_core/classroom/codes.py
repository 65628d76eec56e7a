"""The eight characters that hold a lesson's choices. A code keeps its meaning in every release."""

from collections.abc import Mapping
from enum import StrEnum
from itertools import product
from math import prod
from typing import NamedTuple

from getsmart_core.faults import refusal

# Crockford's base 32, which has no two characters that look alike.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OØIL", "0011")
LENGTH = 8
VERSIONS = 16
NUMBERS = 10_000
OWN = "own"


class Ask(StrEnum):
    """What a hand-in says about who played."""

    NOTHING = "nothing"
    NAME = "name"
    NUMBER = "number"


class Choices(NamedTuple):
    game: str
    deck: str
    """A built-in deck, or OWN for one that travels beside the code."""
    settings: Mapping[str, str]
    ask: Ask
    same_deal: bool
    number: int
    """It tells two hand-outs apart, and is the seed where every table gets the same deal."""


class Version(NamedTuple):
    """All that a code can say. Spaces separate the choices, and every order is part of the format."""

    decks: str
    asks: str
    games: Mapping[str, Mapping[str, str]]

    def kinds(self) -> list[tuple[str, str, Ask, bool]]:
        return list(product(self.games, self.decks.split(), map(Ask, self.asks.split()), (False, True)))

    def room(self, game: str) -> int:
        return prod(len(choices.split()) for choices in self.games[game].values())


_CHECK, _PAPER = {"check": "practice contest"}, {"check": "practice contest paper"}
_USUAL = {"level": "1 2 3", "time": "2 3 5 10 15 20 30 none"}
_DICE, _SWITCH = {"dice": "1to6 -5to5 -9to10"}, "off on"
# Never edit a version. A new game, deck, setting or choice needs a new one at the end.
TABLES = (
    Version(
        decks=f"grey purple {OWN}",
        asks="nothing name number",
        games={
            "sort": {**_CHECK, **_USUAL, "groups": "4 6 all"},
            "war": {**_PAPER, **_USUAL, **_DICE, "jokers": _SWITCH},
            "five-card-war": {**_PAPER, **_USUAL, **_DICE, "hourglass": "off 1 2 3"},
            "crazy-eights": {
                **_CHECK,
                **_USUAL,
                "combinations": _SWITCH,
                "hourglass": "auto off 1 2 3",
                "open": _SWITCH,
                "playon": _SWITCH,
            },
            "memory": {**_CHECK, **_USUAL, "size": "6 10 full", "faceup": _SWITCH, "again": _SWITCH},
            "lightning": {**_CHECK, **_USUAL, "spread": "12 16", "each": _SWITCH, "hold": "10 30 none"},
            "function-war": {
                **_PAPER,
                **_USUAL,
                **_DICE,
                "graphs": _SWITCH,
                "x": "card dice",
                "court": "10to12 11to13",
                "jokers": _SWITCH,
            },
        },
    ),
)


def write_code(choices: Choices) -> str:
    table = TABLES[-1]
    place = 0
    for key, offered in reversed([*table.games[choices.game].items()]):
        place = place * len(offered.split()) + offered.split().index(choices.settings[key])
    kinds = table.kinds()
    before = kinds[: kinds.index((choices.game, choices.deck, choices.ask, choices.same_deal))]
    place += sum(table.room(game) for game, *_ in before)
    whole = (place * NUMBERS + choices.number) * VERSIONS + len(TABLES) - 1
    digits = [whole >> 5 * position & 31 for position in range(LENGTH - 1)]
    return "".join(ALPHABET[digit] for digit in (*digits, _remainder([*digits, 0])))


def tidy_code(typed: str) -> str:
    """The code as it is written, whatever its letter case and spacing, or BadInput if it is mistyped."""
    code = "".join(filter(str.isalnum, typed)).upper().translate(LOOK_ALIKES)
    if len(code) != LENGTH:
        raise refusal("lesson.code-length", length=LENGTH)
    if not set(code) <= set(ALPHABET) or _remainder([*map(ALPHABET.index, code)]):
        raise refusal("lesson.code-mistyped")
    return code


def read_code(typed: str) -> Choices:
    whole = sum(ALPHABET.index(sign) << 5 * position for position, sign in enumerate(tidy_code(typed)[:-1]))
    whole, version = divmod(whole, VERSIONS)
    if version >= len(TABLES):
        raise refusal("lesson.code-unknown")
    table = TABLES[version]
    place, number = divmod(whole, NUMBERS)
    for game, deck, ask, same_deal in table.kinds():
        if place < table.room(game):
            settings = {}
            for key, offered in table.games[game].items():
                place, chosen = divmod(place, len(offered.split()))
                settings[key] = offered.split()[chosen]
            return Choices(game, deck, settings, ask, same_deal, number)
        place -= table.room(game)
    raise refusal("lesson.code-mistyped")


def spaced(code: str) -> str:
    return f"{code[:4]} {code[4:]}"


def _remainder(digits: list[int]) -> int:
    """The digits as a polynomial over GF(32), at a generator of the field.

    Each place has a weight of its own and none is zero, so any one wrong digit changes the value, and so
    does any swap of two.
    """
    value = 0
    for digit in digits:
        value = (value << 1 ^ (0b100101 if value & 16 else 0)) ^ digit
    return value
