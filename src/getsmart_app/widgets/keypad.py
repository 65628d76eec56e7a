"""Our own keypad, since a tablet's number keyboard has no minus, and two sides type at once."""

import re

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.table import NOTHING_YET, Draft, Type
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.remembering import remembered
from getsmart_text import Texts

LONGEST_DRAFT, LONGEST_EXPONENT = 12, 3
# Three digits after a space are a group of thousands.
_MIXED = re.compile(r"(−?[0-9]+) ([1-9][0-9]?|)")
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+")
_IN_EXPONENT = re.compile(r"(.*[\^E])(-?[0-9]*)")
_RAISED = re.compile(r"\^(−?[0-9]*)")
# A keyboard types these on any card. Were they dropped, 2^3 would be the wrong answer 23, and 2x = 8 be 28.
_KEYBOARD_SIGNS = "%_^*+e=(x"
# Until an answer is begun these are left to the table, where + enlarges a card.
_ONCE_BEGUN = "+(x"


def typed(draft: Draft, key: str) -> Draft:
    """The draft after one key.

    >>> typed(Draft(("2", "-3")), "5").text, typed(Draft(("2", "-3"), 1, selected=True), "5").text
    ('25;-3', '2;5')
    """
    parts = [*draft.parts]
    before = "" if draft.selected else parts[draft.active]
    parts[draft.active] = after = _typed(draft.held if draft.held and key.isdigit() else before, key)
    return Draft(tuple(parts), draft.active, way=draft.way, held=_held(draft.held, before, key, after))


def _held(held: str, before: str, key: str, after: str) -> str:
    """A sign that went to the front, or did nothing, must still keep the digits around it apart."""
    if held and key in "-,_(":
        return held + key.strip("_")
    number = before.rstrip()
    idle = key in "/,(x" and after.rstrip() == number
    return number + key if key and (key == "-" or idle) and re.search(r"[0-9%]$", number) else ""


def _typed(draft: str, key: str) -> str:
    """A key that would make no number does nothing, unless the digits around it would then run together."""
    if key == "Backspace":
        return draft[:-1]
    if key not in "/*+=" and (raised := _IN_EXPONENT.fullmatch(draft)):
        return raised[1] + _in_exponent(raised[2], key)
    # A mixed number has its sign in front.
    above, bar, part = ("", "", draft) if key == "-" and " " in draft else draft.rpartition("/")
    if key == "-":
        # The sign can come last, as it does in the head: "twenty-one, negative".
        return above + bar + _negated(part)
    if len(draft) >= LONGEST_DRAFT or draft.endswith("%"):
        return draft
    if not key.isdigit():
        # As in 50 % and 1 / 2.
        draft = draft.rstrip()
    has_digit = draft[-1:].isdigit()
    allowed = dict.fromkeys("%^*+e=", has_digit) | {
        "(": False,
        "x": False,
        "/": has_digit and not set(draft) & set("/·"),
        ",": not set(part) & set(",·") or bool(_THOUSANDS.fullmatch(part)),
        "_": has_digit and not set(draft) & set("/·,"),
    }
    if not allowed.get(key, True):
        return draft
    return draft + {",": "," if has_digit else "0,", "_": " ", "*": "·", "e": "E"}.get(key, key)


def _in_exponent(exponent: str, key: str) -> str:
    if key == "-":
        return _negated(exponent)
    return exponent + key if key.isdigit() and len(exponent.lstrip("-")) < LONGEST_EXPONENT else exponent


def _negated(number: str) -> str:
    return number[1:] if number.startswith("-") else f"-{number}"


def written(texts: Texts, draft: str, caret: h.Node = None) -> h.Element:
    """A typed number as it would look on paper."""
    text = draft.replace("-", "−").replace(",", texts.decimal_sign).replace("·", " · ")
    if text.endswith("%"):
        return h.span(".written")[_on_paper(text[:-1].rstrip(), None), "\N{NO-BREAK SPACE}%", caret]
    return h.span(".written")[_on_paper(text, caret)]


def _on_paper(text: str, caret: h.Node) -> h.Node:
    above, bar, below = text.partition("/")
    mixed = _MIXED.fullmatch(above)
    if not (bar or mixed):
        return _raised(above, caret)
    whole, numerator = mixed.groups() if mixed else ("−" * above.startswith("−"), above.removeprefix("−"))
    parts = ([numerator, not bar and caret], bool(bar) and _raised(below, caret))
    return [whole, h.span(".fraction")[[h.span[part] for part in parts]]]


def _raised(text: str, caret: h.Node) -> h.Node:
    pieces: list[h.Node] = [*_RAISED.split(text.replace(" ", "\N{NARROW NO-BREAK SPACE}"))]
    if pieces[1:] and not pieces[-1]:
        pieces.pop()
    pieces[-1] = [pieces[-1], caret]
    return [h.sup[piece] if index % 2 else piece for index, piece in enumerate(pieces)]


@remembered
def _keys(texts: Texts, seat: int, wanted: str, start: Draft, begun: bool) -> h.Node:
    special: dict[str, tuple[h.Node, str]] = {
        "-": ("−", texts("keypad.minus")),
        "Backspace": (icon("erase"), texts("keypad.erase")),
        "/": (icon("fraction"), texts("keypad.fraction")),
        ",": (texts.decimal_sign, texts("keypad.decimal")),
        "%": ("%", texts("keypad.percent")),
        "_": (icon("mixed"), texts("keypad.mixed")),
        "^": (icon("power"), texts("keypad.power")),
        "*": ("·", texts("keypad.times")),
    }
    keys, shown = [], wanted.split()
    for key in dict.fromkeys([*shown, *_KEYBOARD_SIGNS]):
        face, label = special.get(key, (key, None))
        classes = {"key": True, "sign": key in special}
        named: dict[str, h.Attribute] = {
            "data-do": Type(seat, key, start),
            "data-aim": f"{seat} {key}",
            "data-key": (begun or key not in _ONCE_BEGUN) and key.replace("_", " "),
        }
        unseen = key not in shown
        keys.append(
            h.i(named, hidden=True) if unseen else h.button(named, class_=classes, aria_label=label)[face]
        )
    return keys


def keypad(
    texts: Texts, seat: int, keys: str, on_ok: Action | None, start: Draft = NOTHING_YET, *, begun: bool
) -> h.Element:
    """`start` is what stands in the field before anything has been typed."""
    ok = h.button(".key.ok", data_do=on_ok or Type(seat), data_aim=f"{seat} ok", data_key="Enter")
    # Three rows hold fourteen keys and OK.
    wide = len(keys.split()) > 14
    others = _keys(texts, seat, keys, start, begun)
    return h.div(class_={"keypad": True, "wide": wide}, data_late=True)[others, ok[texts("ok")]]
