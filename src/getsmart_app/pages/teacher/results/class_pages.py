"""What the pages of one class have in common: its term, its tabs, and asking whose a name is."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Go
from getsmart_app.links import link
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import day_words
from getsmart_app.pages.teacher.results.term import Doubtful, Term
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.results import SavedResults
from getsmart_app.widgets.controls import button, going, one_of
from getsmart_core.classroom.classes import NOBODY, SchoolClass
from getsmart_core.classroom.hand_ins import fingerprint
from getsmart_core.classroom.term.pasted_names import Listed, tidy_name
from getsmart_core.classroom.term.roll import answered, spelling, with_listed
from getsmart_text.wording import listed

TABS = ("progress", "lessons", "pupils", "manage")
ASKED_AT_ONCE = 4


class NameIs(Action):
    asked: str
    member: str = ""
    """With none, the answer is taken back."""


class NameIsNew(Action):
    asked: str


def new_ids(shell: Shell) -> Iterator[str]:
    while True:
        yield fingerprint(f"{shell.device.date()} {shell.device.random()}")


def as_listed(label: str) -> Listed:
    typed = spelling(label)
    return (
        Listed(int(typed), "") if typed.isdecimal() and 0 < int(typed) < 1000 else Listed(0, tidy_name(label))
    )


def told(facts: Iterable[str | bool], between: str = " · ") -> str:
    """Those that hold."""
    return between.join(fact for fact in facts if isinstance(fact, str))


def drop_down(
    name: str, label: str, action: Action, options: Mapping[str, str], chosen: str = ""
) -> h.Element:
    return h.select(f"#{name}", data_input=action, aria_label=label)[
        [h.option(value=value, selected=value == chosen)[words] for value, words in options.items()]
    ]


class OfClass(MenuPage):
    def __init__(self, shell: Shell, class_id: str) -> None:
        super().__init__(shell)
        self.classes, self.results = SavedClasses(shell.store), SavedResults(shell.store)
        self.term = Term(shell.store, class_id)

    @property
    def school_class(self) -> SchoolClass:
        return self.term.school_class

    def look_again(self) -> None:
        self.term = Term(self.shell.store, self.school_class.id)

    def fresh(self) -> SchoolClass:
        """To be changed. A tab that has slept may have missed the news."""
        self.look_again()
        return replace(self.school_class, changed=self.shell.device.date())

    def keep(self, school_class: SchoolClass) -> None:
        self.classes.keep(school_class)
        self.look_again()

    def act(self, action: Action) -> None:
        match action:
            case NameIs(asked, member):
                school_class = self.fresh()
                if member in ("", NOBODY) or school_class.member(member):
                    self.keep(answered(school_class, asked, member or None))
            case NameIsNew(asked):
                school_class = self.fresh()
                if label := next(
                    (each.signed.label for each in self.term.doubtful if each.asked == asked), ""
                ):
                    with self.noting_faults():
                        self.keep(with_listed(school_class, [as_listed(label)], new_ids(self.shell)))

    def with_tabs(self, tab: str, *content: h.Node) -> h.Node:
        texts, class_id = self.texts, self.school_class.id
        tabs = {each: texts(f"class.tab.{each}") for each in TABS}
        take_in = Go(link("take-in", **{"class": class_id}))
        # Whoever has a new class came to paste its list, and would lose that by leaving.
        look = "light" if tab == "pupils" and not self.school_class.pupils else "primary"
        return self.layout(
            self.school_class.name,
            h.nav[
                one_of(texts("class.tabs"), lambda to: going("class", id=class_id, view=to), tabs, tab),
                button(texts("teacher.take-in"), take_in, look, "people"),
            ],
            content,
            above="teacher",
            name="class-results",
        )

    def names_waiting(self) -> h.Node:
        """For a page that shows no name."""
        count, to = len(self.term.doubtful), going("class", id=self.school_class.id, view="pupils")
        return (
            bool(count)
            and h.div(".heed")[
                h.p[self.texts("names.waiting", count=count)], button(self.texts("names.see"), to, "light")
            ]
        )

    def questions(self) -> h.Node:
        doubtful = self.term.doubtful
        return (
            bool(doubtful)
            and h.section(".box.questions")[
                h.h2[self.texts("names.waiting", count=len(doubtful))],
                h.ul[[self._question(each) for each in doubtful[:ASKED_AT_ONCE]]],
            ]
        )

    def _question(self, doubtful: Doubtful) -> h.Element:
        texts, called, (asked, signed, filed) = self.texts, self.school_class.called(), doubtful
        question = texts("names.who?", name=signed.label)
        beside = [each.label for each in filed.signed if each.table == signed.table and each != signed]
        clues = [
            day_words(texts, filed.day),
            any(beside) and texts("names.sat-with", who=listed(texts, filter(None, beside))),
            doubtful.once and texts("names.used-twice"),
        ]
        others = {"": texts("names.another"), **called, NOBODY: texts("names.nobody")}
        name = f"who-{fingerprint(asked)}"
        return h.li(f"#{name}")[
            h.span[h.b[question], h.small[told(clues)]],
            [button(called[id], NameIs(asked, id), "light") for id in self.term.roll.likeliest(signed.label)],
            drop_down(f"{name}-else", question, NameIs(asked), others),
            not self.term.roll.candidates(signed.label)
            and button(texts("names.new"), NameIsNew(asked), "plain"),
        ]
