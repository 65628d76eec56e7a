"""The classes and dates that have results, and the way to begin another."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Delete
from getsmart_app.links import link
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.teacher.results.days import DAY, day_of, day_words
from getsmart_app.storage.results import ClassResults, SavedResults
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.doubt import Doubt
from getsmart_app.widgets.page import page
from getsmart_core.faults import BadInput, Fault, refusal

LONGEST_CLASS = 30


class Fill(Action):
    field: str
    text: str = ""


class Begin(Action):
    pass


class ClassesPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._saved_results = SavedResults(shell.device, shell.decks)
        self._kept = self._saved_results.newest_first()
        self._fields = {"class": "", "day": day_of(shell.device.date())}
        self._faults: tuple[Fault, ...] = ()

    def act(self, action: Action) -> None:
        self._faults = ()
        match action:
            case Fill(field, text):
                self._fields[field] = text
            case Begin():
                try:
                    self._begin()
                except BadInput as bad:
                    self._faults = bad.faults
            case Delete(results_id):
                self.shell.ask(self._before_deleting(self._saved_results.load(results_id)))

    def look_again(self) -> None:
        self._kept = self._saved_results.newest_first()

    def _before_deleting(self, results: ClassResults) -> Doubt:
        texts = self.shell.texts

        def delete() -> None:
            self._saved_results.forget(results.id)
            self.look_again()

        question = texts("results.delete?", name=results.name, day=day_words(texts, results.day))
        return Doubt(question, texts("results.delete.loss", count=len(results.hand_ins)), delete)

    def _begin(self) -> None:
        results = ClassResults(" ".join(self._fields["class"].split())[:LONGEST_CLASS], self._fields["day"])
        if not (results.name and DAY.fullmatch(results.day)):
            raise refusal("results.class-and-day")
        if not self._saved_results.has(results.id):
            self._saved_results.keep(results)
        self.shell.go(link("results", id=results.id, view="take-in"))

    def draw(self) -> h.Node:
        texts, fields = self.shell.texts, self._fields
        classes = sorted({results.name for results in self._kept}, key=str.casefold)
        return page(
            texts,
            "classes",
            texts("results.title"),
            h.div(".halves")[
                h.section(".box")[
                    h.h2[texts("results.begin")],
                    h.label[
                        h.b[texts("results.class")],
                        h.input(
                            "#class",
                            data_input=Fill("class"),
                            value=fields["class"],
                            placeholder="9B",
                            maxlength=LONGEST_CLASS,
                            autocomplete="off",
                        ),
                    ],
                    h.div(".known")[[button(name, Fill("class", name), "light") for name in classes]],
                    h.label[
                        h.b[texts("results.date")],
                        h.input("#day", type="date", data_input=Fill("day"), value=fields["day"]),
                    ],
                    [h.p(".fault", role="alert")[texts.fault(fault)] for fault in self._faults],
                    button(texts("results.view.take-in"), Begin(), "primary", "qr", key="Enter"),
                ],
                h.section(".box")[
                    h.h2[texts("results.kept")],
                    h.ul[[*map(self._row, self._kept)]] if self._kept else h.p[texts("results.none-kept")],
                    h.small[texts("results.only-here")],
                ],
            ],
            above="teacher",
        )

    def _row(self, results: ClassResults) -> h.Element:
        texts = self.shell.texts
        tables = texts("results.tables", count=len(results.hand_ins))
        actions = [
            button(texts("matches.forget"), Delete(results.id), "plain"),
            button(texts("results.open"), going("results", id=results.id), "light"),
        ]
        return h.li[
            h.span[h.b[results.name], h.small[f"{day_words(texts, results.day)} · {tables}"]], actions
        ]
