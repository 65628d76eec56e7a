"""Equations and inequalities as cards, and whether a deck is one of those."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache

from getsmart_core.algebra.exact.solutions import fit_line
from getsmart_core.algebra.notation.relations import EQUALS, Relation, Statement, alternatives
from getsmart_core.algebra.notation.tree import has_letters
from getsmart_core.cards.card import Show
from getsmart_core.cards.kinds.equation.card import EquationCard, InequalityCard
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.decks.reading.cells import shortened
from getsmart_core.decks.reading.faces import Said, read_faces, shown_as, spoilt
from getsmart_core.decks.reading.kinds import FUNCTIONS
from getsmart_core.decks.reading.titles import FUNCTION, has_words
from getsmart_core.decks.reading.worksheets import apart
from getsmart_core.faults import BadInput, Fault, refusal
from getsmart_core.spreadsheets import TEXT_MARK

_INEQUALITY = re.compile(r"[<>≤≥≦≧⩽⩾]|\\[lg](?:eq|e(?!ft)|t)")
_ARROW_FOR_SIGN = re.compile(r"[^=<>≤≥]+=>[^=<>≤≥]+")


class _Reading(Enum):
    BARE = auto()
    IDENTITY = auto()
    FUNCTION = auto()
    EITHER = auto()
    """y = 3 is a line and an equation."""
    TO_SOLVE = auto()


def are_to_be_solved(cells: Iterable[tuple[str, Show]], stored: bool) -> bool:
    """Most cells decide. With none that can only be an equation or an inequality, the deck is not."""
    votes = Counter(_reading(cell, show, stored) for cell, show in cells)
    sure, possible = votes[_Reading.TO_SOLVE], votes[_Reading.TO_SOLVE] + votes[_Reading.EITHER]
    most = sure > votes[_Reading.FUNCTION] and possible > votes[_Reading.IDENTITY]
    return most and possible >= votes[_Reading.BARE]


def are_lines(cells: Iterable[tuple[str, Show]], stored: bool) -> bool:
    """Whether most can only be functions, which a file may well call equations."""
    readings = [_reading(cell, show, stored) for cell, show in cells]
    return 2 * readings.count(_Reading.FUNCTION) > len(readings)


def could_be_solved(cards: Sequence[tuple[Said, Show]]) -> bool:
    """Whether all are level lines, such as 2y = 6, which are as likely equations in y."""
    return all(
        said.kind is FunctionCard and _reading(said.text, show, stored=False) is _Reading.EITHER
        for said, show in cards
    )


def to_solve(cell: str, show: Show, *, stored: bool, settled: bool) -> Said:
    """A cell of such a deck. Only where its kind is `settled` is an identity an equation. Raises BadInput."""
    reading = _reading(cell, Show.FORMULA, stored)
    if reading is _Reading.BARE:
        raise refusal("deck.nothing-to-solve", cell=shortened(cell.removeprefix(TEXT_MARK)))
    if reading is _Reading.FUNCTION:
        raise refusal("deck.function-among-equations", cell=shortened(cell.removeprefix(TEXT_MARK)))
    found = _relation(cell)
    if isinstance(found, Fault):
        raise BadInput(found)
    if reading is _Reading.IDENTITY and not settled:
        raise refusal("deck.identity-among-equations", cell=shortened(found.text))
    return shown_as(found, show)


def not_to_solve(cell: str, show: Show, *, stored: bool) -> list[Said]:
    """A cell of any other deck. Raises BadInput."""
    if _INEQUALITY.search(cell) and (found := _relation(cell)):
        raise BadInput(
            found
            if isinstance(found, Fault)
            else Fault("deck.odd-inequality", {"cell": shortened(found.text)})
        )
    return read_faces(cell, show, stored=stored)


def _reading(cell: str, show: Show, stored: bool) -> _Reading | None:
    try:
        first, *more = read_faces(cell, show, stored=stored)
    except BadInput:
        return _Reading.TO_SOLVE if isinstance(_relation(cell), Said) else None
    if first.kind in FUNCTIONS:
        either = show is Show.FORMULA and isinstance(_relation(cell), Said)
        return _Reading.EITHER if either else _Reading.FUNCTION
    return _Reading.IDENTITY if more else _Reading.BARE


@lru_cache(maxsize=512)
def _relation(cell: str) -> Said | Fault:
    text = cell.removeprefix(TEXT_MARK).strip()
    if fault := spoilt(text):
        return fault
    if function := FUNCTION.search(text):
        return Fault("deck.no-such-function", {"cell": shortened(text), "name": function[1]})
    if len(both := apart(text)) > 1:
        return Fault("deck.answer-beside", {"cell": shortened(text), "answer": shortened(both[1])})
    if _ARROW_FOR_SIGN.fullmatch(text):
        return Fault("deck.arrow", {"cell": shortened(text)})
    try:
        line = fit_line(text)
    except BadInput as bad:
        return Fault("deck.words", {"cell": shortened(text)}) if has_words(text) else bad.faults[0]
    if not (isinstance(line, Statement) and has_letters(line)):
        return Fault("deck.nothing-to-solve", {"cell": shortened(text)})
    parts = alternatives(line)
    if all(isinstance(part, Relation) and part.sign == EQUALS for part in parts):
        return Said(EquationCard, text)
    if isinstance(line, Relation):
        return Said(InequalityCard, text)
    return Fault("deck.one-inequality", {"cell": shortened(text)})
