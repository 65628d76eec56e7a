"""The list of decks: drafts, those that are kept, and the built-in ones."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose, Delete
from getsmart_app.faces.cards import card
from getsmart_app.links import link
from getsmart_app.pages.deck_chooser import deck_chooser
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.teacher.decks import drafts
from getsmart_app.storage.decks import NotCompiled
from getsmart_app.storage.drafts import DRAFTS, Draft
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.page import Doubt
from getsmart_app.widgets.paging import paged
from getsmart_app.widgets.remembering import remembered
from getsmart_core.cards.card import Deck
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import refusal
from getsmart_text import Texts


class CopyDeck(Action):
    name: str


class ExportDeck(Action):
    name: str
    as_workbook: bool = False


class Discard(Action):
    name: str


class Decks(MenuPage):
    _built_in = BUILT_IN[0]

    def act(self, action: Action) -> None:
        shell = self.shell
        match action:
            case Choose("deck", name) if name in BUILT_IN:
                self._built_in = name
            case CopyDeck(name):
                copy = drafts.fresh_name(shell.device)
                if not shell.store.save(DRAFTS, copy, drafts.copy_of(shell, name), hold=False):
                    raise refusal("decks.no-room")
                shell.go(link("editor", deck=copy))
            case ExportDeck(name, as_workbook):
                drafts.export(shell, drafts.from_saved(shell, name), as_workbook=as_workbook)
            case Delete(name) if name in shell.decks.own():
                question = self.texts("decks.delete?", title=shell.decks.title(self.texts, name))
                shell.ask(Doubt(question, self.texts("decks.delete.loss"), partial(self._delete, name)))
            case Discard(name) if draft := shell.store.readable(DRAFTS, name):
                shell.ask(self._before_discarding(name, draft))

    def _delete(self, name: str) -> None:
        # Another tab may have done so while the question was open.
        if name in self.shell.decks.own():
            self.shell.decks.forget(name)
        drafts.keep(self.shell.store, name, None)

    def _before_discarding(self, name: str, draft: Draft) -> Doubt:
        texts, rows = self.texts, sum(row.filled for row in draft.rows)
        if name in self.shell.decks.own():
            question = texts("decks.discard-changes?", title=self.shell.decks.title(texts, name))
            loss = texts("decks.discard-changes.loss")
        else:
            question = texts("decks.discard?", title=_title(texts, draft))
            loss = texts("decks.discard.loss", count=rows)
        discard = partial(drafts.keep, self.shell.store, name, None)
        return Doubt(question, loss, discard, texts("decks.discard"))

    def draw(self) -> h.Node:
        texts, own = self.texts, self.shell.decks.own()
        unfinished = dict(sorted(self.shell.store.listing(DRAFTS).labels.items()))
        shown, turning = paged(texts, self.shell.address, own)
        return self.layout(
            texts("decks.title"),
            h.div(".lead")[
                h.p[texts("decks.where")],
                h.div(".doings")[
                    button(texts("teacher.to.maker"), going("maker"), "light", "sparkle"),
                    button(texts("teacher.to.editor"), going("editor"), "primary", "pencil"),
                ],
            ],
            _section(
                texts("decks.drafts"), [self._draft(*each, own=each[0] in own) for each in unfinished.items()]
            ),
            _section(texts("decks.own"), [self._deck(name) for name in shown]),
            turning,
            h.section[
                h.h2[texts("decks.built-in")],
                deck_chooser(self.shell, self._built_in, own=False),
                h.ul[self._deck(self._built_in)],
            ],
            above="teacher",
        )

    def _deck(self, name: str) -> h.Element:
        texts, saved_decks, own = self.texts, self.shell.decks, name not in BUILT_IN
        title, deck = saved_decks.title(texts, name), None
        with suppress(NotCompiled):
            deck = saved_decks.named(name)
        doings: h.Node = [
            button(texts("decks.hand-out"), going("hand-out", deck=name), "light", "qr"),
            button(
                texts("decks.edit" if own else "decks.copy"), going("editor", deck=name), "light", "pencil"
            ),
            h.div(".doings.lesser")[
                button(texts("decks.print"), going("printing", deck=name), "plain"),
                own and button(texts("decks.copy"), CopyDeck(name), "plain"),
                button(texts("download-xlsx"), ExportDeck(name, as_workbook=True), "plain"),
                button(texts("decks.export"), ExportDeck(name), "plain"),
                own and button(texts("matches.forget"), Delete(name), "plain"),
            ],
        ]
        facts = texts("key.summary", cards=len(deck.cards), count=len(deck.simplest)) if deck else None
        return _item(_fan(texts, deck), title, facts, doings)

    def _draft(self, name: str, draft: Draft, *, own: bool) -> h.Element:
        texts, rows = self.texts, [row.expression for row in draft.rows if row.filled]
        doings = [
            button(texts("decks.go-on"), going("editor", deck=name), "light", "pencil"),
            button(texts("decks.discard"), Discard(name), "plain"),
        ]
        facts = texts("decks.changes") if own else texts("decks.rows", count=len(rows))
        return _item(h.div(".jotting")[[h.p[row] for row in rows[:4]]], _title(texts, draft), facts, doings)


def _title(texts: Texts, draft: Draft) -> str:
    return draft.title.strip() or texts("decks.untitled")


def _section(heading: str, items: Sequence[h.Element]) -> h.Node:
    return bool(items) and h.section[h.h2[heading], h.ul[items]]


def _item(picture: h.Node, title: str, facts: str | None, doings: h.Node) -> h.Element:
    return h.li(".box")[picture, h.div[h.h3[title], h.p[facts], h.div(".doings")[doings]]]


@remembered
def _fan(texts: Texts, deck: Deck | None) -> h.Node:
    shown: h.Node = [card(texts, each) for each in deck.cards[:2]] if deck else [h.div(".card.back")] * 2
    return h.div(".picture", aria_hidden="true")[shown]
