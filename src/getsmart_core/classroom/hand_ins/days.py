"""Days as numbers, counted from 1 January 1970. The core has no clock, and so no `datetime`."""

_MONTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_LAST_YEAR = 9999


def _start_of(year: int, month: int = 1) -> int:
    leapt = year - (month <= 2)
    leap_days = leapt // 4 - leapt // 100 + leapt // 400 - 477
    return 365 * (year - 1970) + leap_days + sum(_MONTHS[: month - 1])


def day_number(day: str) -> int:
    """
    >>> day_number("1970-01-02"), day_number("2028-03-01") - day_number("2028-02-28")
    (1, 2)
    """
    year, month, of_month = map(int, day.split("-"))
    return _start_of(year, month) + of_month - 1


def numbered_day(number: int) -> str:
    """Raises ValueError beyond the calendar."""
    if number >= _start_of(_LAST_YEAR + 1):
        raise ValueError("no year has five digits")
    year, month = 1970 + number // 365, 12
    while _start_of(year) > number:
        year -= 1
    while _start_of(year, month) > number:
        month -= 1
    return f"{year}-{month:02}-{number - _start_of(year, month) + 1:02}"
