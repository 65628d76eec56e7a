"""What a page with a state of its own is to the app, and the app to it."""

from typing import Protocol

import htpy as h

from getsmart_app.device import Device
from getsmart_app.links import Address, Deal
from getsmart_app.storage.decks import SavedDecks
from getsmart_app.storage.matches import SavedMatches
from getsmart_app.widgets.doubt import Doubt
from getsmart_core.play.record import Player
from getsmart_text import Texts


class Shell(Protocol):
    device: Device
    matches: SavedMatches
    decks: SavedDecks
    texts: Texts
    address: Address
    facing: bool
    unfolded: set[str]
    """The parts of the open page that were folded away and have been opened."""

    def go(self, address: str, *, replace: bool = False) -> None: ...

    def ask(self, doubt: Doubt) -> None:
        """Lays the question over the page, and does its deed only at a yes."""

    def start(self, deal: Deal, players: tuple[Player, ...], link: str = "") -> None:
        """Deals, and opens the table."""


class Page:
    """Opening one or acting on it may raise BadInput, which the app shows, or NotCompiled, which it mends."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def draw(self) -> h.Node:
        raise NotImplementedError

    def act(self, verb: str, first: str, rest: str) -> None:
        """An action that the page does not know is a stale one, and does nothing."""

    def look_again(self) -> None:
        """Another tab has changed what the device stores."""

    def close(self) -> None:
        """Another page is about to open."""
