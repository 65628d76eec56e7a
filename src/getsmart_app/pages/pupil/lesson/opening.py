"""Whose lesson this is. Nobody plays as an earlier group without having just been it, or saying so."""

from functools import partial

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.links import AWAY, Address, is_lesson, link
from getsmart_app.pages.lessons import deck_had, lesson_title
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.pupil.lesson.lesson import LessonPage, WhoAreWe
from getsmart_app.pages.pupil.lesson.tables import Tables
from getsmart_app.storage.handed_out import keep_deck
from getsmart_app.storage.pupil_groups import PupilGroup
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.page import Doubt
from getsmart_app.widgets.people import team
from getsmart_core.classroom.lessons import Lesson
from getsmart_core.faults import refusal
from getsmart_text.wording import names


class SameTable(Action):
    place: int | None = None
    """Among those that are offered, if it is not the first."""


class NewTable(Action):
    pass


def tables_of(shell: Shell, saved: SavedMatch) -> Tables:
    if not is_lesson(saved.link):
        raise refusal("hand-in.no-lesson")
    return Tables(shell, Lesson.at(Address.read(saved.link).keys))


def open_page(shell: Shell) -> Page:
    """At the lesson's link, or at `#lesson?match=ID`, which is the way on from one of its matches."""
    keys = shell.address.keys
    if "match" not in keys:
        lesson = Lesson.at(keys, partial(deck_had, shell))
        if lesson.own:
            keep_deck(shell.store, lesson.own.text)
        tables = Tables(shell, lesson)
        asked = any(tables.is_open(group) for group in tables.groups)
        return WhoIsIt(shell, tables) if asked else _Seated(shell, tables, None)
    saved = shell.matches.load(keys["match"])
    tables = tables_of(shell, saved)
    group = tables.owner(saved.id)
    if group and "same" in keys and _just_here(shell, tables, group):
        page = _Seated(shell, tables, group)
        return page.again(saved) if "again" in keys else page
    return WhoIsIt(shell, tables, saved)


def _just_here(shell: Shell, tables: Tables, group: PupilGroup) -> bool:
    lately = abs(shell.device.date() - tables.last_played(group)) < AWAY
    return lately and tables.is_open(group) and not tables.has_handed_in_all(group)


class _Seated(LessonPage):
    """With the way back to the question."""

    def act(self, action: Action) -> None:
        if action == WhoAreWe():
            self.shell.show(WhoIsIt(self.shell, Tables(self.shell, self.tables.lesson), we=self.group))
        else:
            super().act(action)


class WhoIsIt(MenuPage):
    def __init__(
        self, shell: Shell, tables: Tables, came_from: SavedMatch | None = None, we: PupilGroup | None = None
    ) -> None:
        """`we` have played as newcomers, and may be one of the earlier groups after all."""
        super().__init__(shell)
        self._tables, self._came_from = tables, came_from
        self._we = next((group for group in tables.groups if we and group.id == we.id), None)
        self._owner = came_from and tables.owner(came_from.id)
        groups = sorted(tables.groups, key=lambda group: group is not self._owner)
        self._offered = [
            group
            for group in groups
            if (tables.can_join(group, self._we) if self._we else self._worth_showing(group))
        ]

    def _worth_showing(self, group: PupilGroup) -> bool:
        tables = self._tables
        return group is self._owner or tables.is_open(group) or not tables.has_handed_in_all(group)

    def act(self, action: Action) -> None:
        shell, texts, tables = self.shell, self.texts, self._tables
        match action:
            case NewTable():
                self._sit(self._we)
            case SameTable(place) if (place or 0) in range(len(self._offered)):
                group = self._offered[place or 0]
                if self._we:
                    loss = texts("lesson.join.loss", who=self._who(group))
                    deed = partial(self._join, group, self._we)
                    shell.ask(Doubt(texts("lesson.join?"), loss, deed, texts("lesson.join.yes")))
                elif tables.is_open(group):
                    self._go_on_as(group)

    def _go_on_as(self, group: PupilGroup) -> None:
        saved, keys = self._came_from, self.shell.address.keys
        page = self._sit(group)
        if saved and group is self._owner:
            if not saved.ending:
                page.resume(saved)
            elif "again" in keys:
                self.shell.show(page.again(saved))

    def _sit(self, group: PupilGroup | None) -> LessonPage:
        shell, tables = self.shell, self._tables
        page = _Seated(shell, tables, group)
        shell.show(page)
        last = group and tables.matches(group)[-1]
        shell.readdress(
            Address.read(link("lesson", match=last.id, same="yes") if last else tables.lesson.link())
        )
        return page

    def _join(self, earlier: PupilGroup, later: PupilGroup) -> None:
        group = self._tables.join(earlier, later)
        self._tables.keep()
        self._sit(group)

    def _who(self, group: PupilGroup) -> str:
        players = [*self._tables.pupils(group).values()]
        return names(self.texts, players, range(len(players)))

    def draw(self) -> h.Node:
        texts = self.texts
        asked = any(map(self._tables.is_open, self._offered))
        no = texts("lesson.not-them") if self._we else texts("lesson.new-table" if asked else "lesson.anew")
        # In the middle of a match it is as likely to be pupils who have been thinking.
        midway = asked and self._came_from and not self._came_from.ending
        return self.layout(
            lesson_title(texts, self._tables.lesson),
            h.section(".box.earlier")[
                h.h2[texts("lesson.played-before" if asked else "lesson.played-earlier")],
                button(no, NewTable(), "light" if midway else "primary", "people"),
                [self._group(place, group) for place, group in enumerate(self._offered)],
            ],
            name="who",
        )

    def _group(self, place: int, group: PupilGroup) -> h.Element:
        texts, tables = self.texts, self._tables
        players = [*tables.pupils(group).values()]
        when = self.shell.device.date_words(tables.last_played(group), texts.language)
        handed = texts("lesson.handed-in" if tables.has_handed_in_all(group) else "lesson.not-handed-in")
        to_hand_in = going("hand-in", id=tables.matches(group)[-1].id)
        return h.div(".before")[
            h.div[
                team(texts, players, range(len(players))),
                h.small[f"{texts('lesson.last-played', when=when)} · {handed}"],
            ],
            h.div(".pair")[
                tables.is_open(group)
                and button(texts("lesson.same-table"), SameTable(place or None), "light", "play"),
                not self._we and button(texts("lesson.hand-in"), to_hand_in, "light", "qr"),
            ],
        ]
