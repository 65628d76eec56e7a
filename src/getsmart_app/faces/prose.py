"""A text card's words."""

import re
from math import sqrt

import htpy as h

from getsmart_text import Texts
from getsmart_text.prose import told

# In em: a small letter or a space, a capital or a digit, and a line with what is lost at its end.
_NARROW, _BROAD, _LINE = 0.47, 0.62, 1.6
# With more than this, in em, a text has no room on half a card.
_SHORT = 37
# A longer word is broken.
_LONGEST_WORD = 12
_VARIABLE = re.compile(r"(?<!\w)([xy])(?![\w-])")
# An amount stays on the line of a short unit.
_BEFORE_UNIT = re.compile(r"(?:(?<=\d)|(?<=\b[xy])) (?=(?:kr|[kcdm]?[mlL]|k?g|min|%|\d{3})(?!\w))")


def in_words(texts: Texts, prose: str) -> h.Element:
    """The style sheet sizes it from `--side`: that of a square which it would fill, in em."""
    text = _BEFORE_UNIT.sub("\N{NO-BREAK SPACE}", told(texts, prose))
    side = max(sqrt(_ems(text) * _LINE), *(min(_ems(word), _LONGEST_WORD) for word in text.split(" ")))
    parts = [h.i[part] if index % 2 else part for index, part in enumerate(_VARIABLE.split(text))]
    return h.span(class_={"face-text": True, "long": _ems(text) > _SHORT}, style=f"--side:{side:.1f}")[parts]


def _ems(text: str) -> float:
    return sum(_BROAD if sign.isupper() or sign.isdigit() or sign in "mw" else _NARROW for sign in text)
