"""One pupil's sheet, or without an `id` everyone's, to print for development talks."""

from functools import partial

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Fold
from getsmart_app.actions.pages import Delete, Download, Write
from getsmart_app.links import link
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import span_words
from getsmart_app.pages.progress.decks import deck_titles
from getsmart_app.pages.progress.sheet import PrintSheet, sheet
from getsmart_app.pages.teacher.results.class_pages import OfClass, drop_down, told
from getsmart_app.pages.teacher.results.export import download_term
from getsmart_app.widgets.controls import button, name_field
from getsmart_app.widgets.page import Doubt
from getsmart_core.classroom.classes import LONGEST_NAME, Member
from getsmart_core.classroom.term.pasted_names import tidy_name
from getsmart_core.classroom.term.roll import merged, with_name
from getsmart_core.faults import refusal


class RenamePupil(Action):
    pass


class SameAs(Action):
    member: str = ""


class PupilPage(OfClass):
    _typed: str | None = None

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.address.keys.get("class", ""))
        self._id = shell.address.keys.get("id")
        self._shown = self._members()

    def _members(self) -> list[Member]:
        members = [each for each in self.school_class.pupils if self._id in (None, each.id)]
        if not members:
            raise refusal("pupil.gone")
        return members

    def look_again(self) -> None:
        super().look_again()
        self._shown = self._members()

    def act(self, action: Action) -> None:
        texts = self.texts
        match action:
            case PrintSheet():
                self.shell.device.print()
            case Write(text):
                self._typed = text
            case RenamePupil() if self._typed is not None:
                name, self._typed = tidy_name(self._typed), None
                self.keep(with_name(self.fresh(), self._shown[0], name, self.term.labels))
            case SameAs(member) if other := self.school_class.member(member):
                names = {"gone": self._called(self._shown[0]), "kept": self._called(other)}
                question, loss = texts("pupil.merge?", **names), texts("pupil.merge.loss", **names)
                self.shell.ask(Doubt(question, loss, partial(self._merge, other), texts("pupil.merge")))
            case Download():
                self.look_again()
                download_term(self.shell, self.term, self._shown[0])
            case Delete():
                question = texts("pupil.delete?", name=self._called(self._shown[0]))
                self.shell.ask(Doubt(question, texts("pupil.delete.loss"), self._delete))

    def _merge(self, kept: Member) -> None:
        if (school_class := self.fresh()).member(kept.id):
            self.classes.keep(merged(school_class, self._shown[0], kept, self.term.labels))
            self.shell.go(link("pupil", **{"class": school_class.id}, id=kept.id), replace=True)

    def _delete(self) -> None:
        school_class, member = self.fresh(), self._shown[0]
        signed = {filed.signed[at] for filed, at in self.term.places_of(member.id)}
        self.classes.forget_pupil(school_class, member, signed)
        self.shell.go(link("class", id=school_class.id, view="pupils"), replace=True)

    def _called(self, member: Member) -> str:
        if not member.name:
            return self.texts("list.number", number=member.number)
        return self.school_class.called()[member.id]

    def draw(self) -> h.Node:
        texts, editing = self.texts, "pupil" in self.shell.unfolded
        tools = h.div(".sheet-tools")[
            h.p[texts("pupils.not-for-projecting")],
            bool(self._id)
            and h.button(".button.light", data_do=Fold("pupil"), aria_expanded=str(editing).lower())[
                texts("pupil.edit")
            ],
            button(texts("progress.print"), PrintSheet(), "primary", "printer"),
        ]
        return self.layout(
            texts("pupil.title", name=self.school_class.name),
            self.names_waiting(),
            tools,
            editing and self._editing(self._shown[0]),
            [*map(self._sheet, self._shown)],
            above=link("class", id=self.school_class.id, view="pupils").removeprefix("#"),
            name="pupil.sheets",
        )

    def _sheet(self, member: Member) -> h.Element:
        texts, term = self.texts, self.term
        progress, places = term.progress_of(member.id), [*term.places_of(member.id)]
        tables = [(filed.gist, filed.gist.pupils[at][0]) for filed, at in places]
        on_paper = sum(table in gist.on_paper for gist, table in tables)
        key_opened = sum(table in gist.key_opened for gist, table in tables)
        facts = [
            self.school_class.name,
            bool(places) and span_words(texts, places[0][0].day, places[-1][0].day),
            texts("list.lessons", lessons=term.totals[member.id][0], count=len(term.runs)),
            on_paper > 0 and texts("pupil.on-paper", count=on_paper),
            key_opened > 0 and texts("pupil.key-opened", count=key_opened),
        ]
        titles = deck_titles(self.shell, progress)
        return sheet(self.shell, self._called(member), told(facts), progress, titles, lambda _: None)

    def _editing(self, member: Member) -> h.Element:
        texts, typed = self.texts, member.name if self._typed is None else self._typed
        others = {id: name for id, name in self.school_class.called().items() if id != member.id}
        return h.div(".thirds")[
            h.section(".box")[
                h.h2[h.label(for_="name")[texts("pupil.name")]],
                name_field("name", Write(), typed, LONGEST_NAME),
                button(
                    texts("class.rename"),
                    RenamePupil() if typed != member.name else None,
                    "light",
                    key="Enter",
                ),
            ],
            h.section(".box")[
                h.h2[texts("pupil.merge")],
                h.p[texts("pupil.merge.about")],
                drop_down("same-as", texts("pupil.merge"), SameAs(), {"": texts("pupil.same-as"), **others}),
            ],
            h.section(".box")[
                h.h2[texts("pupil.data")],
                button(texts("download-xlsx"), Download(), "light", "download"),
                button(texts("pupil.delete"), Delete(member.id), "light", "erase"),
            ],
        ]
