"""Finds the table in a deck's text: its headings, and the cells that hold cards.

A text that is `stored` has been a deck already, in a link or a record, and must give the same cards for good.
So it is not tidied as a person's file is.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from getsmart_core.algebra.exact.equations import EQUALS
from getsmart_core.algebra.notation.spelling import as_letters
from getsmart_core.decks.reading import list_marks, worksheets
from getsmart_core.decks.reading.cells import (
    PADDING,
    SEPARATORS,
    Line,
    is_cut,
    separator_of,
    shortened,
    split,
    trimmed,
    usual_width,
)
from getsmart_core.decks.reading.faces import respelled
from getsmart_core.decks.reading.kinds import KIND_NAMES, KIND_WORDS
from getsmart_core.decks.reading.points import without_points
from getsmart_core.decks.reading.prose import with_shows, word_columns
from getsmart_core.decks.reading.titles import is_date, is_name, is_title, title_notes, without_remarks
from getsmart_core.decks.reading.words import ANSWERS, EXERCISES, HEADINGS, WORD_HEADINGS, heading, word
from getsmart_core.faults import Fault, refusal
from getsmart_core.spreadsheets import TEXT_MARK, as_typed

MOST_ROWS = 500
MOST_CARDS = 52
_MOST_CELLS = 4 * MOST_ROWS
_MOST_CHARACTERS = 200_000
_BETWEEN_CELLS = r'([\t;,"])'
# Not the point of "2.", which may be a list's number.
_PUNCTUATION = re.compile(r"(?<=[^\s,;]) ?[,;]$|(?<=[^\s0-9.])\.$|(?<=[-−+*·/^ ][0-9])\.$")


@dataclass(frozen=True)
class Row:
    """`number` is the one in a spreadsheet's margin. `columns` holds the other cells, by English heading."""

    number: int
    faces: list[str]
    columns: dict[str, str]
    fault: Fault | None = None


Table = tuple[list[Row], list[Fault]]
_TopTest = Callable[[Line, Sequence[Line]], bool]


def read_table(text: str, *, stored: bool = False) -> Table:
    """The rows that hold something, and notes on what was passed over."""
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\n").split("\n")
    if lines[0].lower().startswith("sep="):
        # Excel's own hint. The separator shows in the table as well.
        lines[0] = ""
    filled = {index: line for index, line in enumerate(lines) if line.strip(PADDING)}
    if len(filled) > MOST_ROWS:
        raise refusal("deck.too-many-rows", limit=MOST_ROWS)
    if sum(len(line.strip(PADDING)) for line in filled.values()) > _MOST_CHARACTERS:
        raise refusal("deck.too-much-text", limit=_MOST_CHARACTERS)
    if not stored:
        headed = any(map(_heading_separator, filled.values()))
        filled = filled if headed else {index: _as_headings(line) for index, line in filled.items()}
        # A text may well begin with the order to solve.
        worded = any(_heading_separator(line) and _heads_words(line) for line in filled.values())
        for index, line in filled.items():
            filled[index] = lines[index] = line if worded else worksheets.without_order(line)
    found = {index: separator for index, line in filled.items() if (separator := _heading_separator(line))}
    untitled = {index: line for index, line in filled.items() if not is_title(line, stored=stored)}
    if found:
        # A title can be just "Uttrykk", so the fullest of these lines is the headings.
        start = max(found, key=lambda index: _fullness(_cells(lines[index], found[index])))
        # A title is expected up there, but cards are not, as when a sheet was sorted with its headings.
        titles = {index + 1: line for index, line in untitled.items() if index < start}
        separator = found[start]
        if len(_cells(lines[start], separator)) == 1 and _separator(untitled, start) == ";":
            separator = ";"
    else:
        start = next(iter(untitled), len(lines))
        titles = {index + 1: line for index, line in filled.items() if index < start}
        _check_for_headings([*titles.values()])
        separator = _separator(untitled, start)
        if not stored and list_marks.in_pairs([*untitled.values()]):
            lines, separator = [line.replace(",", "\t") for line in lines], "\t"
        if not stored:
            lines = [list_marks.parted(line, separator) for line in lines]
    table = split(lines if stored else trimmed(lines, separator), start, separator)
    rows, notes = (_with_headings if found else _without_headings)(table, separator, titles, stored)
    if stored:
        rows = [replace(row, faces=[respelled(face, as_letters) for face in row.faces]) for row in rows]
    return rows, title_notes(titles) + notes


def has_headings(lines: Sequence[str]) -> bool:
    return any(_heading_separator(_as_headings(line)) for line in lines[:MOST_ROWS])


def _as_headings(line: str) -> str:
    """`Likning;Nivå` is `uttrykk;nivå`."""
    parts = re.split(_BETWEEN_CELLS, line, maxsplit=_MOST_CELLS)
    if not (_has_other_headings(parts) or _heads_words(line)):
        return line
    return "".join("expression" if word(part) in EXERCISES else part for part in parts)


def _heads_words(line: str) -> bool:
    return any(word(cell) in WORD_HEADINGS for cell in re.split(_BETWEEN_CELLS, line, maxsplit=_MOST_CELLS))


def _has_other_headings(cells: list[str]) -> bool:
    return bool(cells[1:]) and any(heading(cell) in ("suit", "rank", "level", "show") for cell in cells)


def _heading_separator(line: str) -> str | None:
    """Where the line is the headings, what separates them. A lone heading leaves commas to be decimal."""
    for separator in SEPARATORS:
        cells = _cells(line, separator)
        names = [name for name in map(heading, cells) if name not in (None, "kind")]
        # Alone, "Uttrykk 1" is the title of a part.
        if "expression" in names and (
            names[1:] or any(HEADINGS.get(word(cell)) == "expression" for cell in cells)
        ):
            return separator
    return None


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip().strip('"') for cell in line.split(separator, _MOST_CELLS)]


def _fullness(cells: list[str]) -> tuple[int, int]:
    return sum(bool(heading(cell)) for cell in cells), sum(map(bool, cells))


def _separator(untitled: dict[int, str], start: int) -> str:
    return separator_of(line for index, line in untitled.items() if index >= start)


def _check_for_headings(titles: Sequence[str]) -> None:
    if any(_has_other_headings(re.split(_BETWEEN_CELLS, title)) for title in titles):
        raise refusal("deck.no-expression-column")


def _with_headings(lines: list[Line], separator: str, titles: dict[int, str], stored: bool) -> Table:
    """Titles further down are added to `titles`."""
    first, *body = lines
    headings, names = first.cells, _names(first.cells)
    # Tables that are pasted together bring their headings along.
    body = [line for line in body if line.filled != first.filled]
    if kinds := _kind_column(headings, body, stored):
        names[kinds[0]] = "kind"
    words, as_given = word_columns(headings, stored), stored
    names = [words.get(index, name) for index, name in enumerate(names)]
    # What the editor downloads has every column, and its cards are as they were saved.
    stored = stored or {*names, "kind"} >= set(HEADINGS.values())
    places = [index for index, name in enumerate(names) if name == "expression"]
    _check_cells(len(places) * len(body))
    answers = [] if stored else _answer_places(headings, body, places)
    if not stored:
        if not first.filled[1:] and list_marks.marked_lines(body, places[0]):
            return _without_headings(body, separator, titles, stored)
        alone = [line for line in body if line.filled == [line.at(places[0])]]
        body = _without_titles(body, alone, titles, [is_name])

    rows, places = [], sorted(places + answers)
    for line in body:
        named = zip(names, line.cells, strict=False)
        columns = {
            name: as_typed(cell) if name == "text" else cell.removeprefix(TEXT_MARK)
            for name, cell in named
            if name and cell
        }
        faces = [line.at(place) for place in places if line.at(place)]
        cut = any(is_cut(line.cells[place : place + 2]) for place in places)
        if "text" in columns and any(line.cells[len(names) :]) and not as_given:
            rows.append(Row(line.number, faces, columns, Fault("deck.text-cut", {"sign": separator})))
        elif separator == "," and len(line.cells) > len(names) and cut:
            rows.append(_uncut(line))
        elif columns or faces:
            rows.append(Row(line.number, faces, columns))
    rows, notes = _unmarked(rows, stored)
    if not as_given:
        notes += filter(None, [with_shows(row.columns, row.number) for row in rows])
    notes += [Fault("deck.answer-column", {"heading": headings[place]}) for place in answers]
    used = {index for index, name in enumerate(names) if name} | set(answers)
    # A row with a level and no face is still a row, so that its fault is told.
    idle = {"expression", *(words.values() if as_given else ())}
    rows = [replace(row, faces=row.faces or [""]) for row in rows if row.faces or set(row.columns) - idle]
    return rows, notes + _unused(first, body, used)


def _check_cells(count: int) -> None:
    """Before marks are looked for, which bounds that work."""
    if count > _MOST_CELLS:
        raise refusal("deck.far-too-many", limit=MOST_CARDS)


def _names(headings: list[str]) -> list[str | None]:
    names = [None if name == "kind" else name for name in map(heading, headings)]
    for index, name in enumerate(names):
        if name not in (None, "expression") and name in names[:index]:
            raise refusal("deck.heading-twice", heading=headings[index])
    if "expression" not in names:
        raise refusal("deck.no-expression-column")
    return names


def _kind_column(headings: list[str], body: list[Line], stored: bool) -> list[int]:
    """One headed "type" may as well hold topics. In a stored text it counts only as the editor writes it."""
    places = []
    for place, cell in enumerate(headings):
        cells = [line.at(place) for line in body if line.at(place)] if heading(cell) == "kind" else []
        named = sum(each in KIND_NAMES if stored else word(each) in KIND_WORDS for each in cells)
        if (cell == "kind" and 0 < named == len(cells)) if stored else 2 * named > len(cells):
            places.append(place)
    return places


def _answer_places(headings: list[str], body: list[Line], places: list[int]) -> list[int]:
    """Answers are the partners of the cards, unless the deck is full without them."""
    answers = [index for index, cell in enumerate(headings) if word(cell) in ANSWERS][:1]
    cards = sum(bool(line.at(place)) for line in body for place in places + answers)
    return answers if cards <= MOST_CARDS else []


def _unused(first: Line, body: list[Line], used: set[int]) -> list[Fault]:
    ignored = {index: cell for index, cell in enumerate(first.cells) if cell and index not in used}
    unnamed = {index for line in body for index, cell in enumerate(line.cells) if cell} - used - set(ignored)
    notes = [Fault("deck.ignored-column", {"heading": shortened(cell)}) for cell in ignored.values()]
    return notes + [Fault("deck.unnamed-column", {"column": index + 1}) for index in sorted(unnamed)]


def _without_headings(lines: list[Line], separator: str, titles: dict[int, str], stored: bool) -> Table:
    """Titles further down are added to `titles`."""
    _check_cells(sum(len(line.filled) for line in lines))
    if not stored:
        lines = _without_titles(lines, lines, titles, [is_name, is_date, list_marks.names_columns])
    width = usual_width(lines)
    cut = [line for line in lines if separator == "," and len(line.cells) > width and is_cut(line.cells)]
    whole, notes = [line for line in lines if line not in cut], list[Fault]()
    if not stored:
        answered = worksheets.with_letters([line.cells for line in whole])
        whole = [line._replace(cells=cells) for line, cells in zip(whole, answered, strict=True)]
        whole, notes = list_marks.without_mark_columns(whole)
        whole, remarks = without_remarks(whole)
        notes += remarks
    rows = [Row(line.number, line.filled if stored else _joined(line.filled), {}) for line in whole]
    rows, more = _unmarked([row for row in rows if row.faces], stored)
    rows = [row for row in rows if row.faces] + [_uncut(line) for line in cut]
    return sorted(rows, key=lambda row: row.number), notes + more


def _without_titles(
    lines: list[Line], suspects: list[Line], titles: dict[int, str], on_top: Sequence[_TopTest]
) -> list[Line]:
    """Those of the suspects that are titles go to `titles`. `on_top` finds those that have no words."""
    found = [line for line in suspects if is_title("\t".join(line.filled))]
    rest = [line for line in lines if line not in found]
    while rest and rest[0] in suspects and any(test(rest[0], rest[1:]) for test in on_top):
        found.append(rest.pop(0))
    found += [line for line in list_marks.lone_numbers(rest) if line in suspects]
    titles |= {line.number: "; ".join(line.filled) for line in found}
    return [line for line in lines if line.number not in titles]


def _joined(cells: list[str]) -> list[str]:
    """A worksheet may have the sides of an equation, and its sign, in columns of their own."""
    faces: list[str] = []
    for cell in cells:
        if faces and (cell == EQUALS or (faces[-1].endswith(EQUALS) and EQUALS not in cell)):
            faces[-1] += f" {cell}"
        else:
            faces.append(cell)
    return faces


def _uncut(line: Line) -> Row:
    """The row as it was written, for its author to sort out."""
    return Row(line.number, [",".join(line.cells)], {}, Fault("deck.decimal-comma"))


def _unmarked(rows: list[Row], stored: bool) -> Table:
    written = [row.faces for row in rows]
    plain, notes = (list_marks.as_stored(written), []) if stored else list_marks.without_marks(written)
    if not stored:
        plain, more = without_points(plain)
        notes += more
        plain = [[_PUNCTUATION.sub("", worksheets.without_order(face)) for face in faces] for faces in plain]
        plain, more = worksheets.with_answers(plain)
        notes += more
    return [replace(row, faces=[*filter(None, faces)]) for row, faces in zip(rows, plain, strict=True)], notes
