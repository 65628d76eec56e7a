import pytest

from getsmart_core.spreadsheets import csv_text


def test_a_file_has_a_byte_order_mark_semicolons_and_windows_line_ends():
    assert csv_text([["navn", "poeng"], ["Åse", -3]]) == "\ufeffnavn;poeng\r\nÅse;-3\r\n"


@pytest.mark.parametrize("cell", ["=1+1", "-x+3", "+x", "@SUM(A1)", " =1", "'a", "1/2", "6:2", "1.5", "007"])
def test_what_a_spreadsheet_would_change_is_marked_as_text(cell):
    assert csv_text([[cell]]) == f"\ufeff'{cell}\r\n"


@pytest.mark.parametrize("cell", ["x-3", "0,5x", "12", "Bord 3", "<img onerror=x>"])
def test_other_text_is_left_alone(cell):
    assert csv_text([[cell]]) == f"\ufeff{cell}\r\n"


def test_a_cell_cannot_start_another():
    assert csv_text([["a;=1", "b\n=2", '"']]) == '\ufeff"a;=1";"b\n=2";""""\r\n'
