"""Writes a table as a CSV file that Norwegian Excel opens correctly."""

import csv
import io
import re
from collections.abc import Iterable

# An apostrophe in front keeps a spreadsheet from reading a cell as a formula, a date or a time.
TEXT_MARK = "'"
_FORMULA = re.compile(r"\s*[-+=@'＋－＝＠]|[\t\r\n]")
_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")
# Such as 1/2, 6:2, 1.5, (3) and 2E3, which would come back as something else.
_NUMBER_LIKE = re.compile(r"(?=.*[0-9])[-+−0-9\s/:.,()%eE]+")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """To be saved as UTF-8. A str stays that text in the spreadsheet; numbers and dates are plain."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([_defused(cell) for cell in row] for row in rows)
    return "\ufeff" + text.getvalue()


def as_typed(cell: str) -> str:
    """Without an apostrophe that only guards it. Any other is part of the text."""
    return cell[1:] if _defused(cell[1:]) == cell else cell


def _defused(cell: object) -> object:
    if not isinstance(cell, str) or _WHOLE_NUMBER.fullmatch(cell):
        return cell
    return TEXT_MARK + cell if _FORMULA.match(cell) or _NUMBER_LIKE.fullmatch(cell) else cell
