"""A class as a whole: its name, its spreadsheet, and deleting it."""

from dataclasses import replace
from functools import partial

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Delete, Download, Write
from getsmart_app.links import link
from getsmart_app.pages.teacher.results.class_pages import OfClass, new_ids
from getsmart_app.pages.teacher.results.export import download_term
from getsmart_app.widgets.controls import button, text_field
from getsmart_app.widgets.page import Doubt
from getsmart_core.classroom.classes import LONGEST_CLASS, SchoolClass, a_year_up
from getsmart_core.classroom.term.roll import united


class RenameClass(Action):
    name: str


class Unite(Action):
    pass


class ClassCare(OfClass):
    _typed: str | None = None

    def act(self, action: Action) -> None:
        self.faults = ()
        match action:
            case Write(text):
                self._typed = text
            case RenameClass(name):
                school_class = self.fresh()
                with self.noting_faults():
                    self.keep(replace(school_class, name=self.classes.free_name(name, school_class.id)))
                    self._typed = None
            case Unite() if other := self._namesake:
                names = {"gone": self.school_class.name, "kept": other.name}
                question, loss = self.texts("class.unite?", **names), self.texts("class.unite.loss", **names)
                self.shell.ask(
                    Doubt(question, loss, partial(self._unite, other.id), self.texts("pupil.merge"))
                )
            case Download():
                self.look_again()
                download_term(self.shell, self.term)
            case Delete():
                texts, school_class = self.texts, self.fresh()
                loss = texts("class.delete.loss", count=sum(run.tables for run in self.term.runs))
                self.shell.ask(Doubt(texts("class.delete?", name=school_class.name), loss, self._delete))

    @property
    def _namesake(self) -> SchoolClass | None:
        """Two devices, or two spellings in an earlier release, make two classes of one."""
        typed = self.school_class.name if self._typed is None else self._typed
        return self.classes.namesake(typed, self.school_class.id)

    def _unite(self, other_id: str) -> None:
        with self.noting_faults():
            gone, now = self.fresh(), self.shell.device.date()
            whose = {
                signed: id
                for each in self.term.filed
                for signed, id in zip(each.signed, each.whose, strict=True)
            }
            kept = united(self.classes.load(other_id), gone, whose, new_ids(self.shell))
            self.classes.keep(replace(kept, changed=now))
            for results_id in [*self.results.of_class(gone.id)]:
                if results_id in self.results.labels:
                    day = self.results.load(results_id)
                    self.results.move(day.hand_ins, self.results.on_day(kept.id, kept.name, day.day), now)
            # What there was no room to move is still here.
            if not self.results.of_class(gone.id):
                self.classes.forget(gone)
            self.shell.go(link("class", id=kept.id, view="pupils"), replace=True)

    def _delete(self) -> None:
        self.classes.forget(self.school_class)
        self.shell.go("#results", replace=True)

    def draw(self) -> h.Node:
        texts, name = self.texts, self.school_class.name
        typed, next_year = name if self._typed is None else self._typed, a_year_up(name)
        return self.with_tabs(
            "manage",
            h.div(".thirds")[
                h.section(".box")[
                    h.h2[texts("class.export")],
                    h.p[texts("class.export.about")],
                    button(texts("download-xlsx"), Download(), "light", "download"),
                ],
                h.section(".box")[
                    h.h2[h.label(for_="class")[texts("class.name")]],
                    text_field("class", Write(), typed, LONGEST_CLASS),
                    self.alerts(self.faults),
                    button(
                        texts("class.rename"),
                        RenameClass(typed) if typed != name else None,
                        "light",
                        key="Enter",
                    ),
                    (other := self._namesake) is not None
                    and button(texts("class.unite", name=other.name), Unite(), "light", "people"),
                    next_year
                    and button(texts("class.year-up", name=next_year), RenameClass(next_year), "light"),
                ],
                h.section(".box")[
                    h.h2[texts("class.delete")],
                    h.p[texts("class.delete.about")],
                    button(texts("class.delete"), Delete(self.school_class.id), "light", "erase"),
                ],
            ],
        )
