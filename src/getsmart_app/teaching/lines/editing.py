r"""The line that is being typed: notation without spaces, and a caret that counts its pieces.

A fraction, an exponent and a root have boxes. A sign that is typed at the end of one steps out of it, so
that a line which is typed as it is written on one row means what it says.

>>> draft = Draft()
>>> for key in "(x+1)/2-x^2=3":
...     draft = edited(draft, key)
>>> print(draft.text)
\frac{x+1}{2}−x^{2}=3
"""

import re
from collections.abc import Sequence

from getsmart_app.actions.table import Draft, Way
from getsmart_core.algebra.notation.parser import LONGEST

FRACTION, BAR, POWER, ROOT, END = "\\frac{", "}{", "^{", "√{", "}"
ROOTS = (ROOT, "∛{", "∜{")
OPENERS = (FRACTION, POWER, *ROOTS)
BLANK = "☐"
NO_SOLUTION = "L=∅"
WHOLE_LINES = (NO_SOLUTION, "L=ℝ")
RELATIONS, OR = (*"=<>≤≥",), "∨"
OPERATIONS = (*"+−±·:",)
LEFT, RIGHT, ERASE, MIXED = "ArrowLeft", "ArrowRight", "Backspace", "_"
# Before a number, as a key: the caret goes there.
AT = "#"
DEEPEST = 3
_PIECE = re.compile(r"\\frac\{|\}\{|[√∛∜^]\{|L=[∅ℝ]|[-0-9a-zπ,%()|}+−±·:=<>≤≥∨☐]")
_SIGNS = {"-": "−", "*": "·"}
_OR_EQUAL = {"<": "≤", ">": "≥"}
_BOXES = {"/": FRACTION, MIXED: FRACTION, "^": POWER, "√": ROOT}


def pieces(text: str) -> list[str]:
    """None of a text that no keys could have made, such as one from a record that was written by hand."""
    found, awaited = _PIECE.findall(text), list[str]()
    for piece in found:
        if piece in OPENERS:
            awaited += [END, BAR] if piece == FRACTION else [END]
        elif piece in (BAR, END) and (not awaited or awaited.pop() != piece):
            return []
    return found if not awaited and "".join(found) == text else []


def to_mend(text: str) -> Draft:
    """With the caret in its blank, or at its end."""
    line = pieces(text)
    return Draft(("".join(line),), line.index(BLANK) if BLANK in line else len(line), way=Way.LINES)


def at_the_fault(refused: str, offer: str, side: str | None) -> Draft:
    """With the caret after what was put in the offer's blank, or after the side that is marked."""
    draft, line, offered = to_mend(refused), pieces(refused), pieces(offer)
    head, blank, tail = offer.partition(BLANK)
    if blank and refused.startswith(head) and refused[len(head) :].endswith(tail):
        return draft._replace(active=max(0, len(line) - offered[::-1].index(BLANK)))
    signs = [place for place, piece in enumerate(line) if piece in RELATIONS]
    return draft._replace(active=signs[0]) if side == "left" and signs else draft


def edited(draft: Draft, key: str) -> Draft:
    """After one key. One that would make the line too long or too deep does nothing."""
    line = _Line(pieces(draft.text), draft.active)
    line.press(_SIGNS.get(key, key))
    text = "".join(line.pieces)
    fits = len(text) <= LONGEST and pieces(text) == line.pieces
    if not fits or _depth(line.pieces) > max(DEEPEST, _depth(pieces(draft.text))):
        return draft
    return Draft((text,), line.caret, way=draft.way or Way.LINES)


def _depth(line: Sequence[str]) -> int:
    depth = deepest = 0
    for piece in line:
        depth += (piece in OPENERS) - (piece == END)
        deepest = max(deepest, depth)
    return deepest


class _Line:
    def __init__(self, line: list[str], caret: int) -> None:
        self.pieces, self.caret = line, max(0, min(caret, len(line)))

    def at(self, place: int) -> str:
        return self.pieces[place] if 0 <= place < len(self.pieces) else ""

    def press(self, key: str) -> None:
        if key in (LEFT, RIGHT) or (key.startswith(AT) and key[1:].isdecimal()):
            place = int(key[1:]) if key[0] == AT else self.caret + (1 if key == RIGHT else -1)
            self.caret = max(0, min(place, len(self.pieces)))
        elif key == ERASE:
            self.erase()
        elif key in WHOLE_LINES:
            self.pieces, self.caret = [key], 1
        elif key == "=" and self.at(self.caret - 1) in _OR_EQUAL:
            self.pieces[self.caret - 1] = _OR_EQUAL[self.at(self.caret - 1)]
        elif self.is_idle(key):
            return
        elif key in _BOXES or (len(key) == 1 and _PIECE.fullmatch(key)):
            self.make_room(key)
            self.step_out(key)
            self.write(key)

    def is_idle(self, key: str) -> bool:
        """The sheet has the = that begins a line, and a mixed number has its whole number first."""
        return (key == "=" and not self.pieces) or (key == MIXED and not self.at(self.caret - 1).isdigit())

    def make_room(self, key: str) -> None:
        """On a keyboard a mixed number is begun with a space, which may turn out to be only a space."""
        empty = self.pieces[self.caret - 1 : self.caret + 2] == [FRACTION, BAR, END]
        if empty and self.at(self.caret - 2).isdigit() and not key.isdigit():
            self.erase()
        if self.at(0) in WHOLE_LINES:
            self.pieces, self.caret = [], 0
        self.caret -= self.at(self.caret - 1) == BLANK
        if self.at(self.caret) == BLANK:
            del self.pieces[self.caret]

    def start_of_box(self, place: int) -> int:
        """The place of the opener or the bar before it; −1 outside every box."""
        depth = 0
        for earlier in range(place - 1, -1, -1):
            piece = self.pieces[earlier]
            if not depth and piece in (*OPENERS, BAR):
                return earlier
            depth += (piece == END) - (piece in OPENERS)
        return -1

    def opener(self, place: int) -> int:
        start = self.start_of_box(place)
        return self.start_of_box(start) if self.at(start) == BAR else start

    def step_out(self, key: str) -> None:
        if key in (*RELATIONS, OR):
            while self.start_of_box(self.caret) >= 0:
                self.caret += 1
        while self.at(self.caret) == END and self.leaves(key):
            self.caret += 1

    def leaves(self, key: str) -> bool:
        """Whether the key belongs after the box that the caret is at the end of."""
        start = self.start_of_box(self.caret)
        box = self.pieces[start + 1 : self.caret]
        if not box or box[-1] in OPERATIONS or box.count("(") > box.count(")"):
            return False
        if self.at(start) == BAR and key == "·":
            # A fraction is being expanded.
            return key not in self.pieces[self.opener(self.caret) : start]
        return key in (*OPERATIONS, ")", "/", "%") or (
            self.at(start) == POWER and key in "(√" + key * key.isalpha()
        )

    def write(self, key: str) -> None:
        if key == "/" and self.at(self.caret) == BAR:
            self.caret += 1
        elif key == "/":
            self.fraction()
        elif key in _BOXES:
            self.put(_BOXES[key], *[BAR] * (key == MIXED), END)
        elif key == ")" and self.fills_box():
            # A box groups as the brackets would.
            del self.pieces[self.start_of_box(self.caret) + 1]
        else:
            self.put(key)

    def put(self, *new: str) -> None:
        self.pieces[self.caret : self.caret] = new
        self.caret += 1

    def fills_box(self) -> bool:
        start = self.start_of_box(self.caret)
        return self.at(self.caret) == END and self.bracket(self.caret) == start + 1

    def bracket(self, place: int) -> int | None:
        """The one in the same box that a closing bracket at this place would close."""
        depth, start = 0, self.start_of_box(place)
        while (place := place - 1) > start:
            piece = self.pieces[place]
            if piece == "(" and not depth:
                return place
            depth += (piece == ")") - (piece == "(")
            place = self.opener(place) if piece == END else place
        return None

    def fraction(self) -> None:
        """The factors that stand side by side before the caret go above the bar."""
        start = self.caret
        while (piece := self.at(start - 1)) not in ("", "(", OR, BAR, *OPENERS, *OPERATIONS, *RELATIONS):
            bracket = self.bracket(start - 1) if piece == ")" else None
            start = self.opener(start - 1) if piece == END else start - 1 if bracket is None else bracket
        above = self.pieces[start : self.caret]
        if above[-1:] == [")"] and self.bracket(self.caret - 1) == start:
            above = above[1:-1]
        self.pieces[start : self.caret] = [FRACTION, *above, BAR, END]
        self.caret = start + 1 + len(above) + bool(above)

    def erase(self) -> None:
        """A box goes only once it is empty, and a fraction then leaves what stood above its bar."""
        while self.at(self.caret - 1) == END:
            self.caret -= 1
        last, rest = self.at(self.caret - 1), self.pieces[self.caret : self.caret + 2]
        if last == BAR and rest[0] == END:
            opener = self.opener(self.caret)
            del self.pieces[self.caret - 1 : self.caret + 1], self.pieces[opener]
            self.caret -= 2
        elif last:
            self.caret -= 1
            closers = [BAR, END] if last == FRACTION else [END] if last in (*OPENERS, BAR) else []
            if rest[: len(closers)] == closers:
                del self.pieces[self.caret : self.caret + 1 + len(closers)]
