"""The words of a deck: what its text cards say, and the units of its axes. They are never read as maths."""

import unicodedata
from collections.abc import Mapping, Sequence

from getsmart_core.cards.card import Show
from getsmart_core.decks.reading.cells import in_row, shortened
from getsmart_core.decks.reading.doubts import has_unit
from getsmart_core.decks.reading.titles import has_words
from getsmart_core.decks.reading.words import SHOWS, WORD_HEADINGS, word
from getsmart_core.faults import Fault, refusal

LONGEST_TEXT, LONGEST_UNIT = 100, 6


def word_columns(headings: Sequence[str], stored: bool) -> dict[int, str]:
    """By place. In a stored text they count only as the editor writes them."""
    found: dict[int, str] = {}
    for place, cell in enumerate(headings):
        name = WORD_HEADINGS.get(word(cell))
        if name and not stored and name in found.values():
            raise refusal("deck.heading-twice", heading=cell)
        if name and (cell == name or not stored):
            found[place] = name
    return found


def with_shows(columns: dict[str, str], row: int) -> Fault | None:
    """A row with a text and no face is made a text card. One that has another face gets a note."""
    if "text" not in columns:
        return None
    show = SHOWS.get(word(columns.setdefault("show", Show.TEXT.value)), Show.TEXT)
    return None if show is Show.TEXT else in_row(row, Fault("deck.text-unused"))


def reads_as_words(cell: str) -> bool:
    return has_words(cell) or has_unit(cell)


def prose_in(columns: Mapping[str, str]) -> str:
    """Of a text card's row. Raises BadInput."""
    text = unicodedata.normalize("NFC", columns.get("text", ""))
    if not text:
        raise refusal("deck.no-text")
    if len(text) > LONGEST_TEXT:
        raise refusal("deck.long-text", length=len(text), limit=LONGEST_TEXT)
    return text


def units_in(cell: str) -> str:
    """As a card keeps them. Raises BadInput."""
    units = [unit.strip() for unit in cell.replace(";", ",").split(",")]
    if cell and not (len(units) == 2 and all(0 < len(unit) <= LONGEST_UNIT for unit in units)):
        raise refusal("deck.unknown-units", cell=shortened(cell), limit=LONGEST_UNIT)
    return ", ".join(units)
