"""Dates and times as plain numbers, so that no rule needs a clock or a table of time zones."""

from time import gmtime, strftime
from typing import NamedTuple

MINUTES_A_DAY = 24 * 60
MS_A_MINUTE = 60_000
LAST_DAY = 99_999
LAST_MS = (LAST_DAY - 1) * MINUTES_A_DAY * MS_A_MINUTE
"""Times are kept from 1970 to this, in 2243."""


class Day(NamedTuple):
    """A local calendar date, with the time zone that it was in."""

    number: int
    """Days since 1 January 1970."""
    zone: int = 0
    """Minutes ahead of UTC."""


class Moment(NamedTuple):
    ms: int
    """Since 1970 began in UTC."""
    zone: int = 0
    midnight: int = 0
    """When this day ends. It cannot be worked out, since the clocks may change before then."""

    @property
    def day(self) -> Day:
        """A clock that has been reset reads 1969 west of Greenwich, and that has no daily."""
        return Day(max(0, (self.ms // MS_A_MINUTE + self.zone) // MINUTES_A_DAY), self.zone)

    @property
    def minutes_to_midnight(self) -> int:
        return self.midnight // MS_A_MINUTE - self.ms // MS_A_MINUTE


def iso_date(day: Day) -> str:
    return written(day, "%Y-%m-%d")


def written(day: Day, pattern: str) -> str:
    return strftime(pattern, gmtime(day.number * MINUTES_A_DAY * 60))
