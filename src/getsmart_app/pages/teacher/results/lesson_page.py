"""One lesson's results: the overview, and the pupils' rows, where a hand-in can be put right."""

from functools import partial

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Go
from getsmart_app.actions.pages import Choose, Export, Remove
from getsmart_app.links import link
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import as_date, day_words, span_words
from getsmart_app.pages.teacher.downloads import download_table, file_name
from getsmart_app.pages.teacher.results.class_pages import NameIs, OfClass, drop_down, told
from getsmart_app.pages.teacher.results.hand_in_rows import (
    Handed,
    called,
    rows_table,
    spreadsheet_rows,
    table_rows,
)
from getsmart_app.pages.teacher.results.overview import overview_screen
from getsmart_app.storage.handed_out import decks_played
from getsmart_app.widgets.controls import button, one_of
from getsmart_app.widgets.page import Doubt
from getsmart_core.classroom.classes import NOBODY
from getsmart_core.classroom.hand_ins import HandIn
from getsmart_core.classroom.overview import overview
from getsmart_core.classroom.term.gists import went_unchecked
from getsmart_core.classroom.term.roll import Signed
from getsmart_core.faults import refusal
from getsmart_text.wording import listed

VIEWS = ("overview", "pupils")
EVERY_TABLE = "all"


class View(Action):
    view: str


class EditTable(Action):
    """A table's id, or `EVERY_TABLE`. Again, it closes."""

    table: str


class Refile(Action):
    pass


class LessonResults(OfClass):
    """Of the address's day. `code` narrows it to one lesson, and `days=all` takes in that lesson's others."""

    def __init__(self, shell: Shell, class_id: str) -> None:
        super().__init__(shell, class_id)
        keys = shell.address.keys
        self._view = keys["view"] if keys.get("view") in VIEWS else VIEWS[0]
        self._id, self._code = keys["id"], keys.get("code", "").upper()
        self._editing, self._target = "", {"class": class_id, "day": ""}
        self._read()

    def look_again(self) -> None:
        super().look_again()
        self._read()

    def _read(self) -> None:
        own, self._run = self.results.load(self._id), self.term.run_of(self._id, self._code)
        whole = self._run and self.shell.address.keys.get("days") == "all"
        days = (
            [self.results.load(each.results_id) for each in self._run.days] if self._run and whole else [own]
        )
        ids = {each.id for each in days}
        found = {
            signed: whose
            for filed in self.term.filed
            if filed.results_id in ids
            for signed, whose in zip(filed.signed, filed.whose, strict=True)
        }
        counted = {signed.table for signed in found}
        self._elsewhere = {table for each in days for table in self.results.counted_elsewhere(each)}
        self._days = days[0].day, days[-1].day
        self._tables = [
            self._handed(hand_in, each.day, found)
            for each in days
            for table, hand_in in each.hand_ins.items()
            if not self._code or (hand_in.code == self._code and table in counted)
        ]
        hand_ins = [handed.hand_in for handed in self._tables]
        # Only the overview needs the cards, so the rows never wait for SymPy.
        wanted = {
            part.deck for each in hand_ins for part in each.parts if part.deck and self._view == "overview"
        }
        decks = decks_played(self.shell.store, self.shell.decks, wanted)
        self._deck_lacking = len(decks) < len(wanted)
        # One who sat at two tables is one pupil.
        whose = [id for handed in self._tables for id in handed.whose]
        pupils = len({id if id and id != NOBODY else at for at, id in enumerate(whose)})
        self._overview = overview(hand_ins, decks)._replace(pupils=pupils)

    def _handed(self, hand_in: HandIn, day: str, found: dict[Signed, str | None]) -> Handed:
        names, pupils = self.term.called, hand_in.pupils
        whose = [found.get(Signed(hand_in.table, pupil.seat, pupil.label)) for pupil in pupils]
        shown = [
            names.get(id or "") or called(self.texts, each) for id, each in zip(whose, pupils, strict=True)
        ]
        return Handed(hand_in, day, whose, shown)

    def _chosen(self, which: str) -> list[Handed]:
        return [each for each in self._tables if which in (EVERY_TABLE, str(each.hand_in.table))]

    def _address(self, **keys: str) -> str:
        return link("results", **{**self.shell.address.keys, **keys})

    def act(self, action: Action) -> None:
        self.faults = ()
        match action:
            case View(view):
                self.shell.go(self._address(view=view), replace=True)
            case EditTable(which) if chosen := self._chosen(which):
                self._editing = "" if which == self._editing else which
                self._target = {"class": self.school_class.id, "day": chosen[0].day}
            case Choose(key, choice):
                self._target[key] = choice
            case Refile() if chosen := self._chosen(self._editing):
                with self.noting_faults():
                    self._move(chosen)
            case Remove(which) if chosen := self._chosen(which):
                self.shell.ask(self._before_removing(chosen))
            case Export(as_workbook):
                self.look_again()
                name, rows = (
                    self.school_class.name,
                    spreadsheet_rows(self.texts, self.school_class.name, self._tables),
                )
                download_table(
                    self.shell.device, file_name(name, self._days[0]), rows, as_workbook=as_workbook
                )
            case _:
                super().act(action)

    def _move(self, chosen: list[Handed]) -> None:
        """The page follows them."""
        to, day = self.classes.load(self._target["class"]), self._target["day"]
        if str(as_date(day)) != day or isinstance(as_date(day), str):
            raise refusal("results.no-day")
        target = self.results.on_day(to.id, to.name, day)
        # The class may be stored only as the results that are about to leave it.
        self.classes.keep(self.fresh())
        self.results.move([each.hand_in.table for each in chosen], target, self.shell.device.date())
        code = chosen[0].hand_in.code.lower()
        self.shell.go(link("results", id=target.id, code=code, view="pupils"), replace=True)

    def _before_removing(self, chosen: list[Handed]) -> Doubt:
        texts = self.texts
        if len(chosen) > 1:
            question = texts(
                "results.delete?", name=self.school_class.name, day=span_words(texts, *self._days)
            )
            loss = texts("results.delete.loss", count=len(chosen))
        else:
            question = texts("results.remove?", number=self._tables.index(chosen[0]) + 1)
            loss = texts("results.remove.loss", who=listed(texts, chosen[0].names))
        return Doubt(question, loss, partial(self._remove, chosen))

    def _remove(self, chosen: list[Handed]) -> None:
        self.classes.keep(self.fresh())
        self.results.remove(each.hand_in.table for each in chosen)
        if len(chosen) < len(self._tables) and self._id in self.results.labels:
            self.look_again()
        else:
            self.shell.go(link("class", id=self.school_class.id, view="lessons"), replace=True)

    def draw(self) -> h.Node:
        texts, class_id = self.texts, self.school_class.id
        views = {view: texts(f"results.view.{view}") for view in VIEWS}
        return self.layout(
            f"{self.school_class.name} · {span_words(texts, *self._days)}",
            h.nav[
                one_of(texts("results.title"), View, views, self._view),
                self._day_choice(),
                button(
                    texts("teacher.take-in"), Go(link("take-in", **{"class": class_id})), "primary", "people"
                ),
            ],
            self._content() if self._tables else h.p(".box.nothing")[texts("results.none-yet")],
            h.footer[h.p[texts("results.self-reported")]],
            above=link("class", id=class_id, view="lessons").removeprefix("#"),
            name="class-results",
        )

    def _day_choice(self) -> h.Node:
        texts, days = self.texts, self._run.days if self._run else []
        if len(days) < 2:
            return None
        options = {"all": texts("results.every-day")} | {
            each.results_id: day_words(texts, each.day) for each in days
        }

        def showing(choice: str) -> Action:
            return Go(self._address(days="all") if choice == "all" else self._address(id=choice, days="one"))

        return one_of(texts("pupils.date"), showing, options, "all" if len({*self._days}) > 1 else self._id)

    def _content(self) -> h.Node:
        texts, hand_ins = self.texts, [handed.hand_in for handed in self._tables]
        unchecked = {code: each.on_paper for code, each in {each.code: each for each in hand_ins}.items()}
        on_paper = sum(went_unchecked(each, unchecked[each.code]) for each in hand_ins)
        key_opened = sum(each.key_opened for each in hand_ins)
        elsewhere = 0 if self._code else len(self._elsewhere)
        notes = [
            on_paper > 0 and texts("overview.on-paper", count=on_paper),
            key_opened > 0 and texts("overview.key-opened", count=key_opened),
            elsewhere > 0 and texts("overview.elsewhere", count=elsewhere),
            self._deck_lacking and texts("results.deck-lacking"),
        ]
        heed = any(notes) and h.div(".heed")[h.p[told(notes, " ")]]
        if self._view == "overview":
            return [heed, overview_screen(texts, self._overview, on_paper=on_paper > 0)]
        tables = (
            table_rows(texts, number, each, *self._editor(texts("results.edit"), str(each.hand_in.table)))
            for number, each in enumerate(self._tables, 1)
        )
        exports = h.div(".pair")[
            button(texts("pupils.export"), Export(), "light", "download"),
            button(texts("download-xlsx"), Export(as_workbook=True), "light", "download"),
        ]
        return [
            h.div(".lead")[h.h2[texts("pupils.not-for-projecting")], exports],
            heed,
            self.questions(),
            self._missing(),
            rows_table(texts, [*tables]),
            h.div(".whole-lesson")[self._editor(texts("results.edit-all"), EVERY_TABLE)],
        ]

    def _missing(self) -> h.Node:
        present = {id for handed in self._tables for id in handed.whose}
        missing = [name for id, name in self.term.called.items() if id not in present]
        words = self.texts("results.missing", count=len(missing), who=listed(self.texts, missing))
        return (
            bool(self.term.called)
            and h.p(".box.nothing")[words if missing else self.texts("results.everyone")]
        )

    def _editor(self, label: str, which: str) -> tuple[h.Node, h.Node]:
        """The button that opens it, and itself if it is open."""
        texts, editing = self.texts, which == self._editing
        opener = h.button(".button.plain", data_do=EditTable(which), aria_expanded=str(editing).lower())[
            label
        ]
        if not (editing and (chosen := self._chosen(which))):
            return opener, None
        classes = self.classes.names()
        filing = drop_down(
            "to-class", texts("pupils.class"), Choose("class", ""), classes, self._target["class"]
        )
        day = h.input("#to-day", type="date", data_input=Choose("day", ""), value=self._target["day"])
        return opener, h.div(".refiling")[
            which != EVERY_TABLE and bool(self.term.called) and self._naming(chosen[0]),
            h.div[
                h.label[texts("pupils.class"), filing],
                h.label[texts("pupils.date"), day],
                button(texts("results.move"), Refile(), "light"),
                button(texts("matches.forget"), Remove(which), "light", "erase"),
            ],
            self.alerts(self.faults),
        ]

    def _naming(self, handed: Handed) -> h.Element:
        texts, fields = self.texts, []
        options = {"": texts("names.as-usual"), **self.term.called, NOBODY: texts("names.nobody")}
        for at, (pupil, whose) in enumerate(zip(handed.hand_in.pupils, handed.whose, strict=True)):
            question = texts("names.who?", name=called(texts, pupil))
            once = NameIs(Signed(handed.hand_in.table, pupil.seat, pupil.label).once)
            fields.append(h.label[question, drop_down(f"whose-{at}", question, once, options, whose or "")])
        return h.div[fields]
