"""Hands the teacher a table as a file for a spreadsheet."""

import io
import re
from collections.abc import Mapping, Sequence
from datetime import date

from getsmart_app.device import Device
from getsmart_core.spreadsheets import csv_text

WIDEST_COLUMN = 50
# XML has no way to write these.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def download_table(
    device: Device, name: str, rows: Sequence[Sequence[str | int | date]], *, as_workbook: bool
) -> None:
    if as_workbook:
        device.download(f"{name}.xlsx", workbook({"getSmart": rows}))
    else:
        device.download(f"{name}.csv", csv_text(rows))


def file_name(*parts: str) -> str:
    return "-".join(
        ["getsmart", *("".join(sign if sign.isalnum() else "-" for sign in part) for part in parts)]
    )


def workbook(sheets: Mapping[str, Sequence[Sequence[str | int | date]]]) -> bytes:
    """In it text stays text, and a date is a date. A sheet's first row holds the headings."""
    # openpyxl takes a moment to import.
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for column, values in enumerate(zip(*rows, strict=True), 1):
            width = max(len(str(value)) for value in values) + 2
            sheet.column_dimensions[get_column_letter(column)].width = min(width, WIDEST_COLUMN)
            for row, value in enumerate(values, 1):
                cell = sheet.cell(
                    row, column, _UNWRITABLE.sub("", value) if isinstance(value, str) else value
                )
                if isinstance(value, str):
                    # openpyxl would take =1+1 for a formula, and Excel would read 07 anew once it was edited.
                    cell.data_type, cell.number_format = "s", "@"
            sheet.cell(1, column).font = Font(name="Calibri", size=11, bold=True)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
