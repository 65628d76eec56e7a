"""The teacher's front page: today's lesson, my classes and my decks."""

from itertools import islice, takewhile

import htpy as h

from getsmart_app.games.registry import picture
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.progress.days import day_at
from getsmart_app.pages.teacher.lessons.kept import (
    begun_tournaments,
    kept_lessons,
    lesson_row,
    listed_lessons,
    taking_in,
    tournament_row,
)
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.page import offline_mark

MOST_LESSONS, MOST_CLASSES = 3, 8
# The pages, each with its icon.
CARDS = {"decks": "decks", "editor": "pencil", "maker": "sparkle", "printing": "printer"}
HELP = {"guide": "book", "backup": "download"}


class Hub(MenuPage):
    def draw(self) -> h.Node:
        texts = self.texts
        cards = [button(texts(f"teacher.to.{name}"), going(name), "light", CARDS[name]) for name in CARDS]
        return self.layout(
            texts("home.teacher"),
            self._today(),
            h.div(".halves")[
                self._classes(), _box("decks", texts("teacher.decks"), texts("teacher.decks.about"), cards)
            ],
            h.footer[
                offline_mark(texts),
                [button(texts(f"teacher.to.{name}"), going(name), "plain", HELP[name]) for name in HELP],
            ],
        )

    def _today(self) -> h.Element:
        shell, texts = self.shell, self.texts
        labels, today = listed_lessons(shell), day_at(shell.device.date())
        codes = takewhile(lambda code: day_at(labels[code].shown) == today, labels)
        rows = [
            lesson_row(
                shell,
                kept,
                button(texts("teacher.take-in"), taking_in(shell, kept.class_id), "light", "people"),
            )
            for kept in kept_lessons(shell, islice(codes, MOST_LESSONS))
        ]
        rows += [
            tournament_row(shell, name, each)
            for name, each in islice(begun_tournaments(shell).items(), MOST_LESSONS)
            if day_at(each.changed) == today
        ]
        return h.section(".box.today")[
            picture(texts, "war"),
            h.div(".words")[
                h.header[
                    h.h2[texts("teacher.today")],
                    bool(labels) and button(texts("lessons.title"), going("lessons"), "plain", "clock"),
                ],
                h.ul[rows] if rows else h.p[texts("teacher.today.about")],
                h.div(".buttons")[
                    button(texts("teacher.to.hand-out"), going("hand-out"), "primary", "qr"),
                    button(texts("starter.title"), going("starter"), "light", "board"),
                    button(texts("tournament.title"), going("tournament"), "light", "trophy"),
                ],
            ],
        ]

    def _classes(self) -> h.Element:
        texts, classes = self.texts, SavedClasses(self.shell.store).all()
        ways = [
            button(each.name, going("class", id=each.id), "light class")
            for each in islice(classes.values(), MOST_CLASSES)
        ]
        every = texts("teacher.all-classes" if classes else "teacher.first-class")
        ways.append(button(every, going("results"), "light", "people"))
        return _box("people", texts("teacher.classes"), texts("teacher.classes.about"), ways)


def _box(symbol: str, title: str, about: str, buttons: h.Node) -> h.Element:
    return h.section(".box")[
        h.header[h.span(".badge")[icon(symbol)], h.div[h.h2[title], h.p[about]]], h.div(".buttons")[buttons]
    ]
