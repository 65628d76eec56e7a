"""Workbooks for the tests to open."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def workbook(rows, styles=None, **other_sheets):
    """A row is a list of cells, or one cell. `styles` gives some cells of the first sheet a number format."""
    book = Workbook()
    sheets = [
        (book.active, rows),
        *((book.create_sheet(title), more) for title, more in other_sheets.items()),
    ]
    for sheet, content in sheets:
        for row in content:
            sheet.append(row if type(row) is list else [row])
    for cell, style in (styles or {}).items():
        book.active[cell].number_format = style
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(parts):
    saved = io.BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()
