"""Runs of days whose daily puzzle was solved."""

from collections.abc import Mapping
from typing import NamedTuple

from tessel.core.puzzle.dates import MINUTES_A_DAY, Day


class Streaks(NamedTuple):
    current: int
    longest: int


def streaks(solved: Mapping[int, int], today: Day) -> Streaks:
    """`solved` gives the zone of each day whose puzzle was solved."""
    current = longest = length = 0
    last: Day | None = None
    for day in map(Day._make, sorted(solved.items())):
        length = length + 1 if last and _reaches(last, day) else 1
        longest, last = max(longest, length), day
        # After a flight west, a solved day can still lie ahead.
        if _reaches(day, today) and day.number <= today.number + 1:
            current = length
    return Streaks(current, longest)


def _reaches(earlier: Day, later: Day) -> bool:
    """Whether no day was missed in between. A flight that moves the clock far ahead skips one."""
    flew = later.zone - earlier.zone >= MINUTES_A_DAY // 2
    return later.number - earlier.number <= (2 if flew else 1)
