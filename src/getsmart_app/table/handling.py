"""The state of the interface that no record keeps: what is half typed, picked, enlarged or scribbled on."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from getsmart_app.table.pad import Pad
from getsmart_app.widgets.keypad import typed


class Lens(NamedTuple):
    """An enlarged card, and where on the screen it was tapped."""

    code: str
    x: int
    y: int


@dataclass
class Handling:
    drafts: dict[int, str] = field(default_factory=dict)
    """The move that each seat is putting together. It is dropped when the seat moves, or has no moves."""
    marks: dict[str, str] = field(default_factory=dict)
    """Whatever else a table wants to keep, such as the page of a hand."""
    lenses: dict[bool, Lens] = field(default_factory=dict)
    """One for each side of the tablet; True is the far one."""
    pads: dict[str, Pad] = field(default_factory=dict)
    """By their owners: the seats that write on one, or "" for everyone's."""
    typist: int = 0
    """The seat that a real keyboard types for."""
    keyed: bool = False
    """Whether a real keyboard is in use. From then on, a tap on a keypad does not take it from its side."""
    facing: bool = False
    """Whether the table was last drawn with the odd seats on the far side."""

    def __copy__(self) -> "Handling":
        return replace(
            self, drafts={**self.drafts}, marks={**self.marks}, lenses={**self.lenses}, pads={**self.pads}
        )

    def act(self, verb: str, first: str, rest: str) -> None:
        match verb:
            case "type":
                key, _, start = rest.partition(" ")
                self._draft(int(first), typed(self.drafts.get(int(first)) or start, key))
            case "draft":
                self._draft(int(first), rest)
            case "typist":
                self.typist = int(first)
                if rest:
                    self.drafts[self.typist] = rest
            case "keyed":
                self.keyed = True
            case "mark":
                self.marks[first] = rest
            case "enlarge":
                code, x, y = rest.split()
                self.lenses[first == "far"] = Lens(code, int(x), int(y))
            case "shrink":
                self.lenses.pop(first == "far", None)
            case "pad":
                self.pads[first] = Pad.read(rest)
            case "no-pad":
                self.pads.pop(first, None)

    def _draft(self, seat: int, draft: str) -> None:
        self.drafts[seat] = draft
        if not self.keyed:
            self.typist = seat

    def clear_away(self) -> None:
        self.lenses, self.pads = {}, {}

    def moved(self, seat: int) -> None:
        """A move clears away what its player had lying over the table. Side by side, all share one lens."""
        self.drafts.pop(seat, None)
        self.lenses.pop(self.facing and seat % 2 == 1, None)
        self.pads = {owners: pad for owners, pad in self.pads.items() if owners and str(seat) not in owners}
