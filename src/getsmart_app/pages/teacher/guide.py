"""The teacher's guide. docs/teachers.md says the same in English."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Copy
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.teacher.lessons.projector import unreachable
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.page import offline_mark
from getsmart_core.decks.builtin import SYLLABUS, Area
from getsmart_core.play.registry import GAMES
from getsmart_text import Texts

FIRST_LESSON = {"game": "war", "level": "1", "dice": "1to6", "game2": "sort", "level2": "1"}
BY_TOPIC = [deck for area in Area for deck in SYLLABUS if SYLLABUS[deck].area is area]
EQUATION_WAR = {"game": "war", "deck": "equations", "level": "1"}


class Guide(MenuPage):
    _copied = False

    def act(self, action: Action) -> None:
        if action == Copy():
            self.shell.device.copy(self._message())
            self._copied = True

    def _message(self) -> str:
        """An address that only this machine can reach is of no use to IT, so they are asked for one."""
        texts, site = self.texts, self.shell.device.site_address()
        where = texts("guide.it.no-address") if unreachable(site) else texts("guide.it.address", site=site)
        return texts("guide.it.message", where=where)

    def draw(self) -> h.Node:
        texts = self.texts
        copying = ("lesson.copied", "tick") if self._copied else ("guide.it.copy", "")
        return self.layout(
            texts("teacher.to.guide"),
            self._part(
                "it",
                h.p[texts("guide.it.why")],
                h.blockquote[self._message()],
                h.div(".buttons", aria_live="polite")[button(texts(copying[0]), Copy(), "light", copying[1])],
            ),
            self._part(
                "install", h.p[texts("guide.install.why")], terms(texts, "install", "ipad", "chromebook")
            ),
            self._part("before", steps(texts, "guide.before.steps"), offline_mark(texts)),
            self._part(
                "lesson",
                steps(texts, "guide.lesson.steps"),
                h.div(".buttons")[
                    button(
                        texts("guide.lesson.hand-out"), going("hand-out", **FIRST_LESSON), "primary", "qr"
                    ),
                ],
            ),
            self._part(
                "decks",
                h.p[texts("guide.decks.how")],
                h.dl[[[h.dt[texts(f"deck.{deck}")], h.dd[texts(f"guide.deck.{deck}")]] for deck in BY_TOPIC]],
            ),
            self._part(
                "lines",
                steps(texts, "guide.lines.steps"),
                h.div(".buttons")[
                    button(texts("guide.lines.war"), going("hand-out", **EQUATION_WAR), "light", "qr")
                ],
            ),
            self._part(
                "trains",
                h.dl[[[h.dt[texts(f"game.{game}")], h.dd[texts(f"guide.trains.{game}")]] for game in GAMES]],
                h.p[texts("guide.trains.luck")],
            ),
            self._part(
                "stored",
                terms(texts, "stored", "pupil", "teacher", "codes", "server"),
                h.p[texts("guide.stored.care")],
                h.div(".buttons")[button(texts("teacher.to.backup"), going("backup"), "light", "download")],
            ),
            above="teacher",
        )

    def _part(self, name: str, *content: h.Node) -> h.Element:
        header = h.header[h.small[self.texts(f"guide.{name}.when")], h.h2[self.texts(f"guide.{name}")]]
        return h.section(".box")[header, h.div[content]]


def steps(texts: Texts, key: str) -> h.Element:
    return h.div(".rules")[h.ol[[h.li[step] for step in texts(key).splitlines()]]]


def terms(texts: Texts, name: str, *entries: str) -> h.Element:
    keys = (f"guide.{name}.{entry}" for entry in entries)
    return h.dl[[[h.dt[texts(key)], h.dd[texts(f"{key}.text")]] for key in keys]]
