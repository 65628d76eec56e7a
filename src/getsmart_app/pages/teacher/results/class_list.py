"""A class's pupils: pasting the list, and the names that the teacher has been asked about."""

from dataclasses import replace
from typing import NamedTuple

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Fold
from getsmart_app.actions.pages import Write
from getsmart_app.pages.teacher.results.class_pages import NameIs, OfClass, as_listed, new_ids, told
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.icons import icon
from getsmart_core.classroom.classes import NOBODY, Member, SchoolClass
from getsmart_core.classroom.term.pasted_names import Listed, read_names
from getsmart_core.classroom.term.roll import ONCE, spelling, with_listed


class AddPupils(Action):
    pass


class ListSigned(Action):
    """Makes the list of the names in the hand-ins."""


class TakeBackList(Action):
    pass


class LastNameFirst(Action):
    """Reads what was just added again."""


class Added(NamedTuple):
    before: SchoolClass
    after: SchoolClass
    pasted: str
    turned: list[Listed]
    """The same with the last names first, if that makes a difference."""


class ClassList(OfClass):
    _pasted = ""
    _added: Added | None = None

    def act(self, action: Action) -> None:
        self.faults = ()
        with self.noting_faults():
            match action:
                case Write(text):
                    self._pasted = text
                case AddPupils():
                    listed, turned = (read_names(self._pasted, last_first=each) for each in (False, True))
                    self._add(self.fresh(), listed, self._pasted, turned if turned != listed else [])
                case ListSigned():
                    self._add(self.fresh(), self._signed, "", [])
                case TakeBackList() | LastNameFirst():
                    now = self.fresh().changed
                    if added := self._just_added:
                        before = replace(added.before, changed=now)
                        if action == LastNameFirst() and added.turned:
                            self._add(before, added.turned, added.pasted, [])
                        else:
                            self.keep(before)
                            self._pasted, self._added = added.pasted, None
                case _:
                    super().act(action)

    def _add(self, before: SchoolClass, listed: list[Listed], pasted: str, turned: list[Listed]) -> None:
        self.keep(with_listed(before, listed, new_ids(self.shell)))
        self._pasted, self._added = "", Added(before, self.school_class, pasted, turned)

    @property
    def _just_added(self) -> Added | None:
        """Once anything else has changed, taking it back would lose that too."""
        return self._added if self._added and self._added.after == self.school_class else None

    def _news(self) -> h.Node:
        texts, added = self.texts, self._just_added
        count = len(added.after.pupils) - len(added.before.pupils) if added else 0
        return h.div(".just-added")[
            h.p(role="status")[added and texts("list.added", count=count)],
            added and button(texts("names.undo"), TakeBackList(), "plain"),
            bool(added and added.turned) and button(texts("list.last-first"), LastNameFirst(), "plain"),
        ]

    @property
    def _signed(self) -> list[Listed]:
        spelled = {spelling(label): label for label in reversed(self.term.labels)}
        return sorted(as_listed(label) for typed, label in spelled.items() if typed)

    def draw(self) -> h.Node:
        texts, pupils = self.texts, self.school_class.pupils
        signed = 0 if pupils else len(self._signed)
        adding = h.section(".box")[
            h.h2[h.label(for_="names")[texts("list.add" if pupils else "list.paste")]],
            h.textarea("#names", data_input=Write(), placeholder=texts("list.how"), spellcheck="false")[
                self._pasted
            ],
            self.alerts(self.faults),
            self._news(),
            button(texts("list.take"), AddPupils() if self._pasted.strip() else None, "primary", "people"),
            signed > 0 and button(texts("list.from-hand-ins", count=signed), ListSigned(), "light"),
            h.small[texts("list.stays-here")],
        ]
        if not pupils:
            return self.with_tabs("pupils", adding)
        listing = h.section(".box")[
            h.div(".lead")[
                h.h2[texts("overview.pupils", count=len(pupils))], h.small[texts("pupils.not-for-projecting")]
            ],
            h.ol(".choices-of.roll")[[*map(self._row, pupils)]],
            button(
                texts("list.print-all"), going("pupil", **{"class": self.school_class.id}), "light", "printer"
            ),
        ]
        return self.with_tabs(
            "pupils",
            self.questions(),
            h.div(".halves.wider")[listing, h.div(".stack")[adding, self._answers()]],
        )

    def _row(self, member: Member) -> h.Element:
        texts, (lessons, count), held = self.texts, self.term.totals[member.id], len(self.term.runs)
        facts = [
            held > 0 and texts("list.lessons", lessons=lessons, count=held),
            count.asked > 0 and texts("overview.right", right=count.right, asked=count.asked),
        ]
        name = member.name or texts("list.number", number=member.number)
        return h.li[
            h.button(data_do=going("pupil", **{"class": self.school_class.id}, id=member.id))[
                h.i[member.number],
                h.span[h.b[name], h.small[told(facts)]],
                icon("forward"),
            ]
        ]

    def _answers(self) -> h.Node:
        """One that holds for a single hand-in is changed there."""
        texts, called = self.texts, {**self.school_class.called(), NOBODY: self.texts("names.nobody")}
        typed = {spelling(label): label for label in self.term.labels}
        rows = [
            h.li[
                h.span[texts("names.is", name=typed.get(asked, asked), who=called.get(id, ""))],
                button(texts("names.undo"), NameIs(asked), "plain"),
            ]
            for asked, id in reversed([*self.school_class.answers.items()])
            if not asked.startswith(ONCE)
        ]
        shown = "answers" in self.shell.unfolded
        return (
            bool(rows)
            and h.section(".box.answers")[
                h.button(".fold", data_do=Fold("answers"), aria_expanded=str(shown).lower())[
                    h.b[texts("names.answered", count=len(rows))], icon("down")
                ],
                shown and h.ul[rows],
            ]
        )
