"""The lessons that have been handed out, to show again or to hand out anew."""

from collections.abc import Iterable
from functools import partial

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Go
from getsmart_app.actions.pages import Delete
from getsmart_app.pages.lessons import deck_title, lesson_title
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import day_at, day_words
from getsmart_app.pages.teacher.lessons.plan import Plan
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.lessons import KeptLesson, LessonLabel, SavedLessons
from getsmart_app.storage.tournaments import TOURNAMENTS
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.page import Doubt
from getsmart_app.widgets.paging import paged
from getsmart_core.classroom.projector.tournament import Tournament


class HandOutAnew(Action):
    code: str


def begun_tournaments(shell: Shell) -> dict[str, Tournament]:
    return {name: each for name, each in shell.store.listing(TOURNAMENTS).labels.items() if each.code}


def listed_lessons(shell: Shell) -> dict[str, LessonLabel]:
    """A tournament's rounds are lessons too, but are reached through the tournament."""
    rounds = {each.code_of(number) for each in begun_tournaments(shell).values() for number in each.rounds}
    return {code: label for code, label in SavedLessons(shell.store).labels.items() if code not in rounds}


def kept_lessons(shell: Shell, codes: Iterable[str]) -> list[KeptLesson]:
    return [*filter(None, map(SavedLessons(shell.store).find, codes))]


def taking_in(shell: Shell, class_id: str) -> Go:
    known = class_id in SavedClasses(shell.store).all()
    return going("take-in", **({"class": class_id} if known else {}))


def lesson_row(shell: Shell, kept: KeptLesson, *buttons: h.Node) -> h.Element:
    texts, lesson = shell.texts, kept.lesson
    school_class = SavedClasses(shell.store).all().get(kept.class_id)
    facts = (
        school_class and school_class.name,
        lesson.choices.homework and texts("hand-out.where.home"),
        day_words(texts, kept.day),
        *dict.fromkeys(deck_title(texts, lesson, activity) for activity in lesson.activities),
    )
    show = button(texts("lessons.show"), Go(lesson.link("projector")), "light", "qr")
    return _row(lesson_title(texts, lesson), facts, show, buttons)


def tournament_row(shell: Shell, name: str, tournament: Tournament, *buttons: h.Node) -> h.Element:
    texts, school_class = shell.texts, SavedClasses(shell.store).all().get(tournament.class_id)
    facts = (
        school_class and school_class.name,
        day_words(texts, day_at(tournament.changed)),
        texts("tournament.teams", count=len(tournament.teams)),
        texts("tournament.round", number=tournament.round + 1),
    )
    go_on = button(texts("tournament.go-on"), going("tournament", id=name), "light", "play")
    return _row(texts("tournament.title"), facts, go_on, buttons)


def _row(title: str, facts: Iterable[object], *buttons: h.Node) -> h.Element:
    told = " · ".join(str(fact) for fact in facts if fact)
    return h.li(".kept-lesson")[h.div[h.b[title], h.small[told]], h.div(".buttons")[buttons]]


class KeptLessons(MenuPage):
    def act(self, action: Action) -> None:
        shell, texts, lessons = self.shell, self.texts, SavedLessons(self.shell.store)
        match action:
            case HandOutAnew(code) if kept := lessons.find(code):
                shell.go(Plan.of(shell, kept.lesson).anew().address())
            case Delete(code) if kept := lessons.find(code):
                question = texts("lessons.delete?", title=lesson_title(texts, kept.lesson))
                shell.ask(Doubt(question, texts("lessons.delete.loss"), partial(lessons.forget, code)))

    def draw(self) -> h.Node:
        shell, texts = self.shell, self.texts
        codes, turning = paged(texts, shell.address, listed_lessons(shell))
        rows = [
            lesson_row(
                shell,
                kept,
                button(texts("lessons.anew"), HandOutAnew(kept.code), "light", "again"),
                button(texts("matches.forget"), Delete(kept.code), "plain"),
            )
            for kept in kept_lessons(shell, codes)
        ]
        return self.layout(
            texts("lessons.title"),
            h.ul(".box")[rows] if rows else h.p[texts("lessons.none")],
            turning,
            above="teacher",
            more=button(texts("teacher.to.hand-out"), going("hand-out"), "primary", "qr"),
        )
