"""A class as a whole: its name, its spreadsheet, and deleting it."""

from dataclasses import replace

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Delete, Download, Write
from getsmart_app.pages.teacher.results.class_pages import OfClass
from getsmart_app.pages.teacher.results.export import download_term
from getsmart_app.widgets.controls import button, text_field
from getsmart_app.widgets.page import Doubt
from getsmart_core.classroom.classes import LONGEST_CLASS, a_year_up


class RenameClass(Action):
    name: str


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
            case Download():
                self.look_again()
                download_term(self.shell, self.term)
            case Delete():
                texts, school_class = self.texts, self.fresh()
                loss = texts("class.delete.loss", count=sum(run.tables for run in self.term.runs))
                self.shell.ask(Doubt(texts("class.delete?", name=school_class.name), loss, self._delete))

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
