"""Printing: a deck as cards to cut out, or the games' rules. The screen shows the same sheets, smaller."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose
from getsmart_app.faces.samples import sample_for
from getsmart_app.games.registry import picture
from getsmart_app.games.rules import example, rule_lines
from getsmart_app.links import link
from getsmart_app.pages.menu import MenuPage, choice_row
from getsmart_app.pages.page import Shell
from getsmart_app.pages.teacher.printing.paper_cards import card_sheets, in_small_type
from getsmart_app.widgets.controls import button
from getsmart_core.cards.card import Card
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.play.registry import GAMES, AnyGame, find_game
from getsmart_text import Texts
from getsmart_text.wording import listed

ALL = "all"


class Print(Action):
    pass


class Printing(MenuPage):
    """The address holds what is chosen: `deck`, and for the rules, `rules`."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        keys = shell.address.keys
        self.name, self.rules = shell.decks.present_name(keys.get("deck", BUILT_IN[0])), keys.get("rules", "")
        self.deck = None if self.rules else shell.decks.named(self.name)
        self.games = [find_game(self.rules)] if self.rules not in ("", ALL) else list(GAMES.values())

    def act(self, action: Action) -> None:
        match action:
            case Print():
                self.shell.device.print()
            case Choose("what", "cards"):
                self._show(deck=self.name)
            case Choose("what", "rules"):
                self._show(deck=self.name, rules=ALL)
            case Choose("deck", name):
                self._show(deck=name, **({"rules": self.rules} if self.rules else {}))
            case Choose("game", game):
                self._show(deck=self.name, rules=game)

    def look_again(self) -> None:
        if self.deck and self.shell.decks.text_of(self.name) != self.deck.text:
            self._show(deck=self.shell.decks.present_name(self.name))

    def _show(self, **keys: str) -> None:
        self.shell.go(link("printing", **keys), replace=True)

    def draw(self) -> h.Node:
        texts, what = self.texts, "rules" if self.rules else "cards"
        if self.deck:
            sheets = card_sheets(texts, self.deck, self.shell.decks.title(texts, self.name))
        else:
            sheets = [
                rule_sheet(texts, game, self.name, self.shell.decks.kind_of(self.name)) for game in self.games
            ]
        kinds = {kind: texts(f"printing.{kind}") for kind in ("cards", "rules")}
        small = [f"{card.rank}{card.suit.symbol}" for card in in_small_type(self.deck)] if self.deck else []
        return self.layout(
            texts("teacher.to.printing"),
            h.section(".box")[
                choice_row(texts("printing.what"), "what", kinds, what),
                self.deck_row(self.name),
                bool(self.rules) and self._game_row(),
                bool(small) and h.p(".fault")[texts("printing.small-type", cards=listed(texts, small))],
                h.div(".go")[
                    h.small[
                        texts(f"printing.{what}-advice"),
                        # Such an iPad ignores @page, and no style sheet can ask whether it does.
                        self.shell.device.touch and [" ", texts("printing.old-ipad")],
                    ],
                    button(texts("printing.print", count=len(sheets)), Print(), "primary", "printer"),
                ],
            ],
            h.div(".papers")[sheets],
            above="teacher",
        )

    def _game_row(self) -> h.Element:
        games = {ALL: self.texts("printing.all"), **{game: self.texts(f"game.{game}") for game in GAMES}}
        return choice_row(self.texts("printing.game"), "game", games, self.rules)


def rule_sheet(texts: Texts, game: AnyGame, deck: str, kind: type[Card]) -> h.Element:
    """A game's rules on one page: with printed cards, and in the app."""
    texts = texts.about(kind)
    fewest, most = game.players[0], game.players[-1]
    players = texts("home.players", fewest=fewest, most=most) if most > 1 else texts("home.one-player")
    return h.section(".paper.of-rules")[
        h.header[
            h.div[h.h2[texts(f"game.{game.id}")], h.p[texts(f"pitch.{game.id}")], h.b[players]],
            picture(texts, game.id, sample_for(deck, kind)),
        ],
        h.h3[texts("printing.with-cards")],
        h.p[texts(f"printing.needs.{game.id}")],
        h.div(".rules")[
            h.ol[[h.li[rule] for rule in texts(f"printing.rules.{game.id}").splitlines()]],
            example(texts, game.id, {}, players=2),
        ],
        h.h3[texts("printing.in-the-app")],
        h.ul[[h.li[rule] for rule in rule_lines(texts, game.id, {}, players=2)]],
        h.footer[texts("credit")],
    ]
