"""Times, dates and counts, which sentences take as their values."""

from time import gmtime, strftime

from tessel.core.puzzle.dates import Day
from tessel.core.text.language import say_count

NONE = "–"


def clock(seconds: int | None) -> str:
    if seconds is None:
        return NONE
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def clock_to_a_tenth(ms: float | None) -> str:
    if ms is None:
        return NONE
    seconds, tenths = divmod(round(ms / 100), 10)
    return f"{clock(seconds)}.{tenths}"


def calendar_date(day: Day) -> str:
    return strftime("%d %b", gmtime(day.number * 24 * 60 * 60)).lstrip("0")


def move_count(count: int) -> str:
    return say_count("{count} move", "{count} moves", count)


def square(size: int) -> str:
    return f"{size}×{size}"


def dotted(*parts: str) -> str:
    """Separate facts on one line."""
    return " · ".join(filter(None, parts))
