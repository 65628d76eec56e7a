"""Decks that are being written. Every change is stored, so nothing that was typed is lost."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

from getsmart_app.device import PREFIX, Device, set_aside
from getsmart_app.pages.page import Shell
from getsmart_app.pages.teacher.downloads import download_table
from getsmart_core.decks.drafts import COLUMNS, DraftRow, rows_of
from getsmart_core.faults import BadInput
from getsmart_core.play.record import expect, read_data

DRAFT = f"{PREFIX}draft:"
FORMAT = 1
LONGEST_TITLE = 60


class Draft(NamedTuple):
    title: str = ""
    rows: tuple[DraftRow, ...] = ()


def fresh_name(device: Device) -> str:
    """Changes to a kept deck go under that deck's name instead."""
    return f"draft-{device.random():x}"


def store(device: Device, name: str, draft: Draft | None) -> bool:
    if stored(device, name) is None:
        set_aside(device, DRAFT + name)
    entry = draft and json.dumps(
        {"format": FORMAT, "title": draft.title, "rows": [row._asdict() for row in draft.rows]},
        ensure_ascii=False,
    )
    return device.write(DRAFT + name, entry)


def stored(device: Device, name: str) -> Draft | None:
    with suppress(BadInput):
        data = read_data(device.read(DRAFT + name) or "")
        rows = tuple(_row(expect(dict, row, "rows")) for row in expect(list, data.get("rows"), "rows"))
        return Draft(expect(str, data.get("title"), "title"), rows)
    return None


def _row(data: dict[str, object]) -> DraftRow:
    cells = {column: expect(str, data.get(column), column) for column in COLUMNS}
    return DraftRow(**cells, doubtful=expect(bool, data.get("doubtful"), "doubtful"))


def all_stored(device: Device) -> dict[str, Draft]:
    names = sorted(key.removeprefix(DRAFT) for key in device.stored_keys() if key.startswith(DRAFT))
    return {name: draft for name in names if (draft := stored(device, name))}


def from_saved(shell: Shell, name: str) -> Draft:
    own = shell.decks.own().get(name)
    rows, _ = rows_of((own and own.written) or shell.decks.text_of(name), stored=True)
    return Draft(shell.decks.title(shell.texts, name), tuple(rows))


def copy_of(shell: Shell, name: str) -> Draft:
    title, rows = from_saved(shell, name)
    return Draft(shell.texts("editor.copy-of", title=title)[:LONGEST_TITLE], rows)


def export(shell: Shell, draft: Draft, *, as_workbook: bool = False) -> None:
    """With every column, in the teacher's language, ready to be worked on in a spreadsheet."""
    texts = shell.texts
    table = [[texts(f"editor.column.{column}") for column in COLUMNS]]
    for cells in (row.cells for row in draft.rows if row.filled):
        for column in ("show", "suit"):
            cells[column] = texts.get(f"editor.{column}.{cells[column]}") or cells[column]
        table.append(list(cells.values()))
    name = re.sub(r'[\\/:*?"<>|\s]+', " ", draft.title).strip(" .") or texts("deck.own")
    download_table(shell.device, name, table, as_workbook=as_workbook)
