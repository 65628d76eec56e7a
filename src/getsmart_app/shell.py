"""The app as a whole: which page is open, and the actions that are no page's own."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import htpy as h

from getsmart_app.actions import NAMED_IN, Action, read
from getsmart_app.actions.anywhere import (
    Agree,
    Decline,
    Fold,
    Go,
    Language,
    Reopen,
    Seating,
    Shortcuts,
    StayInFrame,
)
from getsmart_app.device import Device
from getsmart_app.library import Library
from getsmart_app.links import Address
from getsmart_app.pages.message import Compiling, Fetching, Mishap, Refusal
from getsmart_app.pages.notices import CloseWarning, SaveUnsaved, StorageWarning, frame_warning
from getsmart_app.pages.page import Page, Rehearsal
from getsmart_app.routes import open_page
from getsmart_app.storage.decks import COMPILED, DECKS, NotCompiled, NotFetched, SavedDecks
from getsmart_app.storage.matches import MATCHES, ORIGINALS, SavedMatches
from getsmart_app.storage.store import Store
from getsmart_app.widgets.page import Doubt, over_the_page
from getsmart_core.faults import BadInput
from getsmart_text import LANGUAGES

# The formats that grow with the years, whose older entries go to the archive.
HISTORY = (MATCHES, ORIGINALS, DECKS, COMPILED)
# The same for lessons and classes, which no deal waits for.
LATER_HISTORY = {
    "results": "getsmart_app.storage.results:RESULTS",
    "class": "getsmart_app.storage.classes:CLASSES",
    "tournament": "getsmart_app.storage.tournaments:TOURNAMENTS",
    "handed-out": "getsmart_app.storage.handed_out:HANDED_OUT",
    "lesson": "getsmart_app.storage.lessons:LESSONS",
    "groups": "getsmart_app.storage.pupil_groups:GROUPS",
}
_ONWARD = re.compile(rf'{NAMED_IN}="(move \d+ \w+)"[^>]* data-key="Enter"')


class App:
    def __init__(self, device: Device, library: Library, language: str) -> None:
        self.device, self.library, self.store = device, library, Store(device, HISTORY, LATER_HISTORY)
        self.matches, self.decks = SavedMatches(self.store), SavedDecks(self.store, library)
        self.texts = library.texts(language)
        self.facing = (self.store.choice("seating") or ("facing" if device.touch else "beside")) == "facing"
        self.address = Address("", {})
        self.page = Page(self)
        self.unfolded: set[str] = set()
        self._doubt: Doubt | None = None
        self._frame_address = device.frame_address
        self._warning = StorageWarning(device, self.store)

    def _leave(self) -> None:
        page, self.page = self.page, Page(self)
        page.close()
        self.unfolded.clear()
        self._doubt = None

    def show(self, page: Page) -> None:
        self._leave()
        self.page = page

    @contextmanager
    def _mending(self, action: Action | None = None) -> Iterator[None]:
        """An action that has to wait for its deck or its code is carried out once that is ready."""
        try:
            yield
        except BadInput as bad:
            self.show(Refusal(self, bad.faults))
        except NotCompiled as deck:
            go_on = partial(self._go_on, self.page, action)
            self._leave()
            self.page = (
                Fetching(self, go_on) if isinstance(deck, NotFetched) else Compiling(self, deck.text, go_on)
            )
        except ModuleNotFoundError as error:
            if not self.waits_for_code(error, action or Reopen()):
                raise

    def waits_for_code(self, error: Exception, action: Action | None = None) -> bool:
        """If what is missing is on its way, the page is set aside as it is, with its clocks stopped."""
        if not isinstance(error, ModuleNotFoundError) or self.device.complete:
            return False
        page = self.page

        def go_on() -> None:
            self.page = page
            with self._mending(action):
                page.hide(False)
                if action:
                    self.do(action)
                self.page.hide(waiting.hidden)

        with suppress(ModuleNotFoundError):
            page.hide(True)
        self.page = waiting = Fetching(self, go_on)
        return True

    def _go_on(self, page: Page, action: Action | None) -> None:
        if action:
            self.page = page
        self.do(action or Reopen())

    def look_again(self) -> None:
        """Another tab, or the archive, has changed what the device stores."""
        with self._mending():
            self.page.look_again()

    def mishap(self, error: str) -> None:
        """After an unexpected error. The open page may be half changed, so it may save nothing."""
        self.page, self._doubt = Mishap(self, error, self.page.record), None

    def ask(self, doubt: Doubt) -> None:
        self._doubt = doubt

    def _answer(self, *, agreed: bool) -> None:
        doubt, self._doubt = self._doubt, None
        if doubt and agreed:
            with self._mending():
                doubt.deed()

    def go(self, address: str, *, replace: bool = False) -> None:
        self.device.show_address(address, replace=replace)
        self.open(address)

    def open(self, address: str) -> None:
        self._leave()
        with self._mending():
            self.address = Address.read(address)
            if self.address.keys.get("lang") in LANGUAGES:
                self.texts = self.library.texts(self.address.keys["lang"])
            self.page = open_page(self)

    def readdress(self, address: Address) -> None:
        self.address = address
        self.device.show_address(str(address), replace=True)

    def act(self, spelled: str) -> None:
        if action := read(spelled):
            self.do(action)

    def do(self, action: Action) -> None:
        match action:
            case Go(address):
                self.go(address)
            case Reopen():
                self.open(str(self.address))
            case Language(language):
                self._speak(language)
            case Seating(seating):
                self.facing = seating == "facing"
                self.store.choose("seating", seating)
            case Shortcuts(choice):
                self.store.choose("shortcuts", choice)
            case StayInFrame():
                self._frame_address = None
            case SaveUnsaved() | CloseWarning():
                self._warning.act(action)
            case Fold(part):
                self.unfolded ^= {part}
            case Agree() | Decline():
                self._answer(agreed=action == Agree())
            case _:
                with self._mending(action):
                    self.page.act(action)

    def _speak(self, language: str) -> None:
        self.texts = self.library.texts(language)
        self.store.choose("language", language)
        if "lang" in self.address.keys:
            self.readdress(self.address._replace(keys={**self.address.keys, "lang": language}))

    def rehearse(self, spelled: str) -> Rehearsal | None:
        action, page = read(spelled), self.page
        if action and (rehearsal := page.rehearse(action)):
            return Rehearsal(
                self._whole(rehearsal.screen), lambda: self.page is page and rehearsal.came_true()
            )
        return None

    def rehearse_onward(self, html: str) -> Iterator[object]:
        """The buttons that go on in a drawing. A deal is more than can be drawn while a finger is down."""
        for action in _ONWARD.findall(html):
            yield self.rehearse(action)

    def draw(self) -> str:
        return self._whole(self.page.draw())

    def _whole(self, screen: h.Node) -> str:
        if not self.page.warns_itself and (warning := self._warning.draw(self.texts)):
            screen = [screen, warning]
        if self._doubt:
            screen = [h.div(inert=True)[screen], over_the_page(self.texts, self._doubt)]
        if self._frame_address is not None:
            screen = [screen, frame_warning(self.texts, self.device.site_address(), self._frame_address)]
        return str(h.fragment[screen])
