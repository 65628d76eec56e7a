"""A class list as people paste it: from a spreadsheet, a school platform, a document or a mail."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from getsmart_core.classroom.classes import LONGEST_NAME, MOST_PUPILS
from getsmart_core.faults import refusal

LONGEST_LIST = 100_000
_HEADINGS = {
    "first": "fornavn|førenamn|fornamn|firstname|first|givenname|forename",
    "middle": "mellomnavn|mellomnamn|middlename",
    "last": "etternavn|etternamn|lastname|last|surname|familyname",
    "whole": "(elev|elevens|fullt|full|pupil|student|display|visnings)?(navn|namn|name)|elev(er|ar)?"
    "|pupils?|students?|etterna[vm]nf(ornavn|ørenamn)|f(ornavn|ørenamn)(og)?etterna[vm]n",
    "number": "(elev)?(nr|nummer)|no|number",
}
# A title, a class or a total, which may stand above the names or below them.
_NO_NAME = (
    r"(?i)((klasse|elev|navne|namne)list[ea]|klasse|class|gruppe|elev[ea]r|pupils|antall|trinn)\b"
    r"|(side|page) [0-9]|[0-9]+ ?[a-z]?$|.*[0-9]{4}"
)
_NUMBERED = r"(?i)(?:(?:nr|no)\.? ?|#)?([0-9]{1,3})(?:[.):]|\b(?=\s|$))[\s–-]*(.*)"
_RANGE = r"(?:([0-9]{1,3}) ?(?:-|–|\.\.|til|to) ?)?([0-9]{1,3})"
_MAIL = r"<?[^\s<>@;,]{1,64}@[^\s<>;,]+>?"


class Listed(NamedTuple):
    number: int
    """0 where the list gives none."""
    name: str


def tidy_name(name: str) -> str:
    """With single spaces, and nothing that cannot be seen."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return "".join(filter(str.isprintable, spaced)).strip()[:LONGEST_NAME]


def read_names(text: str) -> list[Listed]:
    """A number alone, or a range, is a list of numbers.

    >>> read_names("2. Berg, Ida")[0], len(read_names("28"))
    (Listed(number=2, name='Ida Berg'), 28)
    """
    if len(text) > LONGEST_LIST:
        raise refusal("class.too-many", limit=MOST_PUPILS)
    if span := re.fullmatch(_RANGE, text.strip()):
        found = [Listed(number, "") for number in range(int(span[1] or 1), int(span[2]) + 1)]
    else:
        found = [each for each in map(_listed, _lines(_rows(text))) if each.number or each.name]
    if not found:
        raise refusal("class.no-names")
    if len(found) > MOST_PUPILS:
        raise refusal("class.too-many", limit=MOST_PUPILS)
    return found


def _rows(text: str) -> list[list[str]]:
    lines = [line for line in re.sub(_MAIL, "", text.replace("\0", "")).splitlines() if line.strip()]
    if len(lines) == 1:
        # One line holds a whole class, unless it is one "Last, First".
        sign = next(
            (sign for sign in ";\t" if sign in lines[0]),
            "," * (len(re.findall(",| og | and ", lines[0])) > 1),
        )
        cells = re.split(f"{sign}| og | and ", lines[0]) if sign else lines
        return [[tidy_name(cell).strip('"')] for cell in cells]
    in_columns = any(_columns(line.split(",")) for line in lines if "," in line) or all(
        line.count(",") > 1 or re.match("[0-9]+,", line) for line in lines
    )
    sign = next((sign for sign in "\t;" if sign in text), "," if in_columns else "\t")
    return [[*map(tidy_name, next(csv.reader([line], delimiter=sign)))] for line in lines]


def _columns(row: Sequence[str]) -> dict[str, int]:
    """Where a row of headings has each part of a name. Empty for any other row."""
    cells = [*enumerate("".join(filter(str.isalnum, cell)).casefold() for cell in row)][::-1]
    found = {part: at for at, cell in cells for part, words in _HEADINGS.items() if re.fullmatch(words, cell)}
    return found if found.keys() - {"number"} or len(row) == 1 else {}


def _lines(rows: list[list[str]]) -> list[str]:
    """Each row as one line, with its number first."""
    width = max(map(len, rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in rows if any(row)]
    top = next((at for at, row in enumerate(rows[:5]) if _columns(row)), None)
    named = {} if top is None else _columns(rows[top])
    rows = [row for row in rows[top or 0 :] if not _columns(row)]
    if width < 2:
        return [row[0] for row in rows]
    columns = [*zip(*rows, strict=True)]
    numbers = [at for at, column in enumerate(columns[:1]) if _mostly(column, r"[0-9]{1,3}\.?")]
    parts = ("first", "middle", "last") if "first" in named else ("whole", "last")
    names = [named[part] for part in parts if part in named] or _name_columns(columns)
    wanted = [named["number"]] if "number" in named else [at for at in numbers if at not in names]
    lines = []
    for row in rows:
        number = [row[at] for at in wanted if len(row[at]) <= 4]
        if not names or any(row[at] for at in names):
            lines.append(" ".join([*number, *(row[at] for at in names)]).strip())
    return lines


def _mostly(column: Sequence[str], pattern: str) -> bool:
    return 2 * sum(bool(re.fullmatch(pattern, cell)) for cell in column) > len(column)


def _name_columns(columns: Sequence[Sequence[str]]) -> list[int]:
    """The first column of words, and the next too if a name is split between them."""
    words = [at for at, column in enumerate(columns) if _mostly(column, r"([0-9]+[.)]? )?\D{2,}")]
    if not words or _mostly(columns[words[0]], r".*\w,? \w.*"):
        return words[:1]
    # A column of "Jente" and "Gutt" has too few different words to be one of names.
    varied = [at for at in words[1:2] if 2 * len({*columns[at]}) > len(columns[at])]
    return words[:1] + varied


def _listed(line: str) -> Listed:
    line, number = line.lstrip("-–•*·▪◦ "), 0
    if numbered := re.fullmatch(_NUMBERED, line):
        number, line = int(numbered[1]), numbered[2]
    # The class may follow a name, as in "Ida Berg (9B)".
    line = re.sub(r"[ ,]+\(?[0-9]{1,2}[A-Z]\)?$", "", line).strip(",; ")
    if re.match(_NO_NAME, line):
        return Listed(0, "")
    last, _, first = line.partition(",")
    name = tidy_name(f"{first.replace(',', ' ')} {last}")
    return Listed(number, name if any(map(str.isalnum, name)) else "")
