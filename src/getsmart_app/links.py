"""The part of the address after #. docs/links.md lists every key."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from getsmart_core.faults import refusal
from getsmart_core.play.record import Player, Skill
from getsmart_core.play.registry import AnyGame, find_game
from getsmart_core.play.settings import worth_naming

LONGEST_ADDRESS = 20_000
MOST_DIGITS = 15
PERSON = "person"
SEATS = ("seat1", "seat2", "seat3", "seat4")
# The link of a lesson's match ends in one of these where the answer key is closed, or has been looked at.
KEY_CLOSED, KEY_SEEN = "&key=closed", "&key=seen"
# After so many milliseconds with no tap, those at a lesson's table may be the next class. It takes less
# where the match was paused or out of sight, since nobody was thinking over it.
AWAY, PUT_DOWN = 3 * 60_000, 60_000


class Address(NamedTuple):
    page: str
    keys: Mapping[str, str]

    def __str__(self) -> str:
        return f"#{self.page}?{urlencode(self.keys)}" if self.keys else f"#{self.page}"

    @staticmethod
    def read(text: str) -> "Address":
        """Letter case is ignored, since a link may be typed off the board."""
        if len(text) > LONGEST_ADDRESS:
            raise refusal("long-link", limit=LONGEST_ADDRESS)
        page, _, query = text.removeprefix("#").lower().partition("?")
        return Address(page, {key.strip(): value.strip() for key, value in parse_qsl(query)})


def link(page: str = "", **keys: str) -> str:
    return str(Address(page, keys))


def is_lesson(address: str) -> bool:
    return address.startswith("#lesson?")


class Deal(NamedTuple):
    """All that is chosen before a deal. With no seed, the device draws one."""

    game: AnyGame
    deck: str
    players: int
    settings: Mapping[str, str]
    seed: int | None = None
    computers: tuple[Skill | None, ...] = (None,) * len(SEATS)
    """For each seat, taken or not."""

    @staticmethod
    def read(keys: Mapping[str, str]) -> "Deal":
        rest = {key: value for key, value in keys.items() if key != "lang"}
        game = find_game(rest.pop("game", ""))
        deck = rest.pop("deck", game.usual_deck)
        players = whole_number("players", rest.pop("players", str(game.usual_players)))
        seed = whole_number("seed", rest.pop("seed")) if "seed" in rest else None
        sitting = (among(seat, rest.pop(seat, PERSON), PERSON, *Skill) for seat in SEATS)
        computers = tuple(None if who == PERSON else Skill(who) for who in sitting)
        defaults = {setting.key: setting.default for setting in game.settings}
        return Deal(game, deck, players, defaults | rest, seed, computers)

    def seated(self, names: Sequence[str] = ("",) * len(SEATS)) -> tuple[Player, ...]:
        everyone = zip(names, self.computers[: self.players], strict=False)
        return tuple(Player("" if computer else name, computer) for name, computer in everyone)

    def keys(self) -> dict[str, str]:
        """Spelled out in full, so that two links to the same deal give the same keys."""
        seed = {} if self.seed is None else {"seed": str(self.seed)}
        return {
            "game": self.game.id,
            "deck": self.deck,
            "players": str(self.players),
            **{seat: skill for seat, skill in zip(SEATS, self.computers, strict=True) if skill},
            **self.settings,
            **seed,
        }

    def link(self) -> str:
        """By which a saved match is known again, whichever release dealt it."""
        return str(Address("play", worth_naming(self.game.settings, self.keys())))


def among(key: str, choice: str, *choices: str) -> str:
    if choice not in choices:
        raise refusal("unknown-choice", key=key, choice=choice, choices=", ".join(choices))
    return choice


def whole_number(key: str, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS):
        raise refusal("not-a-whole-number", key=key, given=text, digits=MOST_DIGITS)
    return int(text)
