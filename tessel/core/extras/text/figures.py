"""Finer times, and the calendar's names."""

from tessel.core.puzzle.dates import Day
from tessel.core.records.averages import DNF
from tessel.core.session.state import SolvesLoading
from tessel.core.text.figures import NONE, clock
from tessel.core.text.language import current, say

_A_MONDAY = 4  # 5 January 1970.


def clock_to_a_tenth(ms: float | None) -> str:
    if ms is None:
        return NONE
    seconds, tenths = divmod(round(ms / 100), 10)
    return decimal(f"{clock(seconds)}.{tenths}")


def duration(ms: float) -> str:
    """A short time in seconds, and a longer one as on the clock."""
    if ms >= 59_950:
        return clock(round(ms / 1000))
    # Translators: Seconds, as briefly as they can be written.
    return say("{seconds}s", seconds=decimal(f"{ms / 1000:.1f}"))


def stopwatch(ms: float | None, places: int = 3) -> str:
    """As speed solvers write a time: cut short, and with no minutes unless there are some."""
    if ms is None or ms == DNF:
        # Translators: "Did not finish", as speed solvers write it.
        return NONE if ms is None else say("DNF")
    seconds, fraction = divmod(int(ms), 1000)
    return decimal(f"{clock(seconds) if seconds >= 60 else seconds}.{f'{fraction:03}'[:places]}")


def mean_time(ms: float | None) -> str:
    """An average is rounded, where a single time is cut short."""
    return stopwatch(ms if ms is None or ms == DNF else ms + 5, 2)


def per_second(moves: int, ms: float) -> str:
    return decimal(f"{1000 * moves / ms:.2f}") if ms else NONE


def decimal(figure: str) -> str:
    return figure.replace(".", current().decimal_mark())


def month_name(day: Day) -> str:
    return current().date(day, "month")


def weekday_initials() -> list[str]:
    """In the order of the region's week."""
    first = _A_MONDAY + current().first_weekday()
    return [current().date(Day(first + ahead), "weekday") for ahead in range(7)]


def unread(reading: SolvesLoading | None) -> str:
    """In place of a figure that has to come from the stored solves."""
    return "?" if reading and reading.failed else "…"
