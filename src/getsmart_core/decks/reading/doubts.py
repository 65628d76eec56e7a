"""Cards that can be read, but hardly as their author meant them. Each gets a note.

And numbers that cannot be read, for a reason that the parser does not know.
"""

import re

from getsmart_core.algebra.notation.tokens import MINUS_SIGNS, VULGAR_FRACTIONS
from getsmart_core.decks.reading.cells import shortened
from getsmart_core.faults import Fault

_DIGIT = f"[0-9{VULGAR_FRACTIONS}⁰¹²³⁴⁵⁶⁷⁸⁹]"
_UNITS = "km/[th]|m/s|kr|[kdcm]?m|[khm]?g|[dcm]?l|min|sek|[ths]"
# With no space, 5m and 2t are as likely algebra. So is 5kr, unless the card has nothing else.
_UNIT = re.compile(
    rf"(?:(?<={_DIGIT}) |^[0-9 ,.]+(?=(?:kr|k[gm]|[dcm][ml])[²³]?$))(?P<part>{_UNITS})(?![^\W\d²³])",
    re.IGNORECASE,
)
_TIMES_X = re.compile(rf"(?<=[0-9)]) [xX] (?=[0-9(]|[{MINUS_SIGNS}][0-9])|(?<=[0-9])[xX](?=10[\^⁻⁰¹²³⁴-⁹])")
_DOUBTS = {
    "deck.small-e": re.compile(rf"(?<![0-9,.])(?P<part>[0-9]+e[{MINUS_SIGNS}+][0-9]+)(?![0-9a-z,.])"),
    "deck.thousands": re.compile(r"(?<![0-9,.])(?P<part>[1-9][0-9]{0,2}[,.][0-9]{2}0)(?![0-9eE])"),
    "deck.decimal-comma": re.compile(r"(?P<part>/[0-9]+,[0-9]+/)"),
    "deck.time-of-day": re.compile(r"^(?P<part>[0-9]{1,2}:0[0-9])$"),
    "deck.exponent-reach": re.compile(rf"=.*?(?<![0-9,.])(?P<part>[0-9][0-9,.]*\^[{MINUS_SIGNS}]?[0-9]+x)"),
    # A calculator makes 250 of 200 + 25 %. In 1 + 25 % a growth factor is meant.
    "deck.percent-added": re.compile(
        rf"^(?:[2-9]|[1-9][0-9 ]*[0-9])(?:[,.][0-9]+)? ?[{MINUS_SIGNS}+] ?(?P<part>[0-9,.]+ ?%)$"
    ),
}
_AMOUNT = rf"[{MINUS_SIGNS}]?[0-9{VULGAR_FRACTIONS}][0-9 ,./]*"
_MEASURE = rf"{_AMOUNT}(?:(?<= )(?:{_UNITS})[²³]?)?"
_CONVERSION = re.compile(rf"{_MEASURE}(?: *= *{_MEASURE})+", re.IGNORECASE)
# Numbers as they are written elsewhere, of which the parser could only blame a single sign.
_NO_NUMBERS = {
    "deck.recurring": re.compile(r"(?P<part>[0-9][,.][0-9]*(?:[0-9] ?(?:\.\.+|…)|[0-9]\u0305|\([0-9]+\)))"),
    "deck.grouped": re.compile(
        r"(?<![0-9,.])(?P<part>[1-9][0-9]{0,2}(?:[,.][0-9]{3})+[,.][0-9]+)(?![0-9,.]*/)"
    ),
    "deck.no-units": re.compile(
        rf"(?P<part>(?<![a-z])kr\.?(?= ?[0-9])|(?<=[0-9]),[{MINUS_SIGNS}]$|°[CF]?|[€£])", re.IGNORECASE
    ),
}


def no_number(text: str) -> Fault | None:
    """Of a text that the parser has refused."""
    return _first_of(_NO_NUMBERS, text)


def conversion(text: str) -> Fault | None:
    """Such as 1 m = 100 cm, whose sides are unequal only because units are read as letters."""
    found = _CONVERSION.fullmatch(text) and _UNIT.search(text)
    return found and Fault("deck.no-units", {"cell": shortened(text), "part": found["part"]})


def unit_in(text: str) -> Fault | None:
    found = _UNIT.search(text)
    return found and Fault("deck.unit", {"cell": shortened(text), "part": found["part"]})


def has_unit(text: str) -> bool:
    return bool(_UNIT.search(text) or _NO_NUMBERS["deck.no-units"].search(text))


def without_units(text: str) -> str:
    return _UNIT.sub("", text)


def times_as_x(text: str) -> Fault | None:
    """Unless x is a letter elsewhere on the card."""
    rest, count = _TIMES_X.subn("", text)
    return Fault("deck.times-as-x", {"cell": shortened(text)}) if count and "x" not in rest.lower() else None


def doubt(text: str) -> Fault | None:
    return _first_of(_DOUBTS, text) or unit_in(text) or times_as_x(text)


def _first_of(patterns: dict[str, re.Pattern[str]], text: str) -> Fault | None:
    for cause, pattern in patterns.items():
        if found := pattern.search(text):
            return Fault(cause, {"cell": shortened(text), "part": found["part"]})
    return None
