"""Decks that are being written. Every change is stored, so nothing that was typed is lost."""

import re

from getsmart_app.device import Device
from getsmart_app.pages.page import Shell
from getsmart_app.pages.teacher.downloads import download_table
from getsmart_app.storage.drafts import DRAFTS, Draft
from getsmart_app.storage.store import Store
from getsmart_core.decks.drafts import COLUMNS, RARE_COLUMNS, rows_of
from getsmart_text.prose import told

LONGEST_TITLE = 60
_DECIMAL = re.compile(r"(?<![0-9.])([0-9]+)\.([0-9]+)(?![0-9.])")


def fresh_name(device: Device) -> str:
    """Changes to a kept deck go under that deck's name instead."""
    return f"draft-{device.random():x}"


def keep(store: Store, name: str, draft: Draft | None) -> None:
    store.set_aside(DRAFTS, name)
    if draft is None:
        store.delete(DRAFTS, name)
    else:
        store.save(DRAFTS, name, draft)


def from_saved(shell: Shell, name: str) -> Draft:
    own = shell.decks.own().get(name)
    rows, _ = rows_of((own and own.written) or shell.decks.text_of(name), stored=True)
    worded = (row._replace(text=told(shell.texts, row.text)) for row in rows)
    if not own:
        # Our files have decimal points. What a teacher wrote stays as they wrote it.
        decimal = rf"\1{shell.texts.decimal_sign}\2"
        worded = (row._replace(expression=_DECIMAL.sub(decimal, row.expression)) for row in worded)
    return Draft(shell.decks.title(shell.texts, name), tuple(worded))


def copy_of(shell: Shell, name: str) -> Draft:
    title, rows = from_saved(shell, name)
    return Draft(shell.texts("editor.copy-of", title=title)[:LONGEST_TITLE], rows)


def export(shell: Shell, draft: Draft, *, as_workbook: bool = False) -> None:
    """With every column, in the teacher's language, ready to be worked on in a spreadsheet."""
    texts = shell.texts
    used = {column for row in draft.rows for column, cell in row.cells.items() if cell}
    columns = [column for column in COLUMNS if column not in RARE_COLUMNS or column in used]
    table = [[texts(f"editor.column.{column}") for column in columns]]
    for cells in (row.cells for row in draft.rows if row.filled):
        for column in ("show", "suit", "kind"):
            cells[column] = texts.get(f"editor.{column}.{cells[column]}") or cells[column]
        table.append([cells[column] for column in columns])
    name = re.sub(r'[\\/:*?"<>|\s]+', " ", draft.title).strip(" .") or texts("deck.own")
    download_table(shell.device, name, table, as_workbook=as_workbook)
