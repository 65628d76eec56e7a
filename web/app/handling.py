"""The state of the interface that no record keeps: what is half typed, picked or enlarged."""

from dataclasses import dataclass, field
from typing import NamedTuple

from app.parts.keypad import typed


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
    typist: int = 0
    """The seat that a real keyboard types for."""

    def act(self, verb: str, first: str, rest: str) -> None:
        match verb:
            case "type":
                self.typist = seat = int(first)
                self.drafts[seat] = typed(self.drafts.get(seat, ""), rest)
            case "draft":
                self.typist = seat = int(first)
                self.drafts[seat] = rest
            case "mark":
                self.marks[first] = rest
            case "enlarge":
                code, x, y = rest.split()
                self.lenses[first == "far"] = Lens(code, int(x), int(y))
            case "shrink":
                self.lenses.pop(first == "far", None)
