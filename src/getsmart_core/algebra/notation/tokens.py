"""Splits a text into tokens, giving the many spellings of each sign one kind."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from getsmart_core.algebra.notation.errors import NotationError
from getsmart_core.algebra.notation.tree import DIVIDED, MINUS, OF, PLUS, TIMES

MINUS_SIGNS = "-−–—‐‑‒"
VULGAR_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
ROOT_SIGNS = {2: "√", 3: "∛", 4: "∜"}
_RAISED, _LEVEL = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᐟˣʸⁿᵃᵇᵐ", "0123456789+−()/xynabm"
RAISE = str.maketrans(_LEVEL, _RAISED)
_LOWER = str.maketrans(_RAISED, _LEVEL)

# Each kind of token and its spellings, tried in this order.
_SPELLINGS = {
    "space": r"[\s\u00ad\u200b-\u200f\u2060-\u2062\ufeff]+|\\left|\\right|\\[ ,;!]",
    # Only where no product of letters is likely: after a percent sign, before a number, or between operands.
    OF: (
        rf"(?:(?<=%)|(?<=%\s))(?:av|of)(?![a-z])|(?<![a-z])(?:av|of)(?=\s+[0-9{VULGAR_FRACTIONS}])"
        rf"|(?<=[\w)\]}}|]\s)(?:av|of)(?=\s+(?:[\w(\[√∛∜\\]|\|\S|[{MINUS_SIGNS}][0-9]))"
    ),
    "%": r"\\?%",
    "π": r"π|\\pi|(?<![a-z])pi(?![a-z])",
    "number": r"[1-9][0-9]{0,2}(?:\s[0-9]{3})+(?![0-9])(?:[.,][0-9]+)?|[0-9]*[.,][0-9]+|[0-9]+",
    "vulgar": f"[{VULGAR_FRACTIONS}]",
    "superscript": f"[{_RAISED}]+",
    "√": r"√|\\sqrt(?:\[2\]|(?!\s*\[))|sqrt",
    "∛": r"∛|\\sqrt\[3\]",
    "∜": r"∜|\\sqrt\[4\]",
    "abs": r"abs(?=\s*[(\[])",
    "frac": r"\\[dt]?frac",
    "^": r"\^|ˆ|\*\*",
    TIMES: r"[*·⋅∙×•∗]|\\cdot|\\times",
    DIVIDED: r"[:÷∶]|\\div",
    "/": r"[/⁄∕]",
    PLUS: r"\+",
    MINUS: f"[{MINUS_SIGNS}]",
    "{": r"[{〖]",
    "}": r"[}〗]",
    "(": r"\(",
    ")": r"\)",
    "[": r"\[",
    "]": r"\]",
    "|": r"[|∣]",
    "letter": r"[a-z]",
    "point": r"[.,]",
    "unknown": r"\\[a-z]+|.",
}


class Lexicon:
    """The kinds of token that are known: these, and then those of any expression."""

    def __init__(self, first: dict[str, str]) -> None:
        self._spellings = first | _SPELLINGS
        self.kinds = list(self._spellings)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Slow to compile, so the start does not wait for one that it has no use for."""
        return re.compile("|".join(f"({spelling})" for spelling in self._spellings.values()), re.DOTALL)


EXPRESSIONS = Lexicon({})


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def tokenize(text: str, lexicon: Lexicon = EXPRESSIONS) -> list[Token]:
    """The tokens, then an "end". A superscript comes between a "raise" and a "lower"."""
    tokens = list(_scan("".join(map(_plain, text)), 0, lexicon))
    for token in tokens:
        if token.kind == "unknown":
            sign = text[token.start : token.end]
            shown = sign if sign.isprintable() else ascii(sign)[1:-1]
            raise NotationError("unknown-sign", text, token.start + 1, sign=shown)
    return [*tokens, Token("end", "", len(text), len(text))]


def vulgar_parts(fraction: str) -> list[str]:
    """The numerator and the denominator of a character such as ½."""
    return unicodedata.normalize("NFKC", fraction).split("⁄")


def _scan(text: str, offset: int, lexicon: Lexicon) -> Iterator[Token]:
    for found in lexicon.pattern.finditer(text):
        kind = lexicon.kinds[(found.lastindex or 0) - 1]
        start, end = offset + found.start(), offset + found.end()
        if kind == "superscript":
            yield Token("raise", "", start, start)
            yield from _scan(found[0].translate(_LOWER), start, lexicon)
            yield Token("lower", "", end, end)
        elif kind != "space":
            yield Token(kind, found[0], start, end)


def _plain(character: str) -> str:
    # NFKC is for Word's italic letters and their like only: it would also turn x² into x2.
    if unicodedata.decomposition(character).startswith(("<font>", "<wide>")):
        plain = unicodedata.normalize("NFKC", character)
        character = plain if len(plain) == 1 else character
    return character.lower() if character.isascii() else character
