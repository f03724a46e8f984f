"""The calendar of dailies. It avoids `calendar`, which would add 33 KB to the first download."""

from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from tessel.core.puzzle.dates import Day
from tessel.core.records.bests import Records

_EPOCH = date(1970, 1, 1)


class Mark(StrEnum):
    SOLVED = "solved"
    LATE = "late"
    OPEN = "open"
    AHEAD = "ahead"


class MonthDay(NamedTuple):
    day: Day
    of_month: int
    weekday: int
    """From 0 for Monday."""
    mark: Mark


def month(records: Records, today: Day, months_back: int) -> list[MonthDay]:
    now = _EPOCH + timedelta(today.number)
    year, index = divmod(max(now.year * 12 + now.month - 1 - months_back, _EPOCH.year * 12), 12)
    first = (date(year, index + 1, 1) - _EPOCH).days
    dates = {number: _EPOCH + timedelta(number) for number in range(first, first + 31)}
    return [
        MonthDay(Day(number, today.zone), on.day, on.weekday(), _mark(records, number, today))
        for number, on in dates.items()
        if on.month == index + 1
    ]


def _mark(records: Records, number: int, today: Day) -> Mark:
    if number in records.days:
        return Mark.SOLVED
    if number in records.late_days:
        return Mark.LATE
    return Mark.OPEN if number <= today.number else Mark.AHEAD
