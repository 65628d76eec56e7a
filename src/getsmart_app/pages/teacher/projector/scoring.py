"""Taking a tournament's hand-ins in. It names teams only, since the class is looking on."""

from dataclasses import replace

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Scanned, UseCamera, Write
from getsmart_app.pages.teacher.projector.matches import WithMatches
from getsmart_app.pages.teacher.results.class_pages import new_ids
from getsmart_app.pages.teacher.results.filing import file_all, read_pasted
from getsmart_app.pages.teacher.results.take_in import Take
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.qr import camera
from getsmart_core.classroom.classes import SchoolClass
from getsmart_core.classroom.hand_ins import HandIn
from getsmart_core.classroom.projector.tournament import Entry
from getsmart_core.faults import Fault, refusal


class Scoring(WithMatches):
    _camera, _pasted = "off", ""
    _taken: tuple[Entry, ...] = ()
    _known = False
    _turn = 0
    """It gives each piece of news a new element, so that the same words twice are noticed."""

    def act(self, action: Action) -> None:
        match action:
            case UseCamera(state):
                self._camera = state
            case Scanned(text):
                self._take(text)
            case Write(text):
                self._pasted = text
            case Take():
                self._take(self._pasted)
                self._pasted = self._pasted if self.faults else ""
            case _:
                super().act(action)

    def _take(self, text: str) -> None:
        self.look_again()
        self.faults, self._taken, self._turn = [], (), self._turn + 1
        with self.noting_faults():
            whole, faults = read_pasted(text)
            if not (whole or faults):
                raise refusal("results.none-found")
            ours = [each for each in whole if self.tournament.round_of(each) is not None]
            self._count(ours)
            self.faults = [*faults, Fault("tournament.other-lesson")] if len(ours) < len(whole) else faults

    def _count(self, hand_ins: list[HandIn]) -> None:
        before = self.tournament.entries
        self.count(hand_ins)
        self._known = self.tournament.entries == before
        self._taken = self.tournament.counting_for([each.table for each in hand_ins])
        if hand_ins:
            file_all(self.shell.store, hand_ins, self.school_class or self._stand_in())

    def _stand_in(self) -> SchoolClass:
        """Results are kept by class, so a tournament that has none is given one, with no list."""
        classes, name = SavedClasses(self.shell.store), self.texts("tournament.title")
        found = classes.namesake(name)
        if found is None:
            classes.keep(
                found := SchoolClass(next(new_ids(self.shell)), name, changed=self.shell.device.date())
            )
        self.change(lambda now: replace(now, class_id=found.id))
        self.school_class = found
        return found

    def draw(self) -> h.Node:
        texts, unplaced = self.texts, sum(each.team < 0 for each in self._taken)
        chime = "wrong" if self.faults or unplaced else "known" if self._known else "new"
        other_rounds = {each.round for each in self._taken} - {self.tournament.round}
        told = "tournament.known" if self._known else "tournament.taken"
        news = [
            bool(self._taken)
            and h.p[texts(told, count=len(self._taken), right=sum(e.right for e in self._taken))],
            [h.p[texts("tournament.other-round", number=number + 1)] for number in sorted(other_rounds)],
            unplaced > 0 and h.p(".fault")[texts("tournament.unplaced", count=unplaced)],
            [h.p(".fault")[texts.fault(fault)] for fault in self.faults],
        ]
        taking = h.aside(".taking")[
            camera(texts, self._camera),
            h.div(role="status")[
                h.div(f"#news-{self._turn}", data_chime=self._turn > 0 and chime)[
                    news if self._turn else h.p[texts("tournament.scan-or-tap")]
                ]
            ],
            h.textarea(
                "#pasted",
                data_input=Write(),
                aria_label=texts("results.by-text"),
                placeholder=texts("tournament.paste"),
                spellcheck="false",
            )[self._pasted],
            bool(self._pasted.strip()) and button(texts("results.take"), Take(), "light", "tick"),
        ]
        return self.projected("results", h.div(".floor")[self.matches(), taking], self.goal())
