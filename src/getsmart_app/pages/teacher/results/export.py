"""A class's term, or one pupil's, as a workbook. It is counted from what the pages are."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import as_date, day_at, week_number
from getsmart_app.pages.progress.decks import deck_titles
from getsmart_app.pages.progress.heat_map import topic_title
from getsmart_app.pages.teacher.downloads import file_name, workbook
from getsmart_app.pages.teacher.results.class_lessons import games_words
from getsmart_app.pages.teacher.results.term import Filed, Term
from getsmart_core.classroom.classes import Member
from getsmart_core.classroom.hand_ins.data import total
from getsmart_core.classroom.term.gists import Share, added
from getsmart_core.progress.summary import Count
from getsmart_core.progress.weeks import Work
from getsmart_text import Texts

Row = list[str | int | date]
Who = tuple[int | str, str]
"""A number and a name. One who is not on the list has no number, and the name that they handed in under."""
Places = Sequence[tuple[Filed, int]]
SHEETS = {
    "pupils": ("number", "pupil", "lessons", "right", "asked", "source"),
    "topics": ("number", "pupil", "week", "monday", "deck", "topic", "level", "right", "asked"),
    "slips": ("number", "pupil", "week", "monday", "slip-made", "times"),
    "hand-ins": ("number", "pupil", "date", "game", "right", "asked", "on-paper", "key-opened"),
    "class-topics": ("week", "monday", "deck", "topic", "level", "right", "asked"),
    "class-slips": ("week", "monday", "slip-made", "times"),
}


def download_term(shell: Shell, term: Term, only: Member | None = None) -> None:
    texts, titles = shell.texts, deck_titles(shell, term.progress)
    sheets: dict[str, list[Row]] = {sheet: [] for sheet in SHEETS}
    games = {run.code: games_words(texts, run.code) for run in term.runs}
    yes_or_no = texts("pupils.no"), texts("pupils.yes")
    for who, places in _people(term, only).items():
        counts = [Count(*filed.gist.pupils[at][3:]) for filed, at in places]
        lessons = len({filed.run for filed, _ in places})
        sheets["pupils"].append([*who, lessons, *total(counts), texts("pupils.self-reported")])
        for (filed, at), count in zip(places, counts, strict=True):
            gist, table = filed.gist, filed.gist.pupils[at][0]
            marks = (yes_or_no[table in tables] for tables in (gist.on_paper, gist.key_opened))
            sheets["hand-ins"].append([*who, as_date(filed.day), games[gist.code], *count, *marks])
        for sheet, row in _by_week(texts, titles, [term.work_in(*place) for place in places]):
            sheets[sheet].append([*who, *row])
    everyone = [] if only else [*map(term.work_in, term.filed)]
    for sheet, row in _by_week(texts, titles, everyone):
        sheets[f"class-{sheet}"].append(row)
    book: dict[str, list[Row]] = {
        texts(f"sheet.{sheet}"): [[texts(f"pupils.{column}") for column in columns], *sheets[sheet]]
        for sheet, columns in SHEETS.items()
        if sheets[sheet] or sheet == "pupils"
    }
    whose = [term.school_class.name, *([only.name or str(only.number)] if only else [])]
    shell.device.download(f"{file_name(*whose, day_at(shell.device.date()))}.xlsx", workbook(book))


def _people(term: Term, only: Member | None) -> dict[Who, Places]:
    if only:
        return {(only.number, only.name): [*term.places_of(only.id)]}
    members: dict[str | None, Who] = {id: (number, name) for id, number, name in term.school_class.pupils}
    people: dict[Who, list[tuple[Filed, int]]] = {who: [] for who in members.values()}
    for filed in term.filed:
        for at, (whose, signed) in enumerate(zip(filed.whose, filed.signed, strict=True)):
            people.setdefault(members.get(whose, ("", signed.label)), []).append((filed, at))
    return {**people}


def _by_week(texts: Texts, titles: Mapping[str, str], works: Sequence[Work]) -> Iterator[tuple[str, Row]]:
    """Each row with its sheet."""
    weeks: dict[str, list[Share]] = {}
    for week, tries, slips in works:
        weeks.setdefault(week, []).append((tries, slips))
    for week, its in weeks.items():
        when: Row = [week_number(week), as_date(week)]
        for deck, topic, level, right, asked in added(each for tries, _ in its for each in tries):
            yield (
                "topics",
                [*when, titles[deck], topic_title(texts, (deck, topic)), level or "", right, asked],
            )
        for slip, times in sum((Counter(slips) for _, slips in its), Counter[str]()).most_common():
            yield "slips", [*when, texts(f"slip.{slip}"), times]
