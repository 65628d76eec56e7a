"""A lesson's hand-ins with a row for each pupil, on the screen and for a spreadsheet."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import htpy as h

from getsmart_app.pages.progress.days import as_date
from getsmart_core.classroom.hand_ins import HandIn, Pupil
from getsmart_core.play.settings import CHECK
from getsmart_text import Texts
from getsmart_text.wording import choice_words

COLUMNS = (
    "pupil",
    "table-number",
    "game",
    "mode",
    "support",
    "matches",
    "right",
    "asked",
    "solutions",
    "slip",
)


class Handed(NamedTuple):
    hand_in: HandIn
    day: str
    """The one that it is filed under."""
    whose: Sequence[str | None]
    names: Sequence[str]
    """For each pupil: as on the class's list, or else as it was handed in."""


def called(texts: Texts, pupil: Pupil) -> str:
    return pupil.label or texts("player", number=pupil.seat + 1)


def _rows(texts: Texts, number: int, handed: Handed) -> list[list[str | int]]:
    hand_in = handed.hand_in
    played = [each for each, part in zip(hand_in.activities, hand_in.parts, strict=True) if part.deck]
    games = ", ".join(dict.fromkeys(texts(f"game.{each.game}") for each in played))
    modes = ", ".join(
        dict.fromkeys(
            choice_words(texts, "check", each.settings.get(CHECK.key, CHECK.default)) for each in played
        )
    )
    return [
        [
            *(name, number, games, modes, texts("pupils.yes" if pupil.support else "pupils.no")),
            *(pupil.matches, *pupil.first_try, pupil.solutions),
            texts(f"slip.{pupil.slip}") if pupil.slip else "",
        ]
        for name, pupil in zip(handed.names, hand_in.pupils, strict=True)
    ]


def spreadsheet_rows(texts: Texts, name: str, tables: Sequence[Handed]) -> list[list[str | int | date]]:
    headings = [texts(f"pupils.{column}") for column in ("class", "date", *COLUMNS, "source", "key-opened")]
    rows: list[list[str | int | date]] = [[*headings]]
    for number, handed in enumerate(tables, 1):
        marks = (
            texts("pupils.self-reported"),
            texts("pupils.yes" if handed.hand_in.key_opened else "pupils.no"),
        )
        rows += [[name, as_date(handed.day), *row, *marks] for row in _rows(texts, number, handed)]
    return rows


def table_rows(texts: Texts, number: int, handed: Handed, tool: h.Node, editing: h.Node) -> h.Element:
    rows = _rows(texts, number, handed)
    opened = handed.hand_in.key_opened and h.em[texts("results.key-opened")]
    return h.tbody[
        [
            h.tr[
                h.th(scope="row")[label],
                [h.td(data_column=column)[cell] for column, cell in zip(COLUMNS[1:], cells, strict=True)],
                not place and h.td(".tool", rowspan=len(rows))[opened, tool],
            ]
            for place, (label, *cells) in enumerate(rows)
        ],
        editing and h.tr[h.td(colspan=len(COLUMNS) + 1)[editing]],
    ]


def rows_table(texts: Texts, tables: h.Node) -> h.Element:
    headings = [h.th(scope="col", data_column=column)[texts(f"pupils.{column}")] for column in COLUMNS]
    return h.div(".box.rows", tabindex=0, role="region", aria_label=texts("results.view.pupils"))[
        h.table[h.thead[h.tr[headings, h.td]], tables]
    ]
