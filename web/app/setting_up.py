"""The choices on the set-up screen, which the device remembers for each game."""

from contextlib import suppress

from app.device import PREFIX, Device
from app.library import Library
from app.links import Address, Deal
from getsmart_core.faults import BadInput, Fault
from getsmart_core.games.registry import AnyGame
from getsmart_core.match import set_table
from getsmart_core.record import LONGEST_NAME, Player


class SettingUp:
    def __init__(self, device: Device, library: Library, game: AnyGame) -> None:
        self._device, self._library = device, library
        self._key = f"{PREFIX}setup:{game.id}"
        self.deal = Deal.read({"game": game.id})
        # Names are not remembered: the next pupils at this tablet are someone else.
        self.names = [""] * game.players[-1]
        with suppress(BadInput):
            last = Deal.read(Address.read(device.read(self._key) or "").keys)
            if last.game is game and not self._faults(last):
                self.deal = last

    def _faults(self, deal: Deal) -> tuple[Fault, ...]:
        try:
            set_table(deal.game, self._library.deck_named(deal.deck), deal.settings, deal.players, seed=0)
        except BadInput as bad:
            return bad.faults
        return ()

    @property
    def faults(self) -> tuple[Fault, ...]:
        return self._faults(self.deal)

    @property
    def players(self) -> tuple[Player, ...]:
        return self.deal.seated([" ".join(name.split())[:LONGEST_NAME] for name in self.names])

    def choose(self, key: str, choice: str) -> None:
        self.deal = Deal.read(self.deal.keys() | {key: choice})
        self._device.write(self._key, str(Address("play", self.deal.keys())))
