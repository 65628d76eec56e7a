"""The teacher's choices for a lesson. They are all in the address, so a link can preset them."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose
from getsmart_app.faces.samples import sample_for
from getsmart_app.games.registry import picture
from getsmart_app.links import SEATS, Address, Deal, among, link
from getsmart_app.pages.menu import MenuPage, choice_row
from getsmart_app.pages.page import Shell
from getsmart_app.pages.starting import starting_deal, with_choice
from getsmart_app.storage.drafts import DRAFTS
from getsmart_app.widgets.controls import button, going
from getsmart_core.cards.card import Deck
from getsmart_core.classroom.choices import NUMBERS, Activity, Ask, Choices
from getsmart_core.classroom.lessons import Lesson, TeachersDeck, obstacles, settings_in_use
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import BadInput, Fault
from getsmart_core.play.registry import GAMES
from getsmart_text import Texts

USUAL_GAME = "war"
DEALS = ("own", "same")


class ShowLesson(Action, verb="hand-out"):
    pass


class HandOut(MenuPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # Who sits at a table is the pupils' choice.
        keys = {key: value for key, value in shell.address.keys.items() if key not in ("players", *SEATS)}
        self._ask = Ask(among("ask", keys.pop("ask", Ask.NOTHING), *Ask))
        self._deals = among("deal", keys.pop("deal", "same" if "seed" in keys else "own"), *DEALS)
        if "deck" in keys:
            keys["deck"] = shell.decks.present_name(keys["deck"])
        if "game" not in keys:
            keys["game"] = self._game_for(keys["deck"]) if "deck" in keys else USUAL_GAME
        # A lesson that has been shown has its seed in the address, and keeps its code.
        self._deal = Deal.read(keys) if "seed" in keys else starting_deal(shell, keys, handing_out=True)
        self.faults = _in_the_way(self._deal, shell.decks.named(self._deal.deck))
        # No button could mend one of these.
        if unknown := [fault for fault in self.faults if fault.cause.startswith("unknown-")]:
            raise BadInput(*unknown)

    def _offers(self, game: str, deck: str) -> bool:
        """A teacher's own deck is not swapped for another. The page says what stands in its way."""
        return deck not in BUILT_IN or self.shell.decks.can_carry(deck, game)

    @property
    def texts(self) -> Texts:
        return self.shell.texts.about(self.shell.decks.kind_of(self._deal.deck))

    def _game_for(self, name: str) -> str:
        deck = self.shell.decks.named(name)
        games = (game for game in (USUAL_GAME, "function-war", *GAMES) if self._offers(game, name))
        return next((game for game in games if not _in_the_way(Deal.read({"game": game}), deck)), USUAL_GAME)

    def act(self, action: Action) -> None:
        if isinstance(action, Choose):
            self.shell.go(link("hand-out", **self._keys_with(action.key, action.choice)), replace=True)
        elif action == ShowLesson() and not self.faults:
            with self.noting_faults():
                lesson = self._lesson()
                # Back then finds the same lesson, under the code that the class has been given.
                self.shell.readdress(Address("hand-out", self._keys_with("seed", str(lesson.choices.number))))
                self.shell.go(lesson.address("projector"))

    def look_again(self) -> None:
        saved_decks, deck = self.shell.decks, self._deal.deck
        if deck not in (*BUILT_IN, *saved_decks.own()):
            self.act(Choose("deck", saved_decks.present_name(deck)))

    def _keys_with(self, key: str, choice: str) -> dict[str, str]:
        keys = {**self._deal.keys(), "ask": self._ask, "deal": self._deals}
        if key == "game":
            dropped = {*self._deal.settings, *(() if self._offers(choice, keys["deck"]) else ["deck"])}
            keys = {key: value for key, value in keys.items() if key not in dropped}
        return with_choice(keys, key, choice)

    def _lesson(self) -> Lesson:
        shell, deal = self.shell, self._deal
        number = (shell.device.random() if deal.seed is None else deal.seed) % NUMBERS
        activity = Activity(deal.game.id, deal.deck, deal.settings)
        choices = Choices((activity,), self._ask, self._deals == "same", number)
        if deal.deck in BUILT_IN:
            return Lesson.of(choices)
        name = shell.decks.present_name(deal.deck)
        own = shell.decks.own().get(name)
        return Lesson.of(choices, TeachersDeck(own.title if own else "", shell.decks.text_of(name)))

    def draw(self) -> h.Node:
        texts, deal = self.texts, self._deal
        kind = self.shell.decks.kind_of(deal.deck)
        games = [
            h.button(data_do=Choose("game", game), aria_pressed=str(game == deal.game.id).lower())[
                picture(texts, game, sample_for(deal.deck, kind)), h.b[texts(f"game.{game}")]
            ]
            for game in GAMES
        ]
        show = button(texts("hand-out.show"), None if self.faults else ShowLesson(), "primary", "qr", "Enter")
        in_use = settings_in_use(deal.game, deal.settings, kind)
        return self.layout(
            texts("hand-out.title"),
            h.div(".games", role="group", aria_label=texts("hand-out.game"))[games],
            h.div(".halves")[
                h.section(".box")[
                    h.h2[texts("hand-out.locked")],
                    self.deck_row(deal.deck, deal.game.id),
                    [self.setting_row(deal, each) for each in deal.game.settings if each.key in in_use],
                ],
                h.section(".box")[
                    h.h2[texts("hand-out.class")],
                    self._choice_row("deal", DEALS, self._deals),
                    self._choice_row("ask", tuple(Ask), self._ask),
                    h.div(".onward")[self._unsaved_changes(), self.alerts(self.faults), show],
                ],
            ],
            above="teacher",
            more=button(texts("results.title"), going("results"), "light", "people"),
        )

    def _unsaved_changes(self) -> h.Node:
        texts, deck = self.texts, self._deal.deck
        return self.shell.store.readable(DRAFTS, deck) is not None and [
            h.p(".fault", role="status")[texts("hand-out.unsaved")],
            button(texts("hand-out.to-changes"), going("editor", deck=deck), "light", "pencil"),
        ]

    def _choice_row(self, key: str, choices: tuple[str, ...], chosen: str) -> h.Element:
        options = {each: self.texts(f"hand-out.{key}.{each}") for each in choices}
        note = self.texts(f"hand-out.note.{chosen}")
        return choice_row(self.texts(f"hand-out.{key}"), key, options, chosen, note)


def _in_the_way(deal: Deal, deck: Deck) -> tuple[Fault, ...]:
    """Nothing, if a table of any size can play."""
    found = obstacles(deal.game, deal.settings, deck)
    return found[deal.game.players[0]] if all(found.values()) else ()
