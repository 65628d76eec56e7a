"""The app as a whole: which page is open, and what each action does.

An action is the words in a button's `data-do`, such as `move 0 answer -3`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module

import htpy as h

from getsmart_app import shortcuts
from getsmart_app.device import PREFIX, Device
from getsmart_app.library import Library
from getsmart_app.links import Address, Deal, is_lesson
from getsmart_app.pages import message
from getsmart_app.pages.mishap import Mishap
from getsmart_app.pages.page import Page
from getsmart_app.pages.pupil import about, home, setup
from getsmart_app.pages.pupil.match import playing, result
from getsmart_app.pages.pupil.match.sitting import Sitting
from getsmart_app.pages.pupil.setting_up import SettingUp
from getsmart_app.pages.waiting import Compiling, Fetching
from getsmart_app.storage.decks import NotCompiled, SavedDecks
from getsmart_app.storage.matches import SavedMatches
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets import framed
from getsmart_app.widgets.doubt import Doubt, over_the_page
from getsmart_core.faults import BadInput, Fault, refusal
from getsmart_core.play.match import Match, set_table
from getsmart_core.play.record import Player, Record
from getsmart_core.play.registry import find_game
from getsmart_text import LANGUAGES

LANGUAGE = f"{PREFIX}language"
SEATING = f"{PREFIX}seating"
# A page is imported when it is first opened, by its module's `PAGE`.
PAGES = {"matches": "pupil.matches", "summary": "pupil.summing_up", "drill": "pupil.drilling"}
# These come with the second download.
LATER_PAGES = {
    "teacher": "teacher.teacher",
    "guide": "teacher.guide",
    "backup": "teacher.backup",
    "decks": "teacher.decks.decks",
    "editor": "teacher.decks.editor",
    "maker": "teacher.decks.maker",
    "printing": "teacher.printing.printing",
    "hand-out": "teacher.lessons.hand_out",
    "projector": "teacher.lessons.projector",
    "results": "teacher.results.results",
    "lesson": "pupil.lesson.lesson",
    "join": "pupil.lesson.join",
    "hand-in": "pupil.lesson.hand_in",
}

AnyPage = Page | Sitting | SettingUp | SavedMatch | Callable[[], h.Node]


class App:
    def __init__(self, device: Device, library: Library, language: str) -> None:
        self.device, self.library, self.matches = device, library, SavedMatches(device)
        self.decks = SavedDecks(device, library)
        self.texts = library.texts(language)
        self.facing = (device.read(SEATING) or ("facing" if device.touch else "beside")) == "facing"
        self.address = Address("", {})
        self.page: AnyPage = self._home
        self.unfolded: set[str] = set()
        self._doubt: Doubt | None = None
        self._frame_address = device.frame_address

    @property
    def sitting(self) -> Sitting | None:
        return self.page if isinstance(self.page, Sitting) else None

    def _leave(self) -> None:
        page, self.page = self.page, self._home
        if isinstance(page, Sitting):
            page.hide(True)
        elif isinstance(page, Page):
            page.close()
        self.unfolded.clear()
        self._doubt = None

    @contextmanager
    def _mending(self, action: str = "") -> Iterator[None]:
        """An action that has to wait for its deck is carried out once the deck is compiled."""
        try:
            yield
        except BadInput as bad:
            self._leave()
            self.page = partial(self._refusal, bad.faults)
        except NotCompiled as deck:
            go_on = partial(self._go_on, self.page, action)
            self._leave()
            self.page = Compiling(self, deck.text, go_on)

    def _go_on(self, page: AnyPage, action: str) -> None:
        if action and isinstance(page, SettingUp | SavedMatch):
            self.page = page
            self.act(action)
        else:
            self.open(str(self.address))

    def look_again(self) -> None:
        """Another tab has changed what the device stores."""
        with self._mending():
            match self.page:
                case Sitting() as sitting:
                    sitting.check_storage()
                case SettingUp() as choices:
                    choices.choose_deck(choices.deal.deck)
                case Page() as page:
                    page.look_again()

    def mishap(self, error: str) -> None:
        """After an unexpected error. The open match may be half changed, so it is not saved again."""
        record = self.sitting.match.record if self.sitting else None
        self.page, self._doubt = Mishap(self, error, record), None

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
            self.page = self._page_at(self.address)

    def _page_at(self, address: Address) -> AnyPage:
        match address.page:
            case "":
                return self._home
            case "about":
                return lambda: about.draw(self.texts)
            case "setup":
                choices = SettingUp(self.device, self.decks, find_game(address.keys.get("game", "")))
                choices.choose_deck(address.keys.get("deck", choices.deal.deck))
                return choices
            case "match":
                return self._resume(self.matches.load(address.keys.get("id", "")))
            case "play":
                return self._follow(Deal.read(address.keys))
            case name if name in LATER_PAGES and not self.device.complete:
                return Fetching(self)
            case name if name in (*PAGES, *LATER_PAGES):
                page: Page = import_module(f"getsmart_app.pages.{(PAGES | LATER_PAGES)[name]}").PAGE(self)
                return page
        raise refusal("unknown-page")

    def _follow(self, deal: Deal) -> AnyPage:
        """A link resumes an unfinished match that was made from it, and otherwise deals anew."""
        made_from = str(Address("play", deal.keys()))
        begun = (
            saved for saved in self.matches.newest_first() if saved.link == made_from and not saved.ending
        )
        sitting = self._replay(saved) if (saved := next(begun, None)) else self._deal(deal, None, made_from)
        sitting.at_end = partial(self._show_own_address, sitting)
        return sitting

    def _show_own_address(self, sitting: Sitting) -> None:
        """So that a reload or the browser's Back finds this match, where its link would deal another."""
        if self.page is sitting:
            language = {key: value for key, value in self.address.keys.items() if key == "lang"}
            self.address = Address("match", {"id": sitting.id, **language})
            self.device.show_address(str(self.address), replace=True)

    def _deal(self, deal: Deal, players: tuple[Player, ...] | None, made_from: str) -> Sitting:
        deck = self.decks.named(deal.deck)
        seed = self.device.random() if deal.seed is None else deal.seed
        table = set_table(deal.game, deck, deal.settings, deal.players, seed)
        record = Record(deal.game.id, table.settings, players or deal.seated(), deck.text, seed)
        match_id = f"{self.device.date():x}-{self.device.random():x}"
        sitting = Sitting(self.device, Match(record, deck), match_id, made_from)
        sitting.save()
        return sitting

    def _resume(self, saved: SavedMatch) -> AnyPage:
        return saved if saved.ending else self._replay(saved)

    def _replay(self, saved: SavedMatch) -> Sitting:
        return Sitting.resume(self.device, saved, self.decks.compiled(saved.record.deck))

    def start(self, deal: Deal, players: tuple[Player, ...], link: str = "") -> None:
        sitting = self._deal(deal, players, link)
        self._leave()
        self.page, self.address = sitting, Address("match", {"id": sitting.id})
        self.device.show_address(str(self.address), replace=True)

    def act(self, action: str) -> None:
        verb, _, rest = action.partition(" ")
        match verb:
            case "go":
                self.go(rest)
            case "reopen":
                self.open(str(self.address))
            case "language":
                self._speak(rest)
            case "seating":
                self.facing = rest == "facing"
                self.device.write(SEATING, rest)
            case shortcuts.ACTION:
                shortcuts.switch(self.device, rest)
            case framed.STAY:
                self._frame_address = None
            case "fold":
                self.unfolded ^= {rest}
            case "agree" | "decline":
                self._answer(agreed=verb == "agree")
            case _:
                with self._mending(action):
                    self._act_on_page(verb, rest)

    def _act_on_page(self, verb: str, rest: str) -> None:
        """An action that the open page does not know is a stale one, and does nothing."""
        first, _, second = rest.partition(" ")
        match self.page, verb:
            case SettingUp() as choices, "start":
                self.start(choices.deal, choices.players)
            case (Sitting() | SavedMatch()) as page, "rematch":
                self._rematch(as_saved(page))
            case (Sitting() | SavedMatch()) as page, "download":
                saved = as_saved(page)
                self.device.download(f"getsmart-{saved.record.game}-{saved.id}.json", saved.to_json())
            case (Sitting() | SavedMatch()) as page, "review":
                self.page = sitting = self._replay(as_saved(page))
                sitting.lingering = True
            case (Sitting() | SettingUp() | Page()) as page, _:
                page.act(verb, first, second)

    def _rematch(self, saved: SavedMatch) -> None:
        record = saved.record
        lesson = saved.link if is_lesson(saved.link) else ""
        # A lesson keeps the cards that were handed out, also on the device where they have been mended.
        deck = self.decks.lend(record.deck) if lesson else self.decks.name_of(record.deck)
        self.start(
            Deal(find_game(record.game), deck, len(record.players), record.settings), record.players, lesson
        )

    def _speak(self, language: str) -> None:
        self.texts = self.library.texts(language)
        self.device.write(LANGUAGE, language)
        if "lang" in self.address.keys:
            self.address = self.address._replace(keys={**self.address.keys, "lang": language})
            self.device.show_address(str(self.address), replace=True)

    def draw(self) -> str:
        screen = self._screen()
        if self._doubt:
            screen = [h.div(inert=True)[screen], over_the_page(self.texts, self._doubt)]
        if self._frame_address is not None:
            own_tab = framed.own_tab(self.device.site_address(), self._frame_address)
            screen = [screen, framed.frame_warning(self.texts, own_tab)]
        return str(h.fragment[screen])

    def _screen(self) -> h.Node:
        match self.page:
            case Sitting() as sitting:
                return playing.draw(self, sitting)
            case SettingUp() as choices:
                return setup.draw(self, choices)
            case SavedMatch() as saved:
                return result.draw(self, saved)
            case Page() as page:
                return page.draw()
            case screen:
                return screen()

    def _home(self) -> h.Node:
        return home.draw(self.texts, self.matches.newest_first())

    def _refusal(self, faults: tuple[Fault, ...]) -> h.Node:
        return message.refused(self.texts, faults)


def as_saved(page: Sitting | SavedMatch) -> SavedMatch:
    return page.saved() if isinstance(page, Sitting) else page
