"""Our own keypad, since a tablet's number keyboard has no minus, and two sides type at once."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.table import NOTHING_YET, Draft, Type
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.remembering import remembered
from getsmart_text import Texts

LONGEST_DRAFT = 12


def typed(draft: Draft, key: str) -> Draft:
    """The draft after one key.

    >>> typed(Draft(("2", "-3")), "5").text, typed(Draft(("2", "-3"), 1, selected=True), "5").text
    ('25;-3', '2;5')
    """
    parts = [*draft.parts]
    parts[draft.active] = _typed("" if draft.selected else parts[draft.active], key)
    return Draft(tuple(parts), draft.active)


def _typed(draft: str, key: str) -> str:
    """A key that would make no number does nothing."""
    if key == "Backspace":
        return draft[:-1]
    above, bar, part = draft.rpartition("/")
    if key == "-":
        # The sign can come last, as it does in the head: "twenty-one, negative".
        return above + bar + (part[1:] if part.startswith("-") else f"-{part}")
    has_digits = part.strip("-") != ""
    if (
        len(draft) >= LONGEST_DRAFT
        or (key == "/" and (bar or not has_digits))
        or (key == "," and key in part)
    ):
        return draft
    return draft + ("0," if key == "," and not has_digits else key)


def written(texts: Texts, draft: str, caret: h.Node = None) -> h.Element:
    """A typed number as it would look on paper."""
    above, bar, below = draft.replace("-", "−").replace(",", texts.decimal_sign).partition("/")
    if not bar:
        return h.span(".written")[above, caret]
    sign, numerator = ("−", above[1:]) if above.startswith("−") else ("", above)
    return h.span(".written")[sign, h.span(".fraction")[h.span[numerator], h.span[below, caret]]]


@remembered
def _keys(texts: Texts, seat: int, wanted: str, start: Draft) -> h.Node:
    special: dict[str, tuple[h.Node, str]] = {
        "-": ("−", texts("keypad.minus")),
        "Backspace": (icon("erase"), texts("keypad.erase")),
        "/": (icon("fraction"), texts("keypad.fraction")),
        ",": (texts.decimal_sign, texts("keypad.decimal")),
    }
    keys = []
    for key in wanted.split():
        face, label = special.get(key, (key, None))
        classes = {"key": True, "sign": key in special}
        named: dict[str, h.Attribute] = {
            "data-do": Type(seat, key, start),
            "data-aim": f"{seat} {key}",
            "data-key": key,
        }
        keys.append(h.button(named, class_=classes, aria_label=label)[face])
    return keys


def keypad(texts: Texts, seat: int, keys: str, on_ok: Action | None, start: Draft = NOTHING_YET) -> h.Element:
    """`start` is what stands in the field before anything has been typed."""
    ok = h.button(".key.ok", data_do=on_ok or Type(seat), data_aim=f"{seat} ok", data_key="Enter")
    return h.div(".keypad")[_keys(texts, seat, keys, start), ok[texts("ok")]]
