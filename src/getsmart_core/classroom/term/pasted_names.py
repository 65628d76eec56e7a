"""A class list as people paste it: from a spreadsheet, a school platform, a document or a mail."""

import csv
import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from getsmart_core.classroom.classes import LONGEST_NAME, MOST_PUPILS
from getsmart_core.faults import refusal

LONGEST_LIST = 100_000
_HEADINGS = {
    "first": "fornavn|førenamn|fornamn|firstname|first|givenname|forename",
    "middle": "mellomnavn|mellomnamn|middlename",
    "last": "etternavn|etternamn|lastname|last|surname|familyname",
    "whole": "(elev|elevens|fullt|full|pupil|student|display|visnings)?(navn|namn|name)|elev(er|ar)?"
    "|na[vm]npåelev(en)?|pupils?|students?|etterna[vm]nf(ornavn|ørenamn)|f(ornavn|ørenamn)(og)?etterna[vm]n",
    "number": "(elev)?(nr|nummer)|no|number",
}
# A title, a total or a role, which may stand above the names, below them or among them.
_NO_NAME = (
    r"(?i)((klasse|elev|navne|namne)list[ea]|klasse|class|gruppe|group|elev[ea]r|pupils|antall|trinn|totalt?)\b"
    r"|(side|page) [0-9]|[0-9]+ ?[a-z]?$|[^0-9]+:|(sum|medlem|member|jente|gutt?|girl|boy)(er|ar|s)?$"
)
# A class, a date or a phone number.
_DETAIL = r"(?<![\w.])\(?([0-9]{1,2}\.?[A-Za-z]|\+?[0-9][0-9 ./-]{2,}[0-9])\)?(?![\w.])"
_NUMBERED = r"(?i)(?:(?:nr|no)\.? ?|#)?([0-9]{1,3})(?:[.):]|\b(?=\s|$))[\s–-]*(.*)"
_RANGE = r"(?:([0-9]{1,3}) ?(?:-|–|\.\.|til|to) ?)?([0-9]{1,3})"
_MOST_WORDS = 5
_MAIL = r"<?[^\s<>@;,]{1,64}@[^\s<>;,]+>?"


class Listed(NamedTuple):
    number: int
    """0 where the list gives none."""
    name: str


def tidy_name(name: str) -> str:
    """With single spaces, and nothing that cannot be seen."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return "".join(filter(str.isprintable, spaced)).strip()[:LONGEST_NAME]


def read_names(text: str, *, last_first: bool = False) -> list[Listed]:
    """A number alone, or a range, is a list of numbers. `last_first` holds where no comma or heading tells.

    >>> read_names("2. Berg, Ida")[0], len(read_names("28"))
    (Listed(number=2, name='Ida Berg'), 28)
    """
    if len(text) > LONGEST_LIST:
        raise refusal("class.too-many", limit=MOST_PUPILS)
    if span := re.fullmatch(_RANGE, text.strip()):
        found = [Listed(number, "") for number in range(int(span[1] or 1), int(span[2]) + 1)]
    else:
        lines = _without_titles(_lines(_rows(text), last_first))
        found = [each for line in lines if (each := _listed(line, last_first)).number or each.name]
    if not found:
        raise refusal("class.no-names")
    if len(found) > MOST_PUPILS:
        raise refusal("class.too-many", limit=MOST_PUPILS)
    return found


def _rows(text: str) -> list[list[str]]:
    # A mail's recipients may be "Last, First" and still have commas between them.
    text = re.sub(_MAIL, "", re.sub(r"(?<=\w>),", ";", text.replace("\0", "")))
    lines = [line for line in text.splitlines() if line.strip()]
    if any(len(re.findall(r"(?:^|\s)[0-9]{1,3}[.)] ?[^\W\d]{2}", line)) > 1 for line in lines):
        lines = [part for line in lines for part in re.split(r"[\s,;]+(?=[0-9]{1,3}[.)] ?[^\W\d])", line)]
        return [[tidy_name(line)] for line in lines]
    if len(lines) == 1 and not re.fullmatch(r"([0-9]+\t)?[^\t,]+\t[^\t, ]+", lines[0].strip()):
        return [[tidy_name(cell).strip('"')] for cell in _in_one_line(lines[0])]
    headed = any(_columns(line.split(",")) for line in lines if "," in line)
    if (
        not headed
        and not re.search("[\t;]", text)
        and _mostly([each for each in lines if "," in each], _runs_on)
    ):
        return [[tidy_name(cell)] for line in lines for cell in re.split(",| og | and ", line)]
    in_columns = headed or all(re.search(r"^[0-9]+,|,\S.*,", line) for line in lines)
    sign = next((sign for sign in "\t;" if sign in text), "," if in_columns else "\t")
    return [[*map(tidy_name, next(csv.reader([line], delimiter=sign)))] for line in lines]


def _in_one_line(line: str) -> list[str]:
    """It holds a whole class, unless it is one "Last, First"."""
    several = len(re.findall(",| og | and ", line)) > 1 or _runs_on(line)
    if sign := next((sign for sign in ";\t" if sign in line), "," * several):
        return re.split(f"{sign}| og | and ", line)
    if len(line.split()) > _MOST_WORDS:
        raise refusal("class.run-together")
    return [line]


def _runs_on(line: str) -> bool:
    """Whether its commas part pupils, and not a last name from a first."""
    cells = [cell.strip() for cell in re.split(", | og | and ", line.strip(", "))]
    whole_names = len(cells) > 1 and all(" " in cell for cell in cells)
    return (len(cells) > 2 or whole_names) and not re.search("[0-9]", line)


def _columns(row: Sequence[str]) -> dict[str, int]:
    """Where a row of headings has each part of a name. Empty for any other row."""
    cells = [*enumerate("".join(filter(str.isalnum, cell)).casefold() for cell in row)][::-1]
    found = {part: at for at, cell in cells for part, words in _HEADINGS.items() if re.fullmatch(words, cell)}
    return found if found.keys() - {"number"} or len(row) == 1 else {}


def _lines(rows: list[list[str]], last_first: bool) -> list[str]:
    """Each row as one line, with its number first."""
    width = max(map(len, rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in rows if any(row)]
    top = next((at for at, row in enumerate(rows[:5]) if _columns(row)), None)
    named = {} if top is None else _columns(rows[top])
    rows = [row for row in rows[top or 0 :] if not _columns(row)]
    if width < 2:
        return [row[0] for row in rows]
    columns = [*zip(*rows, strict=True)]
    numbers = [at for at, column in enumerate(columns[:1]) if _mostly(column, _like(r"[0-9]{1,3}\.?"))]
    parts = ("first", "middle", "last") if "first" in named else ("whole", "last")
    names = [named[part] for part in parts if part in named] or _name_columns(columns)
    wanted = [named["number"]] if "number" in named else [at for at in numbers if at not in names]
    between = ", " if last_first and not named else " "
    lines = []
    for row in rows:
        number = [row[at] for at in wanted if len(row[at]) <= 4]
        if not names or any(row[at] for at in names):
            lines.append(" ".join([*number, between.join(row[at] for at in names)]).strip())
    return lines


def _mostly(cells: Sequence[str], holds: Callable[[str], object]) -> bool:
    return 2 * sum(bool(holds(cell)) for cell in cells) > len(cells)


def _like(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern).fullmatch


def _name_columns(columns: Sequence[Sequence[str]]) -> list[int]:
    """The first column of words, and the next too if a name is split between them."""
    words = [at for at, column in enumerate(columns) if _mostly(column, _like(r"([0-9]+[.)]? )?\D{2,}"))]
    # A column of towns has too few different words to be one of names, and user names have no capitals.
    varied = [
        at
        for at in words[1:]
        if 2 * len({*columns[at]}) > len(columns[at])
        and not _mostly(columns[at], lambda cell: re.match(_NO_NAME, cell))
        and _mostly(columns[at], str.islower) == _mostly(columns[words[0]], str.islower)
    ]
    whole = [at for at in words[:1] + varied if _mostly(columns[at], _like(r".*\w,? \w.*"))]
    if (len(whole) > 1 and words[0] in whole) or (not whole and len(varied) > 1):
        # They may be more pupils, or their parents.
        raise refusal("class.columns")
    if not words or _mostly(columns[words[0]], _like(".*,.*")):
        return words[:1]
    return words[:1] + [at for at in varied[:1] if at == words[0] + 1]


def _without_titles(lines: Sequence[str]) -> Sequence[str]:
    """Where few lines name a class or a date, those that do so above or below all the others are titles."""
    titled = rf"[0-9]{{4}}|^\S* ?{_DETAIL} ?$|^{_DETAIL}"
    plain = [at for at, line in enumerate(lines) if not re.search(titled, line)]
    lines = lines[plain[0] : plain[-1] + 1] if 2 * len(plain) > len(lines) else lines
    # A platform's list of members has each one's initials on the line above.
    initials = ["".join(word[0] for word in line.split()) for line in (*lines, "")][1:]
    return [
        line
        for line, below in zip(lines, initials, strict=True)
        if not (len(below) > 1 and line == below[0] + below[-1])
    ]


def _listed(line: str, last_first: bool) -> Listed:
    line, number = line.lstrip("-–•*·▪◦ "), 0
    if numbered := re.fullmatch(_NUMBERED, line):
        number, line = int(numbered[1]), numbered[2]
    if re.match(_NO_NAME, line):
        return Listed(0, "")
    line = re.sub(_DETAIL, "", line).strip(",; ")
    last, _, first = line.partition(" " if last_first and "," not in line else ",")
    name = tidy_name(f"{first.replace(',', ' ')} {last}")
    return Listed(number, name if any(map(str.isalnum, name)) else "")
