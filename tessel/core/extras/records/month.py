"""The calendar of dailies."""

from collections.abc import Set
from datetime import date, timedelta
from enum import StrEnum

from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import DATED
from tessel.core.records.bests import Records

_EPOCH = date(1970, 1, 1)


class Mark(StrEnum):
    SOLVED = "solved"
    LATE = "late"
    RESTED = "rested"
    OPEN = "open"
    AHEAD = "ahead"


def month(today: Day, months_back: int) -> dict[Day, date]:
    now = _EPOCH + timedelta(today.number)
    year, index = divmod(max(now.year * 12 + now.month - 1 - months_back, _EPOCH.year * 12), 12)
    dates = (date(year, index + 1, 1) + timedelta(days) for days in range(31))
    return {Day((on - _EPOCH).days, today.zone): on for on in dates if on.month == index + 1}


def mark_of(records: Records, rested: Set[int], day: Day, today: Day) -> Mark:
    if day.number in records.streak_days:
        return Mark.SOLVED
    if any(records.has_solved(day.number, kind) for kind in DATED):
        return Mark.LATE
    if day.number in rested:
        return Mark.RESTED
    return Mark.OPEN if day.number <= today.number else Mark.AHEAD
