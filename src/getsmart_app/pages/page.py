"""What a page is to the app, and the app to it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.device import Device
from getsmart_app.links import Address
from getsmart_app.storage.decks import SavedDecks
from getsmart_app.storage.matches import SavedMatches
from getsmart_app.storage.store import Store
from getsmart_app.widgets.page import Doubt
from getsmart_core.play.record import Record
from getsmart_text import Texts


class Shell(Protocol):
    device: Device
    store: Store
    matches: SavedMatches
    decks: SavedDecks
    texts: Texts
    address: Address
    page: "Page"
    facing: bool
    unfolded: set[str]
    """The parts of the open page that were folded away and have been opened."""

    def go(self, address: str, *, replace: bool = False) -> None: ...

    def ask(self, doubt: Doubt) -> None:
        """Lays the question over the page, and does its deed only at a yes."""

    def readdress(self, address: Address) -> None:
        """Gives the open page another address, without opening it again."""

    def show(self, page: "Page") -> None:
        """Opens another page at the same address."""


class Rehearsal(NamedTuple):
    screen: h.Node
    came_true: Callable[[], bool]
    """Asked once the action has been carried out: whether it did just what was rehearsed."""


class Page:
    """Opening one or acting on it may raise BadInput, which the app shows, or NotCompiled, which it mends."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    def texts(self) -> Texts:
        return self.shell.texts

    def draw(self) -> h.Node:
        """It changes nothing that is kept, and a second drawing is the same."""
        return None

    def act(self, action: Action) -> None:
        """An action that the page does not know is a stale one, and does nothing."""

    def look_again(self) -> None:
        """Another tab has changed what the device stores."""

    def close(self) -> None:
        """Another page is about to open."""

    def hide(self, hidden: bool) -> None:
        """The browser's tab has gone out of sight, or come back."""

    def wake_in(self) -> int | None:
        """Milliseconds until `tick` is wanted."""
        return None

    def tick(self) -> None:
        pass

    def rehearse(self, action: Action) -> "Rehearsal | None":
        """Draws what a finger is about to ask for, and changes nothing."""
        return None

    @property
    def warns_itself(self) -> bool:
        """Whether it says so itself when its work is not saved, and wants no warning laid over it."""
        return False

    @property
    def record(self) -> Record | None:
        """The match that is open, for a bug report."""
        return None
