"""The words of the Records section."""

from collections.abc import Sequence

from tessel.core import stats
from tessel.core.daily import picture_of, streaks
from tessel.core.deal import Day, Kind
from tessel.core.pictures import title
from tessel.core.records import Records
from tessel.core.solves import Solve
from tessel.core.wording import NONE, calendar_date, clock, counted

_KINDS = {Kind.FULL: "", Kind.EASY: " easy", Kind.DAILY: " daily", Kind.CUSTOM: " unranked"}


def figures(records: Records, category: str, solves: Sequence[Solve]) -> dict[str, str]:
    """`solves` are those that count in the category."""
    times, par = [solve.ms for solve in solves], stats.against_par(solves)
    return {
        "best": clock(records.seconds.get(category)),
        "fewest": str(records.moves.get(category, NONE)),
        "solves": str(len(solves)),
        "of-5": _to_a_tenth(stats.average(times, 5)),
        "of-12": _to_a_tenth(stats.average(times, 12)),
        "par": f"{'' if par.exact else '~'}{par.ratio:.1f}×" if par else NONE,
    }


def streak_figures(records: Records, today: Day) -> dict[str, str]:
    current, longest = streaks(records.days, today)
    return {"streak": str(current), "longest": str(longest), "dailies": str(len(records.days))}


def daily_detail(records: Records, today: Day) -> str:
    state = "solved" if today.number in records.days else title(picture_of(today))
    return f"{calendar_date(today)} · {state}"


def chart_alternative(seconds: Sequence[int]) -> str:
    return f"Your last {len(seconds)} times, oldest first: {', '.join(map(clock, seconds))}."


def solve_result(solve: Solve) -> str:
    return f"{clock(solve.seconds)} · {counted(solve.moves, 'move')}"


def solve_detail(solve: Solve, day: Day) -> str:
    size, kind = solve.deal.size, _KINDS[solve.deal.kind]
    return f"{calendar_date(day)} · {size}×{size}{kind}{', hinted' if solve.hinted else ''}"


def imported(solves: int, records_changed: bool) -> str:
    if solves:
        return f"Imported {counted(solves, 'new solve')}."
    return "Imported your bests." if records_changed else "Everything in that file is already here."


def _to_a_tenth(ms: float | None) -> str:
    if ms is None:
        return NONE
    seconds, tenths = divmod(round(ms / 100), 10)
    return f"{clock(seconds)}.{tenths}"
