"""What solved dailies add up to: streaks, and the latest results, to share and to compare."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tessel.core.puzzle.dates import MINUTES_A_DAY, Day
from tessel.core.records.solve import Solve, in_order

_RECENT = 7
_DAYS_KEPT = _RECENT + 2  # With today's, and tomorrow's from a friend further east.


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
            current = max(current, length)
    return Streaks(current, longest)


def _reaches(earlier: Day, later: Day) -> bool:
    """Whether no day was missed in between. A flight across the date line may skip one."""
    flew = later.zone - earlier.zone >= MINUTES_A_DAY // 2
    return later.number - earlier.number <= (2 if flew else 1)


def latest_results(dailies: Iterable[Solve]) -> tuple[Solve, ...]:
    """The first solve of each of the days that were last solved in time."""
    by_day: dict[int, Solve] = {}
    for solve in in_order(one for one in dailies if not one.late):
        by_day.setdefault(_day(solve), solve)
    return tuple(by_day.values())[-_DAYS_KEPT:]


def recent_seconds(results: tuple[Solve, ...], before: Day) -> list[int]:
    """The times of the latest dailies that were solved without hints, quickest first."""
    earlier = [one.seconds for one in results if _day(one) < before.number and not one.hinted]
    return sorted(earlier[-_RECENT:])


def _day(solve: Solve) -> int:
    return solve.deal.day.number if solve.deal.day else 0
