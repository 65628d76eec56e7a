"""A deck while it is being written: rows that may be faulty, and all that is known of them without SymPy."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from getsmart_core.algebra.exact.equations import EQUALS
from getsmart_core.algebra.notation.spelling import unmistakable
from getsmart_core.cards.card import Show
from getsmart_core.cards.kinds.equation.card import EquationCard
from getsmart_core.decks.pasted_stories import without_stories
from getsmart_core.decks.reading.cells import shortened
from getsmart_core.decks.reading.columns import MOST_ROWS, Row, read_table
from getsmart_core.decks.reading.faces import respelled
from getsmart_core.decks.reading.files import Entry, check_length, read_rows
from getsmart_core.decks.reading.kinds import KIND_WORDS
from getsmart_core.decks.reading.prose import reads_as_words
from getsmart_core.decks.reading.titles import has_words
from getsmart_core.decks.reading.words import LEVELS, RANKS, SHOWS, SUITS, word
from getsmart_core.decks.reading.worksheets import apart, without_order
from getsmart_core.faults import BadInput, Fault
from getsmart_core.spreadsheets import TEXT_MARK, csv_text

COLUMNS = ("expression", "level", "show", "suit", "rank", "topic", "kind", "text", "units")
# A download has these only where a row uses them.
RARE_COLUMNS = COLUMNS[-3:]
# The faults and notes that are put right by naming the row's kind.
MENDED_BY_KIND = dict.fromkeys(("deck.identity-among-equations", "deck.level-lines"), EquationCard.kind)
_WORDS: dict[str, Mapping[str, object]] = {
    "level": LEVELS,
    "show": SHOWS,
    "suit": SUITS,
    "rank": RANKS,
    "kind": KIND_WORDS,
}
# A bracket that closes nothing is no maths, even on a single line.
_MARK = re.compile(r"^ *(?:[0-9]{1,3} ?[a-w]?|[a-w])\) +(?=\S)")
_BREAK = re.compile(r"[\t\r\n]")


class DraftRow(NamedTuple):
    """Each column as text. A word that is known is in English, and any other is as it was written."""

    expression: str = ""
    level: str = "1"
    show: str = "formula"
    suit: str = ""
    rank: str = ""
    topic: str = ""
    kind: str = ""
    text: str = ""
    units: str = ""
    # It came from a file in which its commas could be read in two ways.
    doubtful: bool = False

    @property
    def cells(self) -> dict[str, str]:
        shown = self if self.worded else self._replace(text="")
        cells = zip(COLUMNS, shown[: len(COLUMNS)], strict=True)
        return {column: " ".join(str(cell).split()) for column, cell in cells}

    def holding(self, expression: str) -> "DraftRow":
        return self._replace(expression=expression, doubtful=False)

    def showing(self, show: str) -> "DraftRow":
        """Words that were typed in place of maths become the text of a text card."""
        row = self._replace(show=show)
        if row.worded and not row.text and reads_as_words(row.expression):
            return row.holding("")._replace(text=row.expression)
        return row if row.filled else row.holding(row.text)._replace(text="")

    @property
    def worded(self) -> bool:
        return self.show == Show.TEXT

    @property
    def filled(self) -> bool:
        return bool(self.expression.strip() or (self.worded and self.text.strip()))


@dataclass(frozen=True)
class Review:
    """Rows are numbered from 1, the empty ones too."""

    entries: list[Entry] = field(default_factory=list)
    faulty: dict[int, Fault] = field(default_factory=dict)
    miscount: Fault | None = None

    @property
    def sound(self) -> bool:
        return not (self.faulty or self.miscount)


def rows_of(text: str, *, stored: bool = False) -> tuple[list[DraftRow], list[Fault]]:
    """A row for each cell that holds a card, and notes. Raises BadInput where there is no table to read."""
    text, stories = (text, {}) if stored else without_stories(text)
    rows, notes = read_table(text, stored=stored)
    check_length(rows)
    return list(_with_stories(rows, stories)), notes


def _with_stories(rows: Sequence[Row], stories: Mapping[int, str]) -> Iterator[DraftRow]:
    """A story is a text card. A formula beside it is its maths, and its partner too."""
    for number in sorted({*stories, *(row.number for row in rows)}):
        cards = [*_drafted([row for row in rows if row.number == number])]
        if number in stories:
            yield (cards or [DraftRow()])[0]._replace(show=Show.TEXT.value, text=stories[number])
        yield from cards


def _drafted(rows: Sequence[Row]) -> Iterator[DraftRow]:
    for row in rows:
        cells = {name: str(_WORDS.get(name, {}).get(word(cell), cell)) for name, cell in row.columns.items()}
        for face in row.faces:
            cells["expression"] = face.removeprefix(TEXT_MARK)
            yield DraftRow(**cells, doubtful=row.fault is not None)
            # A suit, a rank and a text belong to one card.
            cells |= {"suit": "", "rank": "", "text": ""}
            if cells.get("show") == Show.TEXT:
                del cells["show"]


def split(row: DraftRow, text: str) -> tuple[list[DraftRow], list[Fault]]:
    """What a row becomes when its field holds `text`: several rows after Enter or a paste."""
    pieces = _BREAK.split(text)
    if len(pieces) == 1:
        return [row.holding(text)], []
    entered = text.replace("\n", "", 1) == row.expression and len(pieces) == 2
    if entered or sum(bool(piece.strip()) for piece in pieces) < 2:
        # One line is no list, so the minus of `- x` is no bullet.
        first, *rest = [piece for piece in pieces if piece.strip()] or [""]
        card, *answer = apart(without_order(_MARK.sub("", first)))
        show = Show.FORMULA.value if row.worded else row.show
        return [
            row.holding(card),
            *(DraftRow(each, row.level, show) for each in (*answer, "".join(rest))),
        ], []
    return _beside(row, text) or _pasted(row, text)


def _beside(row: DraftRow, text: str) -> tuple[list[DraftRow], list[Fault]] | None:
    """A list that is pasted at either end of a card leaves that card whole."""
    card = row.expression
    if not row.filled or _BREAK.search(card) or not (text.startswith(card) or text.endswith(card)):
        return None
    after = text.startswith(card)
    pasted = text.removeprefix(card) if after else text.removesuffix(card)
    rows, notes = split(DraftRow(), pasted)
    rows = [each for each in rows if each.filled]
    # The field looks the same where a list that begins or ends like the card has replaced it.
    if not _BREAK.match(pasted[0 if after else -1]):
        notes = [Fault("editor.card-kept", {"cell": shortened(card)}), *notes]
    return ([row, *rows, DraftRow()] if after else [*rows, row]), notes


def _pasted(row: DraftRow, text: str) -> tuple[list[DraftRow], list[Fault]]:
    try:
        plain, stories = without_stories(text)
        table, notes = read_table(plain)
        rows = list(_with_stories(table, stories))
    except BadInput as bad:
        rows, notes = [DraftRow(piece) for piece in _BREAK.split(text) if piece.strip()], list(bad.faults)
    if len(rows) > MOST_ROWS:
        # A field for each would stall the page. In the one field they can still be cut down.
        return [row.holding(text)], [Fault("deck.long-paste", {"limit": MOST_ROWS})]
    return [*rows, DraftRow()], notes


def _table(rows: Sequence[DraftRow]) -> list[Row]:
    return [
        Row(
            number,
            [_face(row)],
            {column: cell for column, cell in row.cells.items() if cell},
            Fault("deck.decimal-comma") if row.doubtful else None,
        )
        for number, row in enumerate(rows, 1)
        if row.filled
    ]


def _face(row: DraftRow) -> str:
    return " ".join(row.expression.split()).lstrip(TEXT_MARK + " ") or TEXT_MARK


def review(rows: Sequence[DraftRow]) -> Review:
    try:
        return Review(*read_rows(_table(rows)))
    except BadInput as bad:
        return Review(miscount=bad.faults[0])


def deck_text(rows: Sequence[DraftRow]) -> str:
    """Without the columns that say nothing, since it has to fit in a QR code."""
    usual = DraftRow().cells
    table = [row.cells | {"expression": respelled(_face(row), unmistakable)} for row in rows if row.filled]
    used = [column for column in COLUMNS if any(cells[column] != usual[column] for cells in table)]
    text = csv_text([used, *([cells[column] for column in used] for cells in table)])
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def by_row(rows: Sequence[DraftRow], faults: Sequence[Fault]) -> dict[int, Fault]:
    """Faults that were found in `deck_text(rows)`, under the numbers that the rows have here."""
    numbers = dict(enumerate((row.number for row in _table(rows)), start=2))
    found = ((fault.details.get("row"), fault.details.get("fault")) for fault in faults)
    return {
        numbers[line]: fault for line, fault in found if isinstance(line, int) and isinstance(fault, Fault)
    }


def readings(row: DraftRow, fault: Fault) -> list[tuple[str, str]]:
    """Of an ambiguous row: each reading of the part in doubt, and the whole row with that reading."""
    if not (fault.cause.startswith("notation.") and "first" in fault.details) or has_words(row.expression):
        return []
    sides = [side.strip() for side in _face(row).split(EQUALS)]
    choices = (str(fault.details[which]) for which in ("first", "second"))
    return [
        (choice, f" {EQUALS} ".join(choice if side == fault.details["text"] else side for side in sides))
        for choice in choices
    ]
