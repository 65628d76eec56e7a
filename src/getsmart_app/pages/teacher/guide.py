"""The teacher's guide. docs/teachers.md says the same in English."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Go
from getsmart_app.actions.pages import Copy
from getsmart_app.links import link
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.teacher.lessons.projector import unreachable
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.page import offline_mark
from getsmart_core.decks.builtin import SYLLABUS, Area
from getsmart_core.play.registry import GAMES
from getsmart_text import Texts

FIRST_LESSON = {"game": "war", "level": "1", "dice": "1to6", "game2": "sort", "level2": "1"}
BY_TOPIC = [deck for area in Area for deck in SYLLABUS if SYLLABUS[deck].area is area]
FIRST = {"starter": "#starter?deck=grey&level=1&seed=27", "lesson": link("hand-out", **FIRST_LESSON)}
# Each week's buttons. One with `{}` leads into a class.
WEEKS = {
    "first": FIRST,
    "practice": {
        "starter": "#starter?cards=missed",
        "lesson": "#hand-out?game=practice&game2=memory&level2=table",
        "homework": "#hand-out?game=practice&where=home",
    },
    "equations": {
        "starter": "#starter?deck=equations&level=1&seed=7",
        "lesson": "#hand-out?game=war&deck=equations&level=1&game2=practice&deck2=equations&goal2=10",
    },
    "reteach": {"starter": "#starter?deck=equations&form=slip&cards=missed", "progress": "#class?id={}"},
    "tournament": {"tournament": "#tournament"},
    "talks": {
        "lesson": "#hand-out?game=practice&game2=practice&deck2=equations",
        "sheets": "#pupil?class={}",
    },
}
SYMBOLS = {
    "classes": "people",
    "starter": "board",
    "lesson": "qr",
    "homework": "home",
    "progress": "lens",
    "tournament": "trophy",
    "sheets": "printer",
}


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
        weeks = [
            h.li[
                h.h3[texts(f"guide.week.{week}")],
                h.p[texts(f"guide.week.{week}.text")],
                self._ways(WEEKS[week]),
            ]
            for week in WEEKS
        ]
        return self.layout(
            texts("teacher.to.guide"),
            self._part(
                "lesson", steps(texts, "guide.lesson.steps"), self._ways({"classes": "#results"} | FIRST)
            ),
            self._part("plan", h.p[texts("guide.plan.how")], h.ol(".weeks")[weeks]),
            self._part(
                "stored",
                terms(texts, "stored", "teacher", "pupil", "codes", "files", "server"),
                h.p[texts("guide.stored.care")],
                h.div(".buttons")[button(texts("teacher.to.backup"), going("backup"), "light", "download")],
            ),
            self._part(
                "decks",
                h.p[texts("guide.decks.how")],
                h.dl[[[h.dt[texts(f"deck.{deck}")], h.dd[texts(f"guide.deck.{deck}")]] for deck in BY_TOPIC]],
            ),
            self._part(
                "trains",
                h.dl[[[h.dt[texts(f"game.{game}")], h.dd[texts(f"guide.trains.{game}")]] for game in GAMES]],
                h.p[texts("guide.trains.luck")],
            ),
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
            above="teacher",
        )

    def _ways(self, addresses: dict[str, str]) -> h.Element:
        """A teacher with one class need not choose it."""
        classes = [*SavedClasses(self.shell.store).all()]

        def to(address: str) -> Go:
            return Go(address.format(*classes) if len(classes) == 1 or "{}" not in address else "#results")

        return h.div(".buttons")[
            [
                button(self.texts(f"guide.go.{way}"), to(addresses[way]), "light", SYMBOLS[way])
                for way in addresses
            ]
        ]

    def _part(self, name: str, *content: h.Node) -> h.Element:
        header = h.header[h.small[self.texts(f"guide.{name}.when")], h.h2[self.texts(f"guide.{name}")]]
        return h.section(".box")[header, h.div[content]]


def steps(texts: Texts, key: str) -> h.Element:
    return h.div(".rules")[h.ol[[h.li[step] for step in texts(key).splitlines()]]]


def terms(texts: Texts, name: str, *entries: str) -> h.Element:
    keys = (f"guide.{name}.{entry}" for entry in entries)
    return h.dl[[[h.dt[texts(key)], h.dd[texts(f"{key}.text")]] for key in keys]]
