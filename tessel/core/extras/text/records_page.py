"""The words of Records: its figures, its chart and its list."""

from collections.abc import Sequence

from tessel.core.extras.session.mini import stars_for
from tessel.core.extras.session.speed_times import speed_bests
from tessel.core.extras.text.figures import clock_to_a_tenth, mean_time, stopwatch, unread
from tessel.core.extras.text.journey import star_count
from tessel.core.puzzle.dates import Moment
from tessel.core.puzzle.deal import Kind
from tessel.core.records.averages import SINGLE, average
from tessel.core.records.solve import Solve, Unranked, category, why_unranked
from tessel.core.records.summary import Series
from tessel.core.session.state import Session, SolvesLoading
from tessel.core.text.figures import NONE, calendar_date, clock, dotted, move_count, square
from tessel.core.text.language import current, listed, phrase, say

KINDS = {
    Kind.FULL: "{size}",
    Kind.EASY: phrase("{size} easy"),
    # Translators: The puzzle of the day, never a diary.
    Kind.DAILY: phrase("{size} daily"),
    Kind.MINI: phrase("Mini"),
    Kind.SPEED: phrase("{size} speed"),
    Kind.CUSTOM: "{size}",
}


def figures(session: Session, size: int, kind: Kind) -> dict[str, str]:
    records, name, is_speed = session.records, category(size, kind), kind is Kind.SPEED
    single, seconds = speed_bests(records, size)[SINGLE], records.seconds.get(name)
    bests = {
        "best": stopwatch(single, 2) if is_speed else clock(seconds),
        "fewest": str(records.moves.get(name, NONE)),
    }
    if session.loaded.reading:
        return bests | dict.fromkeys(("solves", "of-5", "of-12"), unread(session.loaded.reading))
    series = session.ledger.summary.series.get(name, Series())
    written = mean_time if is_speed else clock_to_a_tenth
    return bests | {
        "solves": current().number(series.solves),
        "of-5": written(average(series.recent_ms, 5)),
        "of-12": written(average(series.recent_ms, 12)),
    }


def reading_line(reading: SolvesLoading | None) -> str:
    match reading:
        case SolvesLoading(failed=True):
            return say("Your results cannot be read just now. Storage may be blocked.")
        case SolvesLoading(share) if share:
            return say("Reading your results… {percent}%", percent=int(share * 100))
    return ""


def chart_caption(times: Sequence[str]) -> str:
    # Translators: Times on the clock, not occasions.
    return say("Your last {count} times", count=len(times))


def chart_alternative(times: Sequence[str]) -> str:
    return say(
        "Your last {count} times, oldest first: {times}.", count=len(times), times=listed(times)
    )


def chart_time(ms: int, kind: Kind) -> str:
    return stopwatch(ms, 1) if kind is Kind.SPEED else clock_to_a_tenth(ms)


def solve_result(solve: Solve) -> str:
    if solve.deal.kind is Kind.SPEED:
        time = say("Not finished") if solve.abandoned else stopwatch(solve.ms, 2)
        return dotted(time, move_count(solve.moves))
    if solve.deal.kind is Kind.MINI:
        return dotted(star_count(stars_for(solve)), move_count(solve.moves))
    return dotted(clock_to_a_tenth(solve.ms // 100 * 100), move_count(solve.moves))


def solve_detail(solve: Solve, now: Moment) -> str:
    kind = say(KINDS[solve.deal.kind], size=square(solve.deal.size))
    day = solve.deal.day or Moment(solve.at, now.zone).day
    is_unranked = why_unranked(solve) not in (None, Unranked.ABANDONED, Unranked.UNTIMED)
    standing = say("with hints") if solve.hinted else say("no record") if is_unranked else ""
    return dotted(calendar_date(day, now.day), kind, say("late") if solve.late else "", standing)
