"""Times, dates and counts, which sentences take as their values."""

import re

from tessel.core.puzzle.dates import Day, written
from tessel.core.records.averages import DNF
from tessel.core.session.state import SolvesLoading
from tessel.core.text.language import current, say, say_count

NONE = "–"

_A_MONDAY = 4  # 5 January 1970.
# A space between a figure and the word after it, or before a figure that ends its phrase. From
# right to left, U+2068 and U+2069 enclose each value of a message.
_BESIDE_A_FIGURE = re.compile(
    r"(?:(?<=\d)|(?<=\d\u2069)) (?=[^\W\d])|(?<=[^\W\d]) (?=\u2068?[\d:]+\u2069?(?:$| ·|[.,]))"
)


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


def calendar_date(day: Day, today: Day) -> str:
    """With its year, if that is not this one."""
    return current().date(day, "day" if written(day, "%Y") == written(today, "%Y") else "date")


def month_name(day: Day) -> str:
    return current().date(day, "month")


def weekday_initials() -> list[str]:
    """In the order of the region's week."""
    first = _A_MONDAY + current().first_weekday()
    return [current().date(Day(first + ahead), "weekday") for ahead in range(7)]


def unbroken(words: str) -> str:
    """The words with no-break spaces, so that no line ends between a figure and its word."""
    return _BESIDE_A_FIGURE.sub("\N{NO-BREAK SPACE}", words)


def sentence(line: str) -> str:
    """A line from the screen, as a screen reader should say it."""
    # Translators: It ends any line with a full stop.
    return line if line.endswith("…") else say("{line}.", line=line.replace("*", ""))


def daily_name(day: Day, today: Day) -> str:
    # Translators: The puzzle of that day, never a diary. Keep it short.
    return say("Daily {date}", date=calendar_date(day, today))


def move_count(count: int) -> str:
    return say_count("{count} move", "{count} moves", count)


def square(size: int) -> str:
    return f"{size}×{size}"


def unread(reading: SolvesLoading | None) -> str:
    """In place of a figure that has to come from the stored solves."""
    return "?" if reading and reading.failed else "…"


def dotted(*parts: str) -> str:
    """Separate facts on one line."""
    return " · ".join(filter(None, parts))
