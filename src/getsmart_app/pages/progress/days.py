"""Days and weeks. A day is written as 2027-01-31, and a week is known by its Monday."""

import re
from datetime import date, timedelta
from functools import lru_cache

from getsmart_text import Texts

DAY = re.compile(r"([0-9]{4})-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])")


def day_at(milliseconds: int) -> str:
    """By this device's clock."""
    return date.fromtimestamp(milliseconds // 1000).isoformat()


def as_date(day: str) -> date | str:
    """A stored day that is not in the calendar stays text."""
    try:
        return date.fromisoformat(day)
    except ValueError:
        return day


@lru_cache(maxsize=4096)
def day_number(day: str) -> int:
    """A day that is not in the calendar is taken for one near it, or for the first of all."""
    dates = (each for each in map(as_date, (day, f"{day[:8]}28")) if isinstance(each, date))
    return next(dates, date.min).toordinal()


@lru_cache(maxsize=4096)
def week_of(day: str) -> str:
    found = date.fromordinal(day_number(day))
    return (found - timedelta(found.weekday())).isoformat()


def week_number(day: str) -> int:
    return date.fromisoformat(week_of(day)).isocalendar().week


def day_words(texts: Texts, day: str) -> str:
    found = DAY.fullmatch(day)
    return texts("results.day", year=found[1], month=found[2], day=found[3]) if found else day


def span_words(texts: Texts, first: str, last: str) -> str:
    return "–".join(day_words(texts, day) for day in dict.fromkeys((first, last)))
