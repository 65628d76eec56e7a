from functools import reduce

import pytest

from getsmart_app.actions.table import Draft
from getsmart_app.widgets.keypad import typed


@pytest.mark.parametrize(
    ("keys", "draft"),
    [
        ("-21", "-21"),
        ("21-", "-21"),
        ("-21-", "21"),
        ("14/-4", "14/-4"),
        ("-7/2", "-7/2"),
        ("/1//2/", "1/2"),
        (",5,", "0,5"),
        ("-,5", "-0,5"),
        (["1", "/", "Backspace", "2"], "12"),
        (["Backspace"], ""),
        ("9" * 30, "9" * 12),
    ],
)
def test_keys_make_a_number(keys, draft):
    assert reduce(typed, keys, Draft()).text == draft
