"""The menu: the decks by topic, practice, the match to go on with, and the games that the deck carries."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose
from getsmart_app.faces.samples import USUAL, Sample, sample_for
from getsmart_app.games.registry import picture
from getsmart_app.pages.deck_chooser import ANY_DECK, OWN_DECKS, deck_chooser
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Shell
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.page import offline_mark, update_offer
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.play.registry import GAMES, PRACTICE
from getsmart_text import Texts
from getsmart_text.wording import names

MENU_DECK = "deck"


def menu_deck(shell: Shell) -> str:
    """The one that was last chosen on this device, if it is still here."""
    return _if_here(shell, shell.store.choice(MENU_DECK) or ANY_DECK)


def _if_here(shell: Shell, name: str) -> str:
    name = shell.decks.present_name(name)
    return name if name in BUILT_IN or name in shell.decks.own() else ANY_DECK


class GoOn(Action):
    """With the match that was last left unfinished, whichever it is."""


class Home(MenuPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._deck = menu_deck(shell)

    def act(self, action: Action) -> None:
        match action:
            case Choose("deck", name):
                # The menu that the build drew knows of the tab, but not of the decks under it.
                if name == OWN_DECKS:
                    name = next(iter(self.shell.decks.own()), ANY_DECK)
                self._deck = name
                self.shell.store.choose(MENU_DECK, name)
                self.look_again()
            case GoOn() if saved := self.shell.matches.last_unfinished():
                self.shell.go(going("match", id=saved.id).address)

    def look_again(self) -> None:
        self._deck = _if_here(self.shell, self._deck)

    def draw(self) -> h.Node:
        matches = self.shell.matches
        unfinished = matches.last_unfinished()
        going_on = resume(self.texts, unfinished) if unfinished else None
        return self.draw_with(going_on, played=bool(matches.labels))

    def draw_with(self, going_on: h.Node, *, played: bool) -> h.Node:
        """The build draws it too, with no match at hand. See "The menu before Python" in docs/design.md."""
        texts, tiles = self.texts, self._tiles()
        return self.layout(
            texts("boot.title"),
            h.div(".lead")[h.h2[texts("home.question")], update_offer(texts), offline_mark(texts)],
            deck_chooser(self.shell, self._deck, any_=True),
            h.div(".games-on-offer", data_deck=self._deck in BUILT_IN and self._deck)[
                tiles.pop(PRACTICE, None),
                going_on,
                h.div(".tiles")[[*tiles.values()]],
            ],
            h.footer[
                h.p[texts("credit")],
                played and button(texts("mine.title"), going("progress"), "plain"),
                played and button(texts("matches.title"), going("matches"), "plain"),
                button(texts("about.title"), going("about"), "plain"),
            ],
            name="home",
            more=[
                button(texts("home.join"), going("join"), "light", "qr"),
                button(texts("home.teacher"), going("teacher"), "light", "board"),
            ],
        )

    def _tiles(self) -> dict[str, h.Element]:
        texts, decks, deck = self.texts, self.shell.decks, self._deck
        if deck == ANY_DECK:
            return {game: tile(texts, game, going("setup", game=game), USUAL) for game in GAMES}
        kind = decks.kind_of(deck)
        return {
            game: tile(texts.about(kind), game, going("setup", game=game, deck=deck), sample_for(deck, kind))
            for game in GAMES
            if decks.can_carry(deck, game)
        }


def resume(texts: Texts, saved: SavedMatch | None) -> h.Element:
    """Until the match has been read, its lines are blank and take the same room."""
    game = who = "\N{NO-BREAK SPACE}"
    if saved:
        players = saved.record.players
        game, who = texts(f"game.{saved.record.game}"), names(texts, players, range(len(players)))
    return h.section(".tile.resume")[
        h.div[
            h.p(".kicker")[texts("home.unfinished")],
            h.h3(aria_hidden=not saved and "true")[game],
            h.p(".who-played")[who],
        ],
        button(texts("resume"), going("match", id=saved.id) if saved else GoOn(), "primary", "play"),
    ]


def tile(texts: Texts, game: str, action: Action, sample: Sample) -> h.Element:
    shown, pitch = picture(texts, game, sample), h.p[texts(f"pitch.{game}")]
    if game == PRACTICE:
        words = h.div[h.h3[texts("home.practise")], pitch]
        return h.button(".tile.practise", data_do=action)[shown, words, h.span(".go")[icon("play")]]
    return h.button(".tile", data_do=action)[shown, h.h3[texts(f"game.{game}")], pitch]


class About(MenuPage):
    """Whose games these are, what is stored, and the licences."""

    def draw(self) -> h.Node:
        return self.layout(
            self.texts("about.title"),
            h.section(".box")[
                [h.p[paragraph] for paragraph in self.texts("about.text").splitlines()],
                offline_mark(self.texts),
                h.a(".button.light", href="notices.html")[self.texts("about.notices")],
            ],
        )
