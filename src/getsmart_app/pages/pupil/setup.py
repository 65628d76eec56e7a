"""Before the deal: the rules, who plays, and the other settings folded away."""

from collections.abc import Iterable
from contextlib import suppress

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose, Demonstrate, Start
from getsmart_app.faces.samples import sample_for
from getsmart_app.games.registry import GAME_SCREENS, can_face, picture
from getsmart_app.games.rules import rules
from getsmart_app.links import PERSON, SEATS, Deal, among
from getsmart_app.pages.deck_chooser import ANY_DECK
from getsmart_app.pages.menu import MenuPage, choice_row, row
from getsmart_app.pages.page import Shell
from getsmart_app.pages.pupil.demonstration import demonstrate
from getsmart_app.pages.pupil.home import MENU_DECK, menu_deck
from getsmart_app.pages.pupil.match.playing import start
from getsmart_app.pages.starting import remember, remembered_keys, starting_deal, with_choice
from getsmart_app.storage.decks import NotCompiled
from getsmart_app.widgets.controls import (
    button,
    choosing,
    fold,
    icon_button,
    name_field,
    one_of,
    seating_choice,
)
from getsmart_app.widgets.people import avatar
from getsmart_core.cards.card import Card
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import BadInput, Fault
from getsmart_core.play.match import set_table
from getsmart_core.play.record import LONGEST_NAME, Player, Record, Skill
from getsmart_core.play.settings import LEVEL, TIME
from getsmart_text import Texts
from getsmart_text.wording import name, settings_words


class Name(Action):
    seat: int
    name: str = ""


class Support(Action):
    seat: int


class TakingSeats(MenuPage):
    """What the set-up screen and a lesson's have in common."""

    def __init__(self, shell: Shell, deal: Deal) -> None:
        super().__init__(shell)
        self.deal = deal
        # Names and support are not remembered: the next pupils at this tablet are someone else.
        self.names = [""] * deal.game.players[-1]
        self.supported: set[int] = set()

    @property
    def kind(self) -> type[Card]:
        return self.shell.decks.kind_of(self.deal.deck)

    @property
    def texts(self) -> Texts:
        return self.shell.texts.about(self.kind)

    @property
    def players(self) -> tuple[Player, ...]:
        seated = self.deal.seated([" ".join(name.split())[:LONGEST_NAME] for name in self.names])
        return tuple(player._replace(support=seat in self.supported) for seat, player in enumerate(seated))

    def obstacles(self, deal: Deal) -> tuple[Fault, ...]:
        try:
            # A deck that is not compiled yet is looked at when it is dealt.
            with suppress(NotCompiled):
                set_table(deal.game, self.shell.decks.named(deal.deck), deal.settings, deal.players, seed=0)
        except BadInput as bad:
            return bad.faults
        return ()

    def act(self, action: Action) -> None:
        match action:
            case Choose(key, choice):
                self.deal = Deal.read(self.deal.keys() | {key: choice})
            case Name(seat, name):
                self.names[seat] = name
            case Support(seat):
                self.supported ^= {seat}
            case Demonstrate():
                demonstrate(self, self.deal)

    def beside_the_rules(self, choices: h.Node, which_rules: h.Node = None) -> h.Node:
        texts, deal = self.texts, self.deal
        about = h.section(".box.about-game", data_deck=deal.deck in BUILT_IN and deal.deck)[
            picture(texts, deal.game.id, sample_for(deal.deck, self.kind)),
            which_rules,
            rules(texts, deal.game.id, deal.settings, deal.players),
            self._to_beat(),
        ]
        return self.layout(
            texts(f"game.{deal.game.id}"),
            self.above_the_columns(),
            h.div(".columns")[about, h.section(".box.choices")[choices]],
            more=button(texts("demonstration.show"), Demonstrate(), "light demonstrate", "hand"),
        )

    def above_the_columns(self) -> h.Node:
        return None

    def _to_beat(self) -> h.Node:
        """For the match as it would be dealt, but for its luck. Nothing while its deck cannot be read."""
        deal = self.deal
        with suppress(BadInput, NotCompiled):
            if to_beat := GAME_SCREENS[deal.game.id].to_beat:
                record = Record(
                    deal.game.id, deal.settings, self.players, self.shell.decks.named(deal.deck).text, 0
                )
                return to_beat(self.texts, record, self.shell.matches)
        return None

    def way_on(self) -> h.Node:
        obstacles = self.obstacles(self.deal)
        return [
            self.alerts((*obstacles, *self.faults)),
            button(self.texts("setup.start"), None if obstacles else Start(), "primary", "play", key="Enter"),
        ]

    def seats(self, counts: Iterable[int], *, names_optional: bool = True) -> h.Node:
        texts, players = self.texts, self.deal.players
        teams, options = self.deal.game.teams(players), {str(count): str(count) for count in counts}
        rows = [
            [
                1 < len(teams) < players and h.small[texts("setup.team", number=number)],
                [*map(self._seat, team)],
            ]
            for number, team in enumerate(teams, 1)
        ]
        why = "setup.name-remembers" if self.deal.game.remembers else "setup.names-optional"
        return [
            len(self.deal.game.players) > 1
            and choice_row(texts("setup.players"), "players", options, str(players)),
            h.div(".names")[rows, names_optional and h.small[texts(why)]],
        ]

    def _seat(self, seat: int) -> h.Element:
        """A name field, or for a computer player its skill, and the button that swaps the two."""
        texts, players, choose, number = self.texts, self.players, choosing(SEATS[seat]), seat + 1
        who: h.Node
        if skill := players[seat].computer:
            skills = {str(option): texts(f"skill.{option}") for option in Skill}
            who = one_of(texts("computer", number=number), choose, skills, skill)
            swap = icon_button(texts("setup.to-person", number=number), choose(PERSON), "person", "light")
        else:
            who = self.name_at(seat)
            swap = icon_button(
                texts("setup.to-computer", number=number), choose(Skill.MEDIUM), "robot", "light"
            )
        # In a game for one, a computer player would leave the pupil nothing to do.
        may_swap = self.deal.game.computers and (len(self.names) > 1 or bool(skill))
        return h.div(".seat")[avatar(players, seat), who, may_swap and swap]

    def name_at(self, seat: int) -> h.Node:
        usual, label = self.texts("player", number=seat + 1), self.texts("setup.name", number=seat + 1)
        if self.deal.game.remembers:
            usual = label = self.texts("setup.your-name")
        typed = self.names[seat]
        return name_field(
            f"name-{seat}", Name(seat), typed, LONGEST_NAME, placeholder=usual, aria_label=label
        )

    def seating_row(self) -> h.Node:
        choice = seating_choice(self.texts, self.shell.facing)
        return can_face(self.deal.game.id, self.players) and row(self.texts("seating"), choice)

    def support_row(self) -> h.Element:
        texts, players, label = self.texts, self.players, self.texts("setup.support")
        toggles = [
            h.button(data_do=Support(seat), aria_pressed=str(player.support).lower())[
                name(texts, players, seat)
            ]
            for seat, player in enumerate(players)
            if not player.computer
        ]
        group = h.div(".one-of", role="group", aria_label=label)[toggles]
        return row(label, group, texts("setup.support-explained"))


class SetUp(TakingSeats):
    """The device remembers the choices for each game, and what was last dealt."""

    def __init__(self, shell: Shell) -> None:
        keys = shell.address.keys
        super().__init__(shell, Deal.read({"game": keys.get("game", "")}))
        self._chosen = {"game": self.deal.game.id}
        with suppress(BadInput):
            remembered = remembered_keys(shell, self.deal.game.id)
            last = Deal.read(remembered)
            if last.game is self.deal.game and not self.obstacles(last):
                self.deal, self._chosen = last, {**remembered}
        self._choose_deck(keys.get("deck", self.deal.deck))
        # A topic is for one match. Remembered, it would quietly narrow all later practice.
        for setting in self.deal.game.settings:
            if setting.topics_in:
                self._choose(
                    setting.key, among(setting.key, keys.get(setting.key, setting.default), *setting.choices)
                )

    def _choose_deck(self, name: str) -> None:
        self._choose("deck", self.shell.decks.present_name(name))

    def _choose(self, key: str, choice: str) -> None:
        chosen = with_choice(self._chosen, key, choice)
        self.deal, self._chosen = starting_deal(self.shell, chosen), chosen

    def _keep_in_step(self, deck: str) -> None:
        """The address and the menu, where they name a deck."""
        shell = self.shell
        if "deck" in shell.address.keys:
            shell.readdress(shell.address._replace(keys={**shell.address.keys, "deck": deck}))
        if menu_deck(shell) != ANY_DECK:
            shell.store.choose(MENU_DECK, deck)

    def look_again(self) -> None:
        self._choose_deck(self.deal.deck)

    def act(self, action: Action) -> None:
        match action:
            case Choose(key, choice):
                self._choose(key, choice)
                remember(self.shell, self._chosen)
                if key == "deck":
                    self._keep_in_step(choice)
            case Start():
                # So that a beginner's second game is no harder than the first until someone says so.
                remember(self.shell, self.deal.keys())
                start(self.shell, self.deal, self.players)
            case _:
                super().act(action)

    def draw(self) -> h.Node:
        texts, deal, game = self.texts, self.deal, self.deal.game
        offered = game.in_use(deal.settings, deal.players, self.kind)
        unfolded = "settings" in self.shell.unfolded
        folded = [setting for setting in offered if not setting.leading]
        # What most often matters, and whatever else someone has changed.
        changed = (each.key for each in folded if deal.settings[each.key] != (each.menu or each.default))
        # A level with no gentle choice is only a ceiling, and a beginner would take it for the start.
        told = (
            each.key
            for each in folded
            if each.topics_in or each.key == TIME.key or (each.key == LEVEL.key and each.gentle)
        )
        chosen = settings_words(texts, {key: deal.settings[key] for key in (*told, *changed)})
        choices = h.div(".scroll")[
            self.seats(game.players),
            self.deck_row(deal.deck, game.id),
            self.seating_row(),
            [self.setting_row(deal, setting) for setting in offered if setting.leading and not setting.ours],
            fold("settings", texts("setup.settings"), chosen, unfolded=unfolded),
            unfolded and [[self.setting_row(deal, setting) for setting in folded], self.support_row()],
        ]
        which_rules = [self.setting_row(deal, each) for each in offered if each.leading and each.ours]
        return self.beside_the_rules([choices, self.way_on()], which_rules)
