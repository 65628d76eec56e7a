"""One class on one date: the overview, the pupils' rows, and taking hand-ins."""

from collections import Counter
from contextlib import suppress
from functools import partial

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Export, Remove, Scanned, UseCamera, Write
from getsmart_app.links import link
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Shell
from getsmart_app.pages.teacher.downloads import download_table
from getsmart_app.pages.teacher.results.views import (
    called,
    day_words,
    overview_screen,
    pupils_screen,
    spreadsheet_rows,
)
from getsmart_app.storage.results import Taken
from getsmart_app.widgets.controls import button, one_of
from getsmart_app.widgets.page import Doubt
from getsmart_app.widgets.qr import camera
from getsmart_core.classroom.hand_ins import HandIn, fingerprint, hand_ins_in
from getsmart_core.classroom.lessons import Lesson
from getsmart_core.classroom.overview import overview
from getsmart_core.faults import BadInput, Fault, refusal
from getsmart_text.wording import listed

VIEWS = ("overview", "pupils", "take-in")
LONGEST_PASTE = 2_000_000


class View(Action):
    view: str


class Take(Action):
    pass


class ClassPage(MenuPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        keys = shell.address.keys
        self._view = keys["view"] if keys.get("view") in VIEWS else VIEWS[0]
        self._read(keys["id"])
        self._camera, self._pasted = "off", ""
        self._untried = False
        """Whether there is pasted text that has not been looked through for hand-ins."""
        self._taken: Counter[Taken] = Counter()
        self._turn = 0
        """It gives each piece of news a new element, so that the same words twice are noticed."""

    def _read(self, results_id: str) -> None:
        self._results = self.shell.results.load(results_id)
        # Only the overview needs the cards, so the queue at the camera never waits for SymPy.
        wanted = self._decks_played if self._view == "overview" else set()
        decks = self.shell.results.decks(wanted)
        self._deck_lacking = len(decks) < len(wanted)
        self._overview = overview([*self._results.hand_ins.values()], decks)

    def look_again(self) -> None:
        self._read(self._results.id)

    def close(self) -> None:
        if self._untried:
            self._take_pasted()

    @property
    def _unsaved(self) -> bool:
        return self.shell.results.is_unsaved(self._results.id)

    @property
    def _decks_played(self) -> set[str]:
        return {part.deck for each in self._results.hand_ins.values() for part in each.parts if part.deck}

    def act(self, action: Action) -> None:
        results = self._results
        match action:
            case View() if self._untried:
                self._take_pasted()
                # The text stays where something was wrong with it, and that must be seen first.
                if not self._pasted:
                    self.act(action)
            case View(view):
                self.shell.go(link("results", id=results.id, view=view), replace=True)
            case UseCamera(state):
                self._camera = state
            case Write(text):
                self._pasted, self._untried = text, bool(text.strip())
            case Take() if self._pasted.strip():
                if self._take_pasted():
                    self.act(View("overview"))
            case Scanned(text):
                if self._take(text):
                    self.act(View("overview"))
            case Remove(table) if int(table) in results.hand_ins:
                self.shell.ask(self._before_removing(results.hand_ins[int(table)]))
            case Export(as_workbook):
                # A tab that has slept may have missed the news.
                self.look_again()
                name = "".join(letter if letter.isalnum() else "-" for letter in results.name)
                rows = spreadsheet_rows(self.texts, self._results)
                name = f"getsmart-{name}-{results.day}"
                download_table(self.shell.device, name, rows, as_workbook=as_workbook)

    def _take_pasted(self) -> bool:
        self._untried = False
        brought_deck = self._take(self._pasted)
        self._pasted = self._pasted if self.faults or self._unsaved else ""
        return brought_deck

    def _take(self, text: str) -> bool:
        """Says whether the text brought a deck that the overview lacked."""
        self._taken, self.faults, self._turn = Counter(), [], self._turn + 1
        with self.noting_faults():
            if len(text) > LONGEST_PASTE:
                raise refusal("results.too-long")
            found = [*hand_ins_in(text)]
            # Read anew, since another tab may have taken some.
            results = self.shell.results.load(self._results.id)
            taken = results.take(each for each in found if isinstance(each, HandIn))
            if taken.keys() - {Taken.KNOWN} or self._unsaved:
                self.shell.results.keep(results)
            self._results, self._taken = results, taken
            causes = Counter(each.cause for each in found if isinstance(each, Fault))
            self.faults = [Fault(cause, {"count": count}) for cause, count in causes.items()]
            if self._took_deck(text):
                return True
            if not found:
                raise refusal("results.none-found")
        return False

    def _took_deck(self, text: str) -> bool:
        """A lesson's link brings its deck to a device other than the one that handed it out."""
        own = None
        with suppress(BadInput):
            own = None if self._taken else Lesson.found_in(text).own
        if own is None or fingerprint(own.text) not in self._decks_played:
            return False
        self.shell.results.keep_deck(own.text)
        return True

    def _before_removing(self, hand_in: HandIn) -> Doubt:
        texts, number = self.texts, [*self._results.hand_ins].index(hand_in.table) + 1
        who = listed(texts, (called(texts, pupil) for pupil in hand_in.pupils))
        question, loss = texts("results.remove?", number=number), texts("results.remove.loss", who=who)
        return Doubt(question, loss, partial(self._remove, hand_in.table))

    def _remove(self, table: int) -> None:
        results = self.shell.results.load(self._results.id)
        results.hand_ins.pop(table, None)
        self.shell.results.keep(results)
        self._results = results

    def draw(self) -> h.Node:
        texts, results = self.texts, self._results
        views = {view: texts(f"results.view.{view}") for view in VIEWS}
        return self.layout(
            f"{results.name} · {day_words(texts, results.day)}",
            h.nav[
                one_of(texts("results.title"), View, views, self._view), h.p[texts("results.self-reported")]
            ],
            self._content(),
            above="results",
            name="class-results",
        )

    def _content(self) -> h.Node:
        texts = self.texts
        if self._view == "take-in":
            return self._taking_in()
        if not self._results.hand_ins:
            way_on = button(texts("results.view.take-in"), View("take-in"), "primary", "qr")
            return h.section(".box.nothing")[h.p[texts("results.none-yet")], way_on]
        if self._view == "pupils":
            return pupils_screen(texts, self._results)
        lacking = self._deck_lacking and h.p(".fault")[texts("results.deck-lacking")]
        return [lacking, overview_screen(texts, self._overview)]

    def _taking_in(self) -> h.Node:
        texts, count = self.texts, len(self._results.hand_ins)
        # What is only in memory has not been taken in, however often it is shown.
        taken = {} if self._unsaved else self._taken
        news = [
            self._unsaved and h.p(".fault")[texts("results.not-kept")],
            [h.p(".taken")[texts(f"results.taken.{how}", count=times)] for how, times in taken.items()],
            [h.p(".fault")[texts.fault(fault)] for fault in self.faults],
        ]
        return [
            h.div(".tally", role="status")[
                h.h2[texts("results.handed-in", count=count)], h.div(f"#news-{self._turn}")[news]
            ],
            h.div(".halves")[
                h.section(".box")[
                    h.h2[texts("results.by-camera")],
                    camera(texts, self._camera),
                    h.small[texts("results.one-by-one")],
                ],
                h.section(".box")[
                    h.h2[h.label(for_="pasted")[texts("results.by-text")]],
                    h.textarea(
                        "#pasted",
                        data_input=Write(),
                        placeholder=texts("results.paste"),
                        spellcheck="false",
                    )[self._pasted],
                    button(
                        texts("results.take"), Take() if self._pasted.strip() else None, "primary", "tick"
                    ),
                ],
            ],
        ]
