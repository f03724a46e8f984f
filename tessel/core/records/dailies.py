"""What solved dailies and Minis add up to: streaks, and the latest results."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tessel.core.puzzle.dates import MINUTES_A_DAY, Day
from tessel.core.puzzle.deal import Kind
from tessel.core.records.solve import Solve, in_order

WEEK = 7
_MOST_RESTS = 2
_DAYS_KEPT = WEEK + 2  # With today's, and tomorrow's from a friend further east.


class Streaks(NamedTuple):
    current: int = 0
    longest: int = 0
    rests: int = 0
    """The rest days that the current streak holds."""
    rested: frozenset[int] = frozenset()
    """The days that a rest day was spent on."""


def streaks(solved: Mapping[int, int], today: Day) -> Streaks:
    """`solved` gives the zone of each day that counts. A seventh day earns a rest day."""
    current = longest = length = rests = held = 0
    rested: set[int] = set()
    days = [*map(Day._make, sorted(solved.items()))]
    for at, day in enumerate(days):
        if at and len(missed := _missed(days[at - 1], day)) <= rests:
            length, rests = length + 1, rests - len(missed)
            rested.update(missed)
        else:
            length, rests = 1, 0
        longest, rests = max(longest, length), min(_MOST_RESTS, rests + (length % WEEK == 0))
        # After a flight west, a solved day can still lie ahead.
        if day.number <= today.number + 1 and len(missed := _missed(day, today)) <= rests:
            current, held = max((current, held), (length, rests - len(missed)))
            rested.update(missed)
    return Streaks(current, longest, held, frozenset(rested.difference(solved)))


def _missed(earlier: Day, later: Day) -> range:
    """The days in between. A flight across the date line may skip one."""
    flew = later.zone - earlier.zone >= MINUTES_A_DAY // 2
    return range(earlier.number + 1 + flew, later.number)


def latest_results(solves: Iterable[Solve]) -> tuple[Solve, ...]:
    """Of the days last played: a daily's first solve, and a Mini's best.

    Late ones are counted apart, so that playing through the calendar never pushes out today's.
    """
    groups: dict[tuple[Kind, bool], dict[int, Solve]] = {}
    for solve in in_order(solves):
        by_day = groups.setdefault((solve.deal.kind, solve.late), {})
        was = by_day.setdefault(_day(solve), solve)
        if solve.deal.kind is Kind.MINI and (solve.hinted, solve.moves) < (was.hinted, was.moves):
            by_day[_day(solve)] = solve
    return tuple(
        in_order(one for days in groups.values() for one in [*days.values()][-_DAYS_KEPT:])
    )


def result_of(results: tuple[Solve, ...], kind: Kind, day: int) -> Solve | None:
    return next((one for one in results if (one.deal.kind, _day(one)) == (kind, day)), None)


def recent_seconds(results: tuple[Solve, ...], before: Day) -> list[int]:
    """The times of the latest dailies that were in time and had no hints, quickest first."""
    fair = (one for one in results if one.deal.kind is Kind.DAILY and not (one.hinted or one.late))
    return sorted([one.seconds for one in fair if _day(one) < before.number][-WEEK:])


def _day(solve: Solve) -> int:
    return solve.deal.day.number if solve.deal.day else 0
