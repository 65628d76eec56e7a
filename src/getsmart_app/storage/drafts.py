"""Decks that are being written."""

from typing import NamedTuple

from getsmart_app.storage.formats import Data, Format, read_row
from getsmart_core.algebra.notation.spelling import as_letters
from getsmart_core.decks.drafts import DraftRow
from getsmart_core.decks.reading.faces import respelled
from getsmart_core.play.record import expect


class Draft(NamedTuple):
    title: str = ""
    rows: tuple[DraftRow, ...] = ()


class DraftFormat(Format[Draft, Draft]):
    kind = "draft"

    def read(self, name: str, data: Data) -> Draft:
        rows = tuple(_row(expect(dict, row, "rows")) for row in expect(list, data.get("rows"), "rows"))
        return Draft(expect(str, data.get("title"), "title"), rows)

    def write(self, value: Draft) -> Data:
        return {"title": value.title, "rows": [row._asdict() for row in value.rows]}


DRAFTS = DraftFormat()


def _row(data: dict[str, object]) -> DraftRow:
    if "kind" not in data:
        # It is from when pi was two letters.
        typed = expect(str, data.get("expression"), "expression")
        data = data | {"kind": "", "expression": respelled(typed, as_letters)}
    return read_row(DraftRow, {"text": "", "units": ""} | data, "rows")
