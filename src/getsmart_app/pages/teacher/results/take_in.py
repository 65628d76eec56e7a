"""Taking hand-ins in: one code after another at the camera, or a whole page of them pasted."""

from collections import Counter
from contextlib import suppress

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose, Scanned, UseCamera, Write
from getsmart_app.links import link
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import day_at, day_words, span_words
from getsmart_app.pages.teacher.results.class_lessons import games_words
from getsmart_app.pages.teacher.results.class_pages import OfClass
from getsmart_app.pages.teacher.results.filing import Filing, file_all, read_pasted
from getsmart_app.pages.teacher.results.term import Filed, Run
from getsmart_app.storage.handed_out import keep_deck
from getsmart_app.storage.results import Taken
from getsmart_app.widgets.controls import button, choosing, going, one_of
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.qr import camera
from getsmart_core.classroom.hand_ins import fingerprint
from getsmart_core.classroom.lessons import Lesson
from getsmart_core.faults import BadInput, refusal

EVERY_DAY = "all"


class Take(Action):
    pass


class LookAtLesson(Action):
    pass


class FileHere(Action):
    """Moves those that just went to another class."""


class TakeIn(OfClass):
    def __init__(self, shell: Shell, class_id: str) -> None:
        super().__init__(shell, class_id)
        self._camera, self._pasted = "off", ""
        self._untried = False
        """Whether there is pasted text that has not been looked through for hand-ins."""
        self._filings: list[Filing] = []
        self._turn = 0
        """It gives each piece of news a new element, so that the same words twice are noticed."""
        asked, today = shell.address.keys.get("id"), day_at(shell.device.date())
        days = [
            each for each in self.term.filed if (each.results_id == asked if asked else each.day == today)
        ]
        self._lesson = (days[-1].results_id, days[-1].gist.code) if days else ("", "")
        """The one that the ticks are for: a day's id, and the code."""
        self._every_day = False

    def close(self) -> None:
        if self._untried:
            self._take_pasted()

    @property
    def _run(self) -> Run | None:
        return self.term.run_of(*self._lesson)

    @property
    def _days(self) -> list[Filed]:
        days = run.days if (run := self._run) else []
        return [each for each in days if self._every_day or each.results_id == self._lesson[0]]

    @property
    def _unsaved(self) -> bool:
        return any(self.results.is_unsaved(each.results.id) for each in self._filings)

    @property
    def _strays(self) -> list[Filing]:
        return [each for each in self._filings if each.results.class_id != self.school_class.id]

    def act(self, action: Action) -> None:
        match action:
            case LookAtLesson() if self._untried:
                self._take_pasted()
                # The text stays where something was wrong with it, and that must be seen first.
                if not self._pasted:
                    self.act(action)
            case LookAtLesson() if self._run:
                whole = {"days": "all"} if len(self._days) > 1 else {}
                self.shell.go(link("results", id=self._lesson[0], code=self._lesson[1].lower(), **whole))
            case UseCamera(state):
                self._camera = state
            case Choose("day", day):
                self._every_day = day == EVERY_DAY
                self._lesson = self._lesson if self._every_day else (day, self._lesson[1])
            case Write(text):
                self._pasted, self._untried = text, bool(text.strip())
            case Take() if self._pasted.strip():
                self._take_pasted()
            case Scanned(text):
                self._take(text)
                self._every_day = False
            case FileHere():
                self._file_here()
            case _:
                super().act(action)

    def _take_pasted(self) -> None:
        self._untried, self._every_day = False, True
        self._take(self._pasted)
        self._pasted = self._pasted if self.faults or self._unsaved else ""

    def _take(self, text: str) -> None:
        self._filings, self.faults, self._turn = [], [], self._turn + 1
        with self.noting_faults():
            hand_ins, faults = read_pasted(text)
            self._show(file_all(self.shell.store, hand_ins, self.classes.load(self.school_class.id)))
            self.faults = faults
            if not (hand_ins or faults or self._took_deck(text)):
                raise refusal("results.none-found")

    def _show(self, filings: list[Filing]) -> None:
        """The ticks follow the lesson that most of them are from."""
        self._filings = filings
        self.look_again()
        runs = [
            (each.results.id, each.hand_in.code)
            for each in filings
            if each.results.class_id == self.school_class.id
        ]
        self._lesson = Counter(runs).most_common(1)[0][0] if runs else self._lesson

    def _file_here(self) -> None:
        school_class, moved = self.fresh(), []
        for hand_in, _, results in self._strays:
            target = self.results.on_day(school_class.id, school_class.name, results.day)
            self.results.move([hand_in.table], target, self.shell.device.date())
            moved.append(Filing(hand_in, Taken.NEW, target))
        self._show(moved)

    def _took_deck(self, text: str) -> bool:
        """A lesson's link brings its deck to a device other than the one that handed it out."""
        with suppress(BadInput):
            if own := Lesson.found_in(text).own:
                for filed in reversed(self.term.filed):
                    if fingerprint(own.text) in filed.gist.decks:
                        keep_deck(self.shell.store, own.text)
                        self.shell.go(link("results", id=filed.results_id, code=filed.gist.code.lower()))
                        return True
        return False

    def draw(self) -> h.Node:
        texts, class_id = self.texts, self.school_class.id
        pasting = h.section(".box")[
            h.h2[h.label(for_="pasted")[texts("results.by-text")]],
            h.textarea("#pasted", data_input=Write(), placeholder=texts("results.paste"), spellcheck="false")[
                self._pasted
            ],
            button(texts("results.take"), Take() if self._pasted.strip() else None, "light", "tick"),
        ]
        filming = h.section(".box")[camera(texts, self._camera), h.small[texts("results.one-by-one")]]
        return self.layout(
            texts("take-in.title", name=self.school_class.name),
            self._tally(),
            h.div(".halves")[
                h.div(".stack")[filming, pasting],
                h.div(".stack")[self._ticks() if self.term.called else self._no_list(), self.questions()],
            ],
            above=link("class", id=class_id).removeprefix("#"),
            name="class-results",
        )

    def _tally(self) -> h.Element:
        """chime.js sounds each new `data-chime`."""
        texts, names = self.texts, self.classes.names()
        # What is only in memory has not been taken in, however often it is shown.
        taken = Counter[Taken]() if self._unsaved else Counter(each.taken for each in self._filings)
        strays = Counter(names.get(each.results.class_id, each.results.name) for each in self._strays)
        waiting = len(self.term.doubtful)
        news = [
            self._unsaved and h.p(".fault")[texts("results.not-kept")],
            [h.p(".taken")[texts(f"results.taken.{how}", count=times)] for how, times in taken.items()],
            [h.p(".heed")[texts("take-in.stray", count=times, name=name)] for name, times in strays.items()],
            bool(strays) and button(texts("take-in.here", name=self.school_class.name), FileHere(), "light"),
            waiting > 0 and h.p(".heed")[texts("names.waiting", count=waiting)],
            [h.p(".fault")[texts.fault(fault)] for fault in self.faults],
        ]
        chime = (
            "wrong" if self.faults or self._unsaved else "new" if taken.keys() - {Taken.KNOWN} else "known"
        )
        tables = sum(each.gist.tables for each in self._days)
        way_on = LookAtLesson() if tables or self._untried else None
        return h.div(".tally")[
            h.div(role="status")[
                h.h2[texts("results.handed-in", count=tables)],
                h.div(f"#news-{self._turn}", data_chime=self._turn > 0 and chime)[news],
            ],
            button(texts("take-in.overview"), way_on, "primary", "board"),
        ]

    def _ticks(self) -> h.Element:
        texts, called, days = self.texts, self.term.called, self._days
        present = {id for filed in days for id in filed.whose if id in called}
        tables = {each.hand_in.table for each in self._filings}
        just = {
            id
            for filed in days
            for id, each in zip(filed.whose, filed.signed, strict=True)
            if each.table in tables
        }
        rows = [
            h.li(class_={"in": id in present, "just": id in just})[
                h.i[id in present and icon("tick")],
                h.span[name],
                h.span(".unseen")[texts("take-in.in" if id in present else "take-in.out")],
            ]
            for id, name in called.items()
        ]
        every = run.days if (run := self._run) else []
        options = {EVERY_DAY: texts("results.every-day")} | {
            each.results_id: day_words(texts, each.day) for each in every
        }
        chosen = EVERY_DAY if self._every_day else self._lesson[0]
        lesson = (
            days
            and f"{games_words(texts, days[0].gist.code)} · {span_words(texts, days[0].day, days[-1].day)}"
        )
        return h.section(".box")[
            h.div(".lead")[
                h.h2[texts("results.present", present=len(present), all=len(called))], h.small[lesson or None]
            ],
            len(every) > 1 and one_of(texts("pupils.date"), choosing("day"), options, chosen),
            h.ul(".ticks")[rows],
            h.small[texts("pupils.not-for-projecting")],
        ]

    def _no_list(self) -> h.Element:
        to_list = going("class", id=self.school_class.id, view="pupils")
        return h.section(".box.nothing")[
            h.p[self.texts("take-in.no-list")], button(self.texts("list.paste"), to_list, "light", "people")
        ]
