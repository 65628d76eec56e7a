"""The matches on this device, since the next class may have started others in between, and forgetting."""

from functools import partial

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Fold
from getsmart_app.actions.pages import Delete
from getsmart_app.pages.menu import MenuPage
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.page import Doubt
from getsmart_app.widgets.paging import paged
from getsmart_app.widgets.people import score_list
from getsmart_text.wording import names

MOST_NAMES = 20
"""With more, only those in the matches on this page are shown at first."""


class ForgetName(Action):
    name: str


class ForgetEverything(Action):
    pass


class Matches(MenuPage):
    def act(self, action: Action) -> None:
        shell, texts = self.shell, self.texts
        match action:
            case Delete(match_id) if shell.matches.text(match_id):
                shell.ask(self._forgetting_match(shell.matches.load(match_id)))
            case ForgetName(name):
                question = texts("forget.player?", who=name)
                loss = texts("forget.player.loss", who=name, count=len(shell.matches.played_by(name)))
                if unreadable := shell.matches.unreadable_with(name):
                    loss += " " + texts("forget.player.unreadable", count=len(unreadable))
                shell.ask(Doubt(question, loss, partial(shell.matches.forget_name, name)))
            case ForgetEverything():
                question, loss = texts("forget.everything?"), texts("forget.explained")
                shell.ask(Doubt(question, loss, shell.store.delete_everything))

    def _forgetting_match(self, saved: SavedMatch) -> Doubt:
        shell, texts, players = self.shell, self.texts, saved.record.players
        loss = texts(
            "forget.match.loss",
            game=texts(f"game.{saved.record.game}"),
            who=names(texts, players, range(len(players))),
            when=shell.device.date_words(saved.date, texts.language),
        )
        return Doubt(texts("forget.match?"), loss, partial(shell.matches.forget, saved.id))

    def draw(self) -> h.Node:
        texts, matches = self.texts, self.shell.matches
        ids, turning = paged(texts, self.shell.address, matches.labels)
        rows = [self._match(index, saved) for index, saved in enumerate(matches.outlines(ids))]
        every_name, more = matches.names(), None
        shown = every_name
        if len(every_name) > MOST_NAMES and "names" not in self.shell.unfolded:
            here = {name.casefold() for key in ids for name in matches.labels[key].names}
            shown = [name for name in every_name if name.casefold() in here]
            more = button(texts("matches.all-names", count=len(every_name)), Fold("names"), "light", "down")
        players = [button(texts("forget.player", who=name), ForgetName(name), "light") for name in shown]
        everything = button(texts("forget.everything"), ForgetEverything(), "light")
        return self.layout(
            texts("matches.title"),
            (count := matches.set_aside()) > 0 and h.p(".fault")[texts("matches.set-aside", count=count)],
            h.ul[rows] if rows else h.p[texts("matches.none")],
            turning,
            h.section(".forgetting")[players, more, everything],
        )

    def _match(self, index: int, saved: SavedMatch) -> h.Element:
        texts, record = self.texts, saved.record
        label, look = (texts("to-result"), "light") if saved.ending else (texts("resume"), "primary")
        actions = [
            button(label, going("match", id=saved.id), look),
            button(texts("matches.forget"), Delete(saved.id), "light"),
        ]
        date = self.shell.device.date_words(saved.date, texts.language)
        deck = self.shell.decks.title_by_stamp(texts, record.deck)
        return h.li(f"#match-{index}.box")[
            h.div[h.h2[texts(f"game.{record.game}")], h.p[deck], h.p[date]],
            score_list(texts, record, saved.standings, final=bool(saved.ending)),
            h.div(".pair")[actions],
        ]
