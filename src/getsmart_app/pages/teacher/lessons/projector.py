"""A lesson on the classroom's screen: its QR code, its code and its link."""

import re
from urllib.parse import urlsplit

import htpy as h
from markupsafe import Markup

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Copy, Download
from getsmart_app.pages.lessons import activity_words, deal_of, deck_title
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import day_at
from getsmart_app.pages.teacher.lessons.kept import taking_in
from getsmart_app.pages.teacher.lessons.plan import Plan
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.handed_out import keep_deck
from getsmart_app.storage.lessons import SavedLessons
from getsmart_app.widgets.controls import button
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
        device, asked = shell.device, Lesson.at(shell.address.keys)
        kept = SavedLessons(shell.store).show(asked, day_at(device.date()), device.date())
        self._lesson = lesson = asked._replace(tag=asked.tag or kept.class_id)
        self._decks = [deal_of(lesson, at, shell.decks).deck for at in range(len(lesson.activities))]
        self._choices_link = Plan.of(shell, lesson).address()
        self._site = device.site_address()
        self._link = self._site + lesson.link()
        self._qr = qr_path(self._link.removesuffix(lesson.packed), lesson.packed)
        self._copied = False
        for deck in self._decks:
            keep_deck(shell.store, shell.decks.text_of(deck))

    def act(self, action: Action) -> None:
        device, texts = self.shell.device, self.texts
        if action == Copy():
            device.copy(self._link)
            self._copied = True
        elif action == Download():
            name = f"getsmart-{self._lesson.activities[0].game}-{self._lesson.code}.txt"
            device.download(name, f"{texts('projector.in-file')}\r\n\r\n{self._link}\r\n")

    def draw(self) -> h.Node:
        shell, texts, lesson = self.shell, self.texts, self._lesson
        homework, code = lesson.choices.homework, spaced(lesson.code)
        school_class = SavedClasses(shell.store).all().get(lesson.tag)
        title = texts("hand-out.where.home") if homework else texts("teacher.today")
        why = unreachable(self._site)
        copy = texts("lesson.copied" if self._copied else "projector.copy")
        return self.layout(
            f"{title} · {school_class.name}" if school_class else title,
            h.div(".showing")[
                qr_code(texts("projector.qr"), self._qr) if self._qr else self._too_large(),
                h.div(".aside")[
                    h.ol(".ways")[[h.li[h.span[step]] for step in self._steps(reachable=not why)]],
                    h.p(".code.box", translate="no", data_groups=len(code.split()))[code],
                    bool(lesson.own) and h.small[texts("projector.code-needs-deck")],
                    self._activities(),
                    homework and h.p[texts("projector.homework")],
                    why and h.p(".fault", role="alert")[texts(f"projector.{why}")],
                    h.div(".link")[
                        h.input(value=self._link, readonly=True, aria_label=texts("projector.link")),
                        button(
                            copy, Copy(), "primary" if homework else "light", "tick" if self._copied else ""
                        ),
                    ],
                    h.div(".pair")[
                        self._qr and button(texts("projector.save"), Download(), "light", "download"),
                        button(texts("projector.take-in"), taking_in(shell, lesson.tag), "light", "people"),
                    ],
                ],
            ],
            above=self._choices_link.removeprefix("#"),
        )

    def _activities(self) -> h.Element:
        """A lone activity has room for all its settings."""
        texts, lesson = self.texts, self._lesson
        if len(lesson.activities) == 1:
            told = [activity_words(texts, lesson, 0, self.shell.decks.kind_of(self._decks[0]))]
        else:
            told = [deck_title(texts, lesson, activity) for activity in lesson.activities]
        return h.ol(".told")[
            [
                h.li[h.b[texts(f"game.{activity.game}")], " ", words]
                for activity, words in zip(lesson.activities, told, strict=True)
            ]
        ]

    def _steps(self, *, reachable: bool) -> list[h.Node]:
        texts = self.texts
        site = h.b[re.sub(r"^https://|/(index\.html)?$", "", self._site)]
        how = "file" if not self._qr else "scan-or-type"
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
