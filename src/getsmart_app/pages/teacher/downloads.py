"""Hands the teacher a table as a file for a spreadsheet."""

from collections.abc import Sequence
from datetime import date

from getsmart_app.device import Device
from getsmart_core.spreadsheets import csv_text


def download_table(
    device: Device, name: str, rows: Sequence[Sequence[str | int | date]], *, as_workbook: bool
) -> None:
    if as_workbook:
        from getsmart_app.pages.teacher.workbook import workbook

        device.download(f"{name}.xlsx", workbook(rows))
    else:
        device.download(f"{name}.csv", csv_text(rows))
