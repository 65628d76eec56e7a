"""A lesson on the classroom's screen: its QR code, its code and its link."""

import re
from urllib.parse import urlsplit

import htpy as h
from markupsafe import Markup

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Copy, Download
from getsmart_app.links import link
from getsmart_app.pages.lessons import deal_of, lesson_words
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Shell
from getsmart_app.storage.handed_out import keep_deck
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.maths import sentence
from getsmart_app.widgets.qr import qr_code, qr_path
from getsmart_core.classroom.codes import spaced
from getsmart_core.classroom.lessons import Lesson

_THIS_MACHINE = re.compile(r"(.*\.)?localhost\.?|127(\.[0-9]+){3}|0\.0\.0\.0|::1?")


def unreachable(site: str) -> str | None:
    """Why no other device can open this address, if it is plain that none can."""
    parts = urlsplit(site)
    if parts.scheme not in ("http", "https"):
        return "file"
    return "local" if _THIS_MACHINE.fullmatch(parts.hostname or "") else None


class Projector(MenuPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._lesson = lesson = Lesson.at(shell.address.keys)
        self._deal = deal_of(lesson, shell.decks)
        self._choices_link = self._way_back()
        self._site = shell.device.site_address()
        self._link = self._site + lesson.address()
        self._qr = qr_path(self._link.removesuffix(lesson.packed), lesson.packed)
        self._copied = False
        keep_deck(shell.store, shell.decks.text_of(self._deal.deck))

    def _way_back(self) -> str:
        """To the teacher's own deck, which may be mended, and not to the lesson's copy of it."""
        lesson, choices = self._lesson, self._lesson.choices
        deck = self.shell.decks.name_of(lesson.own.text) if lesson.own else self._deal.deck
        keys = self._deal._replace(deck=deck, seed=choices.number).keys()
        return link("hand-out", **keys, ask=choices.ask, deal="same" if choices.same_deal else "own")

    def act(self, action: Action) -> None:
        device, texts = self.shell.device, self.texts
        if action == Copy():
            device.copy(self._link)
            self._copied = True
        elif action == Download():
            name = f"getsmart-{self._deal.game.id}-{self._lesson.code}.txt"
            device.download(name, f"{texts('projector.in-file')}\r\n\r\n{self._link}\r\n")

    def draw(self) -> h.Node:
        texts, lesson, deal = self.texts, self._lesson, self._deal
        why = unreachable(self._site)
        copy = texts("lesson.copied" if self._copied else "projector.copy")
        return self.layout(
            texts(f"game.{deal.game.id}"),
            h.div(".showing")[
                qr_code(texts("projector.qr"), self._qr) if self._qr else self._too_large(),
                h.div(".aside")[
                    h.ol(".ways")[[h.li[h.span[step]] for step in self._steps(reachable=not why)]],
                    not lesson.own and h.p(".code.box", translate="no")[spaced(lesson.code)],
                    h.p(".told")[lesson_words(texts, lesson, deal, self.shell.decks.kind_of(deal.deck))],
                    why and h.p(".fault", role="alert")[texts(f"projector.{why}")],
                    h.div(".link")[
                        h.input(value=self._link, readonly=True, aria_label=texts("projector.link")),
                        button(copy, Copy(), "light", "tick" if self._copied else ""),
                    ],
                    h.div(".pair")[
                        self._qr and button(texts("projector.save"), Download(), "light", "download"),
                        button(texts("projector.take-in"), going("results"), "light", "people"),
                    ],
                ],
            ],
            above=self._choices_link.removeprefix("#"),
        )

    def _steps(self, *, reachable: bool) -> list[h.Node]:
        texts = self.texts
        site = h.b[re.sub(r"^https://|/(index\.html)?$", "", self._site)]
        how = "file" if not self._qr else "scan" if self._lesson.own else "scan-or-type"
        return [
            sentence(texts, "projector.open-site", site=Markup(site))
            if reachable
            else texts("projector.open"),
            texts("projector.join"),
            texts(f"projector.then.{how}"),
        ]

    def _too_large(self) -> h.Element:
        return h.div(".no-qr.box")[
            icon("info"),
            h.p[self.texts("projector.too-large")],
            button(self.texts("projector.save"), Download(), "primary", "download"),
        ]
