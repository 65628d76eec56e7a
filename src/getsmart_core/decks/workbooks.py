"""An .xlsx workbook as the text of a deck, with each row on the line of its own number."""

import csv
import io
import warnings
from contextlib import closing
from decimal import Decimal
from fractions import Fraction
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock

from getsmart_core.decks.table import MOST_ROWS, shortened
from getsmart_core.decks.words import HEADINGS, word
from getsmart_core.faults import BadInput, Fault, refusal

_MOST_UNPACKED = 10_000_000
# Empty ones too: one cell far out in a sheet stands for all the cells before it.
_MOST_CELLS = 2_000_000
_SPREADSHEET_DIGITS = 15

Sheet = list[list[str]]


def workbook_text(data: bytes) -> tuple[str, list[Fault]]:
    """Of several sheets: the first with headings, where the one that was left open counts as the first."""
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = _filled_sheets(data)
    except BadInput:
        raise
    except Exception as error:
        # A damaged workbook fails in the zip, the XML or openpyxl, with errors of any kind.
        raise refusal("deck.damaged") from error
    title = max(sheets, key=lambda title: _has_headings(sheets[title]), default="")
    text = io.StringIO()
    csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL).writerows(sheets.get(title, []))
    return text.getvalue(), [Fault("deck.one-sheet", {"sheet": shortened(title)})] if len(sheets) > 1 else []


def _filled_sheets(data: bytes) -> dict[str, Sheet]:
    with ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise refusal("deck.other-kind")
        # No part unpacks to more than it says here.
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
            raise refusal("deck.huge-workbook")
    sheets, room = {}, _MOST_CELLS
    with closing(load_workbook(io.BytesIO(data), read_only=True, rich_text=True, keep_links=False)) as book:
        for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
            if sheet.sheet_state == "visible":
                sheets[sheet.title], room = _rows(sheet, room)
    return {title: rows for title, rows in sheets.items() if rows}


def _rows(sheet: Any, room: int) -> tuple[Sheet, int]:
    """The rows up to the last that is filled, and how much room for cells is left."""
    # Some programs state a wrong size, and rows would be lost.
    sheet.reset_dimensions()
    filled = {}
    for index, cells in enumerate(sheet.iter_rows()):
        room -= 1 + len(cells)
        if room < 0:
            raise refusal("deck.huge-workbook")
        row = [" ".join(_written(cell).split()) for cell in cells]
        if any(row):
            filled[index] = row
        if len(filled) > MOST_ROWS:
            break
    return [filled.get(index, []) for index in range(max(filled, default=-1) + 1)], room


def _has_headings(rows: Sheet) -> bool:
    return any(HEADINGS.get(word(cell)) == "expression" for row in rows for cell in row if cell)


def _written(cell: Any) -> str:
    """A formula or a date comes out in a spelling that reading a card knows, and refuses."""
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "f":
        return value if isinstance(value, str) else getattr(value, "text", None) or "="
    if cell.data_type == "d":
        return _date_or_time(value)
    if cell.data_type == "n":
        return _number(Decimal(f"{value:.{_SPREADSHEET_DIGITS}g}"), cell.number_format)
    return "".join(map(_run, value)) if isinstance(value, CellRichText) else str(value)


def _date_or_time(value: Any) -> str:
    if hasattr(value, "total_seconds"):
        minutes, seconds = divmod(abs(round(value.total_seconds())), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(value).partition(".")[0].removesuffix(" 00:00:00")


def _number(number: Decimal, style: str) -> str:
    """A cell that shows 1/3 holds 0.333333333333333, and one that shows 50% holds 0.5."""
    if "%" in style:
        return f"{(number * 100).normalize():f}%"
    fraction = Fraction(number).limit_denominator(9999)
    if "?/" in style and abs(fraction - Fraction(number)) * 10**12 <= abs(fraction):
        return str(fraction)
    return f"{number:f}"


def _run(run: str | TextBlock) -> str:
    """Raised type is an exponent. Without it, x⁻¹ would be read as x − 1."""
    text = str(run)
    if isinstance(run, TextBlock) and run.font.vertAlign == "superscript" and text.strip():
        return f"^({text.strip()})"
    return text
