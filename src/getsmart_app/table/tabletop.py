"""The state of the interface that no record keeps: what is half typed, picked, enlarged or scribbled on."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from getsmart_app.actions import Action
from getsmart_app.actions.table import (
    NOTHING_YET,
    Draft,
    Enlarge,
    Half,
    Keyed,
    Mark,
    SetDraft,
    Shrink,
    Type,
    TypeLine,
    Typist,
    Way,
)
from getsmart_app.table.pad import ClosePad, Pad
from getsmart_app.widgets.keypad import typed
from getsmart_core.later import later

with later():
    from getsmart_app.teaching.lines.editing import edited

_ASIDE = " aside"


@dataclass
class Tabletop:
    drafts: dict[int, Draft] = field(default_factory=dict)
    """A seat's is dropped when it moves, or has no moves."""
    aside: dict[int, Draft] = field(default_factory=dict)
    """A number that waits while a seat's lines are open, or a line while they are closed."""
    marks: dict[tuple[type[Mark], int], Mark] = field(default_factory=dict)
    """Whatever else a table wants to keep, such as the page of a hand."""
    lenses: dict[Half, Enlarge] = field(default_factory=dict)
    pads: dict[str, Pad] = field(default_factory=dict)
    """By their owners: the seats that write on one, or "" for everyone's."""
    typist: int = 0
    """The seat that a real keyboard types for."""
    keyed: bool = False
    """Whether a real keyboard is in use. From then on, a tap on a keypad does not take it from its side."""
    facing: bool = False
    """Whether the odd seats sit on the far side."""

    def __copy__(self) -> "Tabletop":
        return replace(
            self,
            drafts={**self.drafts},
            aside={**self.aside},
            marks={**self.marks},
            lenses={**self.lenses},
            pads={**self.pads},
        )

    def draft(self, seat: int) -> Draft:
        return self.drafts.get(seat, NOTHING_YET)

    def act(self, action: Action) -> None:
        match action:
            case Type(seat, key, start):
                self._type(seat, typed(self.drafts.get(seat, start), key))
            case TypeLine(seat, key, start):
                draft = self.draft(seat)
                self._type(
                    seat, edited(draft if draft.way in (Way.LINES, Way.TOLD, start.way) else start, key)
                )
            case SetDraft(seat, Draft(way=Way.OPENED | Way.AT_ONCE) as draft) if not draft.text:
                self._type(seat, self._exchanged(seat, draft))
            case SetDraft(seat, draft):
                self._type(seat, draft)
            case Typist(seat, draft):
                self.typist = seat
                self.drafts |= {seat: draft} if draft else {}
            case Keyed():
                self.keyed = True
            case Mark():
                self.marks[type(action), action.place] = action
            case Enlarge(half):
                self.lenses[half] = action
            case Shrink(half):
                self.lenses.pop(half, None)
            case Pad(owners):
                self.pads[owners] = action
            case ClosePad(owners):
                self.pads.pop(owners, None)

    def _exchanged(self, seat: int, blank: Draft) -> Draft:
        """As the lines open or close: what was left there comes back, and what stands here is put aside."""
        here, left = self.draft(seat), self.aside.pop(seat, blank)
        if here.text:
            self.aside[seat] = here._replace(way=here.way or Way.AT_ONCE)
        return left if left.way.in_lines == blank.way.in_lines else blank

    def _type(self, seat: int, draft: Draft) -> None:
        self.drafts[seat] = draft
        if not self.keyed:
            self.typist = seat

    @property
    def half_lines(self) -> dict[str, str]:
        aside = {f"{seat}{_ASIDE}": str(draft) for seat, draft in self.aside.items()}
        return {str(seat): str(draft) for seat, draft in self.drafts.items() if draft.way} | aside

    def take_up(self, half_lines: Mapping[str, str]) -> None:
        """One that is damaged is only a line lost."""
        for seat, draft in half_lines.items():
            with suppress(ValueError):
                place = self.aside if seat.endswith(_ASIDE) else self.drafts
                place[int(seat.removesuffix(_ASIDE))] = Draft.read(draft)

    def clear_away(self) -> None:
        self.lenses, self.pads = {}, {}

    def moved(self, seat: int, *, same_card: bool = False) -> None:
        """A move clears away what its player had lying over the table. Side by side, all share one lens."""
        self.drafts.pop(seat, None)
        if not same_card:
            self.aside.pop(seat, None)
        self.lenses.pop(Half.of(seat, facing=self.facing), None)
        self.pads = {owners: pad for owners, pad in self.pads.items() if owners and str(seat) not in owners}
