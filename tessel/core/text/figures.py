"""Times, dates and counts, which sentences take as their values."""

import re

from tessel.core.puzzle.dates import Day, written
from tessel.core.text.language import current, say, say_count

NONE = "–"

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


def calendar_date(day: Day, today: Day) -> str:
    """With its year, if that is not this one."""
    return current().date(day, "day" if written(day, "%Y") == written(today, "%Y") else "date")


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


def named(name: str) -> str:
    """A name may run in either direction, and must not turn the words around it."""
    return name if name.isascii() else f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def move_count(count: int) -> str:
    return say_count("{count} move", "{count} moves", count)


def square(size: int) -> str:
    return f"{size}×{size}"


def dotted(*parts: str) -> str:
    """Separate facts on one line."""
    return " · ".join(filter(None, parts))
