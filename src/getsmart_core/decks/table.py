"""Finds the table in a deck's text: its separator, its headings, and the cells that hold cards."""

import csv
import re
from dataclasses import dataclass
from itertools import pairwise

from getsmart_core.decks.words import HEADINGS, word
from getsmart_core.faults import BadInput, Fault, refusal
from getsmart_core.spreadsheets import TEXT_MARK

_SEPARATORS = "\t;,"
_PADDING = ' \xa0"' + _SEPARATORS
MOST_ROWS = 500
_LONGEST_SHOWN = 40
_LIST_MARK = re.compile(
    r"(?:[0-9]+\.(?![0-9])|(?:[0-9]+|[0-9]*[a-zA-Z])\)|(?:[a-zA-Z]\.|\(\w+\)|[-*])(?!\S)|[•·▪◦\uf0b7])"
)
_NO_DECIMAL_COMMA = re.compile(r"(?<![0-9]),|,(?![0-9])")
_QUOTED = re.compile(r'"[^"]*"')
# Words and no calculation. Three different letters in a row are more than a card can have.
_WORDS = re.compile(r"(?<!\w)(?!sqrt)([^\W\d_])(?!\1)([^\W\d_])(?!\1|\2)[^\W\d_]{2}")
_CALCULATION = re.compile(r"[+*/^=\\·²³√_]|^#\w+[?!]")

Line = tuple[int, list[str]]


@dataclass(frozen=True)
class Row:
    """`number` is the one in a spreadsheet's margin. `columns` holds the other cells, by English heading."""

    number: int
    faces: list[str]
    columns: dict[str, str]
    fault: Fault | None = None


def read_table(text: str) -> tuple[list[Row], list[Fault]]:
    """The rows that hold something, and notes on what was passed over."""
    lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))
    if lines[0].lower().startswith("sep="):
        # Excel's own hint. The separator shows in the table as well.
        lines[0] = ""
    filled = {index: line for index, line in enumerate(lines) if line.strip(_PADDING)}
    if len(filled) > MOST_ROWS:
        raise refusal("deck.too-many-rows", limit=MOST_ROWS)
    headings = {index: separator for index, line in filled.items() if (separator := _heading_separator(line))}
    if not headings:
        return _without_headings(lines, filled)
    # A title can be just "Uttrykk", so the fullest of these lines is the headings.
    start = max(headings, key=lambda index: _fullness(_words(lines[index], headings[index])))
    rows, notes = _with_headings(_split(lines, start, headings[start]), headings[start])
    # A title is expected up there, but cards are not, as when a sheet was sorted with its headings.
    above = [
        _as_title(index, line) for index, line in filled.items() if index < start and not _is_title(line)
    ]
    return rows, above + notes


def shortened(cell: str) -> str:
    return cell if len(cell) <= _LONGEST_SHOWN else cell[:_LONGEST_SHOWN] + "…"


def _heading_separator(line: str) -> str | None:
    """Where the line is the headings, what separates them. A lone heading leaves commas to be decimal."""
    return next((each for each in _SEPARATORS if "expression" in map(HEADINGS.get, _words(line, each))), None)


def _words(line: str, separator: str) -> list[str]:
    return [word(cell.strip().strip('"')) for cell in line.split(separator)]


def _fullness(words: list[str]) -> tuple[int, int]:
    return sum(each in HEADINGS for each in words), sum(map(bool, words))


def _as_title(index: int, line: str) -> Fault:
    return Fault("deck.ignored-title", {"row": index + 1, "title": shortened(line.strip(_PADDING))})


def _split(lines: list[str], start: int, separator: str) -> list[Line]:
    """The rows that are not empty, from the line with index `start` on."""
    rows: list[Line] = []
    reader = csv.reader(
        (line + "\n" for line in lines[start:]), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        for cells in reader:
            rows.append((start + len(rows) + 1, [" ".join(cell.split()) for cell in cells]))
    except csv.Error:
        fault = Fault("deck.row", {"row": start + len(rows) + 1, "fault": Fault("deck.quotes")})
        raise BadInput(fault) from None
    return [(number, cells) for number, cells in rows if any(cells)]


def _with_headings(lines: list[Line], separator: str) -> tuple[list[Row], list[Fault]]:
    (_, headings), *body = lines
    names = [HEADINGS.get(word(heading)) for heading in headings]
    for index, name in enumerate(names):
        if name and name in names[:index]:
            raise refusal("deck.heading-twice", heading=headings[index])
    if "expression" not in names:
        raise refusal("deck.no-expression-column")
    at = names.index("expression")
    # Tables that are pasted together bring their headings along.
    body = [(number, cells) for number, cells in body if cells != headings]
    faces = _unnumbered([cells[at] if at < len(cells) else "" for _, cells in body])

    rows = []
    for (number, cells), face in zip(body, faces, strict=True):
        named = zip(names, cells, strict=False)
        columns = {name: cell.removeprefix(TEXT_MARK) for name, cell in named if name and cell}
        if separator == "," and len(cells) > len(names) and _is_cut(cells[at : at + 2]):
            rows.append(_uncut(number, cells))
        elif columns:
            rows.append(Row(number, [face], columns))

    ignored = {index: heading for index, heading in enumerate(headings) if heading and not names[index]}
    known = {index for index, name in enumerate(names) if name} | set(ignored)
    unnamed = {index for _, cells in body for index, cell in enumerate(cells) if cell} - known
    notes = [Fault("deck.ignored-column", {"heading": shortened(heading)}) for heading in ignored.values()]
    return rows, notes + [Fault("deck.unnamed-column", {"column": index + 1}) for index in sorted(unnamed)]


def _without_headings(lines: list[str], filled_lines: dict[int, str]) -> tuple[list[Row], list[Fault]]:
    notes = []
    start = len(lines)
    for index, line in filled_lines.items():
        if not _is_title(line):
            start = index
            break
        cells = [word(cell) for cell in re.split(r'[\t;,"]', line)]
        if len(cells) > 1 and any(HEADINGS.get(cell) in ("suit", "rank", "level", "show") for cell in cells):
            raise refusal("deck.no-expression-column")
        notes.append(_as_title(index, line))

    separator = _separator(lines[start:])
    body = _split(lines, start, separator)
    filled = [[cell for cell in cells if cell] for _, cells in body]
    firsts = [cells[0] for cells in filled]
    counted = firsts == [str(count + 1) for count in range(len(body))] and all(cells[1:] for cells in filled)
    firsts = [""] * len(body) if counted else _unnumbered(firsts)
    narrowest = min((len(cells) for _, cells in body), default=0)

    rows = []
    for (number, cells), first, (_, *rest) in zip(body, firsts, filled, strict=True):
        cut = separator == "," and len(cells) > narrowest and _is_cut(cells)
        faces = [face for face in (first, *rest) if face]
        rows.append(_uncut(number, cells) if cut else Row(number, faces, {}))
    return rows, notes


def _is_title(line: str) -> bool:
    return bool(_WORDS.search(line)) and not _CALCULATION.search(line)


def _separator(lines: list[str]) -> str:
    """Commas separate only where one of them cannot be a decimal comma."""
    text = _QUOTED.sub("", "\n".join(line.rstrip() for line in lines))
    if "\t" not in text and ";" in text:
        return ";"
    return "," if "\t" not in text and _NO_DECIMAL_COMMA.search(text) else "\t"


def _is_cut(cells: list[str]) -> bool:
    """Whether a comma between two of the cells could have been a decimal comma."""
    return any(left[-1:].isdecimal() and right[:1].isdecimal() for left, right in pairwise(cells))


def _uncut(number: int, cells: list[str]) -> Row:
    """The row as it was written, for its author to sort out."""
    return Row(number, [",".join(cells)], {}, Fault("deck.decimal-comma"))


def _unnumbered(cells: list[str]) -> list[str]:
    """Without list numbers or bullets, if every cell has one. On a single row it could be maths."""
    if all(_LIST_MARK.match(cell) for cell in cells if cell):
        return [_LIST_MARK.sub("", cell, count=1).strip() for cell in cells]
    return cells
