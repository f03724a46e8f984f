"""The words of the More sheet's lists and figures."""

from collections.abc import Sequence

from tessel.core.puzzle.daily import daily_picture
from tessel.core.puzzle.dates import Day, Moment
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Game
from tessel.core.records.averages import against_par, average
from tessel.core.records.bests import Records
from tessel.core.records.solve import Solve
from tessel.core.records.streaks import streaks
from tessel.core.text.figures import (
    NONE,
    calendar_date,
    clock,
    clock_to_a_tenth,
    dotted,
    move_count,
    square,
)
from tessel.core.text.language import phrase, say
from tessel.core.text.titles import title

_KINDS = {
    Kind.FULL: "{size}",
    Kind.EASY: phrase("{size} easy"),
    Kind.DAILY: phrase("{size} daily"),
    Kind.CUSTOM: phrase("{size} unranked"),
}


def figures(records: Records, category: str, solves: Sequence[Solve] | None) -> dict[str, str]:
    """`solves` are those that count in the category, or None while they are being read."""
    times, par = [solve.ms for solve in solves or ()], against_par(solves or ())
    return {
        "best": clock(records.seconds.get(category)),
        "fewest": str(records.moves.get(category, NONE)),
        "solves": "…" if solves is None else str(len(solves)),
        "of-5": clock_to_a_tenth(average(times, 5)),
        "of-12": clock_to_a_tenth(average(times, 12)),
        "par": f"{'' if par.exact else '~'}{par.ratio:.1f}×" if par else NONE,
    }


def streak_figures(records: Records, today: Day) -> dict[str, str]:
    current, longest = streaks(records.days, today)
    return {"streak": str(current), "longest": str(longest), "dailies": str(len(records.days))}


def daily_detail(records: Records, today: Day) -> str:
    state = say("solved") if today.number in records.days else title(daily_picture(today))
    return dotted(calendar_date(today), state)


def game_summary(game: Game) -> str:
    return dotted(square(game.deal.size), move_count(game.moves), clock(game.seconds))


def chart_caption(seconds: Sequence[int]) -> str:
    return say("Your last {count} times", count=len(seconds))


def chart_alternative(seconds: Sequence[int]) -> str:
    times = ", ".join(map(clock, seconds))
    return say("Your last {count} times, oldest first: {times}.", count=len(seconds), times=times)


def solve_result(solve: Solve) -> str:
    return dotted(clock(solve.seconds), move_count(solve.moves))


def solve_detail(solve: Solve, zone: int) -> str:
    kind = say(_KINDS[solve.deal.kind], size=square(solve.deal.size))
    day = Moment(solve.at, zone).day
    return dotted(calendar_date(day), kind, say("hinted") if solve.hinted else "")
