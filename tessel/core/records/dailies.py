"""What solved dailies add up to: streaks, and the results that stay to be shared all day."""

from collections.abc import Mapping
from typing import NamedTuple

from tessel.core.puzzle.dates import MINUTES_A_DAY, Day
from tessel.core.records.solve import Solve

_DAYS_KEPT = 2  # A link from a friend further east opens tomorrow's while today's is still wanted.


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
    """Whether no day was missed in between. A flight across the date line may skip one."""
    flew = later.zone - earlier.zone >= MINUTES_A_DAY // 2
    return later.number - earlier.number <= (2 if flew else 1)


def latest_results(ours: tuple[Solve, ...], theirs: tuple[Solve, ...]) -> tuple[Solve, ...]:
    """Each day's first solve. Of two copies of that solve, the one with the better par stays."""
    by_day = {_day(solve): solve for solve in sorted((*ours, *theirs), key=_standing)}
    return tuple(by_day.values())[-_DAYS_KEPT:]


def _day(solve: Solve) -> int:
    return solve.deal.day.number if solve.deal.day else 0


def _standing(solve: Solve) -> tuple[int, int, bool, int]:
    return _day(solve), -solve.at, solve.shortest, -(solve.par or solve.moves + 1)
