"""The app as a whole: which page is open, and what each action does.

An action is the words in a button's `data-do`, such as `move 0 answer -3`.
"""

from collections.abc import Callable
from functools import partial

import htpy as h
from markupsafe import Markup

from app.device import PREFIX, Device
from app.library import Library
from app.links import Address, Deal
from app.parts.lens import lens
from app.saves import Saved, Saves
from app.screens import about, home, matches, message, pause, result, setup
from app.screens.tables import TABLES
from app.setting_up import SettingUp
from app.sitting import Sitting
from getsmart_core.faults import BadInput, Fault, refusal
from getsmart_core.games.registry import find_game
from getsmart_core.match import Match, set_table
from getsmart_core.record import Player, Record
from getsmart_text import LANGUAGES

LANGUAGE = f"{PREFIX}language"
SEATING = f"{PREFIX}seating"

Page = Sitting | SettingUp | Saved | Callable[[], h.Node]


class App:
    def __init__(self, device: Device, library: Library, language: str) -> None:
        self.device, self.library, self.saves = device, library, Saves(device)
        self.texts = library.texts(language)
        self.facing = (device.read(SEATING) or ("facing" if device.touch else "beside")) == "facing"
        self.address = Address("", {})
        self.page: Page = self._home
        self.unfolded: set[str] = set()
        """The parts of a page that were folded away and have been opened."""

    @property
    def sitting(self) -> Sitting | None:
        return self.page if isinstance(self.page, Sitting) else None

    def open(self, address: str) -> None:
        if self.sitting:
            self.sitting.hide(True)
        self.unfolded.clear()
        try:
            self.address = Address.read(address)
            if self.address.keys.get("lang") in LANGUAGES:
                self.texts = self.library.texts(self.address.keys["lang"])
            self.page = self._page_at(self.address)
        except BadInput as bad:
            self.page = partial(self._refusal, bad.faults)

    def _page_at(self, address: Address) -> Page:
        match address.page:
            case "":
                return self._home
            case "about":
                return lambda: about.draw(self.texts)
            case "matches":
                return self._matches
            case "setup":
                return SettingUp(self.device, self.library, find_game(address.keys.get("game", "")))
            case "match":
                return self._resume(self.saves.load(address.keys.get("id", "")))
            case "play":
                return self._follow(Deal.read(address.keys))
        raise refusal("unknown-page")

    def _follow(self, deal: Deal) -> Page:
        """A link resumes an unfinished match that was made from it, and otherwise deals anew."""
        made_from = str(Address("play", deal.keys()))
        for saved in self.saves.newest_first():
            if saved.link == made_from and not saved.ending:
                return self._resume(saved)
        return self._deal(deal, None, made_from)

    def _deal(self, deal: Deal, players: tuple[Player, ...] | None, made_from: str = "") -> Sitting:
        deck = self.library.deck_named(deal.deck)
        seed = self.device.random() if deal.seed is None else deal.seed
        table = set_table(deal.game, deck, deal.settings, deal.players, seed)
        record = Record(deal.game.id, table.settings, players or deal.seated(), deck.text, seed)
        match_id = f"{self.device.date():x}-{self.device.random():x}"
        sitting = Sitting(self.device, Match(record, deck), match_id, made_from)
        sitting.save()
        return sitting

    def _resume(self, saved: Saved) -> Page:
        return saved if saved.ending else self._replay(saved)

    def _replay(self, saved: Saved) -> Sitting:
        match = Match(saved.record, self.library.deck_named(self.library.name_of(saved.record.deck)))
        # The saved clock is later than the moves that were refused, so it no longer holds.
        sitting = Sitting(self.device, match, saved.id, saved.link, 0 if match.refused else saved.clock)
        if match.refused:
            self.saves.keep_original(saved.id)
            sitting.notice = "rewound"
        return sitting

    def _start(self, deal: Deal, players: tuple[Player, ...]) -> None:
        self.unfolded.clear()
        self.page = sitting = self._deal(deal, players)
        self.address = Address("match", {"id": sitting.id})
        self.device.show_address(str(self.address), replace=True)

    def act(self, action: str) -> None:
        verb, _, rest = action.partition(" ")
        match verb:
            case "go":
                self.device.show_address(rest, replace=False)
                self.open(rest)
            case "reopen":
                self.open(str(self.address))
            case "language":
                self._speak(rest)
            case "seating":
                self.facing = rest == "facing"
                self.device.write(SEATING, rest)
            case "fold":
                self.unfolded ^= {rest}
            case "forget":
                self.saves.forget(rest)
            case _:
                try:
                    self._act_on_page(verb, rest)
                except BadInput as bad:
                    self.page = partial(self._refusal, bad.faults)

    def _act_on_page(self, verb: str, rest: str) -> None:
        """An action that the open page does not know is a stale one, and does nothing."""
        first, _, second = rest.partition(" ")
        match self.page, verb:
            case SettingUp() as choices, "choose":
                choices.choose(first, second)
            case SettingUp() as choices, "name":
                choices.names[int(first)] = second
            case SettingUp() as choices, "start":
                self._start(choices.deal, choices.players)
            case (Sitting() | Saved()) as page, "rematch":
                record = as_saved(page).record
                deck = self.library.name_of(record.deck)
                deal = Deal(find_game(record.game), deck, len(record.players), record.settings)
                self._start(deal, record.players)
            case (Sitting() | Saved()) as page, "download":
                saved = as_saved(page)
                self.device.download(f"getsmart-{saved.record.game}-{saved.id}.json", saved.to_json())
            case (Sitting() | Saved()) as page, "review":
                self.page = sitting = self._replay(as_saved(page))
                sitting.lingering = True
            case Sitting() as sitting, _:
                sitting.act(verb, first, second)

    def _speak(self, language: str) -> None:
        self.texts = self.library.texts(language)
        self.device.write(LANGUAGE, language)
        if "lang" in self.address.keys:
            self.address = self.address._replace(keys={**self.address.keys, "lang": language})
            self.device.show_address(str(self.address), replace=True)

    def draw(self) -> str:
        match self.page:
            case Sitting() as sitting:
                screen = [
                    self._sitting(sitting),
                    sitting.notice and message.notice(self.texts, sitting.notice),
                ]
                return str(h.fragment[screen])
            case SettingUp() as choices:
                return str(setup.draw(self.texts, choices, facing=self.facing, unfolded=self.unfolded))
            case Saved() as saved:
                return str(result.draw(self.texts, saved, self.saves, self.unfolded))
            case screen:
                return str(screen())

    def _sitting(self, sitting: Sitting) -> h.Node:
        if sitting.changed_elsewhere:
            return message.changed_elsewhere(self.texts)
        if sitting.match.over and not sitting.lingering:
            return result.draw(self.texts, sitting.saved(), self.saves, self.unfolded)
        scene, deck = sitting.scene(self.texts, facing=self.facing), sitting.match.table.deck
        if sitting.sheet:
            return pause.draw(scene, sitting.sheet, deck, with_key=sitting.match.answer_key is not None)
        table = Markup(h.fragment[TABLES[scene.game].draw(scene)])
        lenses = sitting.handling.lenses
        # A card that has left the table must leave the lens too.
        for far in [far for far in lenses if f'data-card="{lenses[far].code}"' not in table]:
            del lenses[far]
        return [
            table,
            [
                lens(self.texts, shown, x, y, far=far)
                for far, (code, x, y) in lenses.items()
                for shown in deck.cards
                if shown.code == code
            ],
        ]

    def _home(self) -> h.Node:
        return home.draw(self.texts, self.saves.newest_first())

    def _matches(self) -> h.Node:
        dated = partial(self.device.date_words, language=self.texts.language)
        return matches.draw(self.texts, self.saves.newest_first(), dated, self.unfolded)

    def _refusal(self, faults: tuple[Fault, ...]) -> h.Node:
        return message.refused(self.texts, faults)


def as_saved(page: Sitting | Saved) -> Saved:
    return page.saved() if isinstance(page, Sitting) else page
