"""The teacher's classes, and the way to make another. At `#take-in`, the choice of who is handing in."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Go
from getsmart_app.actions.pages import Make, Write
from getsmart_app.links import link
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.progress.days import day_words
from getsmart_app.pages.teacher.results.class_pages import new_ids
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.results import SavedResults
from getsmart_app.widgets.controls import button, text_field
from getsmart_app.widgets.icons import icon
from getsmart_core.classroom.classes import LONGEST_CLASS, SchoolClass


class ClassesPage(MenuPage):
    _name = ""

    @property
    def _taking_in(self) -> bool:
        return self.shell.address.page == "take-in"

    def _address(self, class_id: str, **keys: str) -> str:
        return (
            link("take-in", **{"class": class_id}) if self._taking_in else link("class", id=class_id, **keys)
        )

    def act(self, action: Action) -> None:
        self.faults = ()
        match action:
            case Write(text):
                self._name = text
            case Make():
                with self.noting_faults():
                    classes, now = SavedClasses(self.shell.store), self.shell.device.date()
                    new = SchoolClass(next(new_ids(self.shell)), classes.free_name(self._name), changed=now)
                    classes.keep(new)
                    self.shell.go(self._address(new.id, view="pupils"))

    def draw(self) -> h.Node:
        texts, results = self.texts, SavedResults(self.shell.store)
        rows = [self._row(each, results) for each in SavedClasses(self.shell.store).all().values()]
        unreadable = results.unreadable
        return self.layout(
            texts("results.begin" if self._taking_in else "classes.title"),
            h.div(".halves")[
                bool(rows) and h.section(".box")[h.ul(".choices-of")[rows]],
                h.section(".box")[
                    h.h2[h.label(for_="class")[texts("classes.new")]],
                    text_field("class", Write(), self._name, LONGEST_CLASS, placeholder="9B"),
                    self.alerts(self.faults),
                    button(texts("classes.make"), Make(), "primary", "people", key="Enter"),
                    h.small[texts("results.only-here")],
                ],
            ],
            bool(unreadable) and h.p(".fault")[texts("classes.unreadable", count=unreadable)],
            above="teacher",
            name="classes",
        )

    def _row(self, school_class: SchoolClass, results: SavedResults) -> h.Element:
        texts, count = self.texts, len(school_class.pupils)
        facts = [texts("overview.pupils", count=count) if count else texts("classes.no-list")]
        if latest := next(reversed([*results.of_class(school_class.id).values()]), None):
            facts.append(texts("classes.latest", day=day_words(texts, latest.day)))
        return h.li[
            h.button(data_do=Go(self._address(school_class.id)))[
                h.span[h.b[school_class.name], h.small[" · ".join(facts)]], icon("forward")
            ]
        ]
