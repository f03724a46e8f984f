"""The latest dailies' first solves, which stay to be seen and shared all day."""

from tessel.core.records.solve import Solve

_DAYS_KEPT = 2  # A link from a friend further east opens tomorrow's while today's is still wanted.


def latest_results(ours: tuple[Solve, ...], theirs: tuple[Solve, ...]) -> tuple[Solve, ...]:
    """Of each day, its first solve, and of that, the copy with the better par."""
    by_day = {_day(solve): solve for solve in sorted((*ours, *theirs), key=_standing)}
    return tuple(by_day.values())[-_DAYS_KEPT:]


def _day(solve: Solve) -> int:
    return solve.deal.day.number if solve.deal.day else 0


def _standing(solve: Solve) -> tuple[int, int, bool, int]:
    return _day(solve), -solve.at, solve.shortest, -(solve.par or solve.moves + 1)
