"""The words of a speed session: its averages, its list, a solve's splits, and a copied average."""

from collections.abc import Sequence

from tessel.core.extras.notation.writing import write_board
from tessel.core.extras.session.speed_times import Times, current_times, speed_bests
from tessel.core.extras.text.figures import decimal, mean_time, per_second, stopwatch, unread
from tessel.core.records.averages import COUNTS, DNF, SINGLE, average, dropped
from tessel.core.records.solve import Solve
from tessel.core.session.state import Session
from tessel.core.text.figures import NONE, dotted, move_count, square
from tessel.core.text.language import say, say_count

RUNNING_AVERAGE = 5


def averages(session: Session) -> list[list[str]]:
    """A figure for each of the counts, in four rows: time, moves, TPS, and the best time ever."""
    unknown = [unread(session.loaded.reading)] * len(COUNTS)
    times, bests = current_times(session), speed_bests(session.records, session.game.deal.size)
    best = [_time(ms, count) for count, ms in bests.items()]
    if not times:
        return [unknown, unknown, unknown, best]
    recent = [*zip(times.solves[-max(COUNTS) :], times.ms[-max(COUNTS) :], strict=True)]
    moves = [DNF if ms == DNF else solve.moves for solve, ms in recent]
    # Negative, so that the worst is the largest, as it is with times.
    paces = [DNF if ms == DNF else -1000 * solve.moves / max(1, solve.ms) for solve, ms in recent]
    return [
        [_time(times.current(count), count) for count in COUNTS],
        [_figure(moves, count, 0 if count == SINGLE else 1) for count in COUNTS],
        [_figure(paces, count, 2) for count in COUNTS],
        best,
    ]


def _time(ms: float | None, count: int) -> str:
    return stopwatch(ms, 2) if count == SINGLE else mean_time(ms)


def _figure(values: Sequence[float], count: int, places: int) -> str:
    value = average(values, count)
    return (
        stopwatch(value) if value is None or value == DNF else decimal(f"{abs(value):.{places}f}")
    )


def summary(times: Times | None) -> str:
    if not times or not times.ms:
        return say("No solves yet") if times else "…"
    totals = times.totals
    ms = totals.total_ms / max(1, totals.finished)
    # Translators: The mean of all of a session's times.
    mean = say("mean {time}", time=mean_time(ms)) if totals.finished else ""
    return dotted(say_count("{count} solve", "{count} solves", totals.solves), mean)


def row(times: Times, at: int) -> tuple[str, ...]:
    """Its number, time, moves, TPS and running average. A dropped time is in brackets."""
    solve, ms = times.solves[at], times.ms[at]
    time = _bracketed(stopwatch(ms, 2), at in dropped(times.ms, RUNNING_AVERAGE))
    moves, pace = (
        (NONE, NONE) if ms == DNF else (str(solve.moves), per_second(solve.moves, solve.ms))
    )
    running = times.current(RUNNING_AVERAGE, ago := len(times.ms) - 1 - at)
    return str(times.totals.solves - ago), time, moves, pace, mean_time(running)


def row_in_words(figures: Sequence[str], is_best: bool) -> str:
    number, time, moves, pace, running = figures
    words = say(
        "Review solve {number}: time {time}, moves {moves}, TPS {pace}, average {average}",
        number=number,
        time=time,
        moves=moves,
        pace=pace,
        average=running,
    )
    return dotted(words, say("the session’s best") if is_best else "")


def _bracketed(time: str, is_dropped: bool) -> str:
    return f"({time})" if is_dropped else time


def against_the_mean(ms_over: float | None) -> str:
    if not ms_over:
        return mean_time(ms_over)
    return ("+" if ms_over > 0 else "\N{MINUS SIGN}") + mean_time(abs(ms_over))


def average_as_text(times: Times, count: int) -> str:
    left_out, first = dropped(times.ms, count), max(0, len(times.ms) - count)
    heading = say(
        "Tessel {size}, average of {count}: {time}",
        size=square(times.size),
        count=count,
        time=mean_time(times.current(count)),
    )
    lines = (
        f"{at - first + 1}. {_bracketed(stopwatch(ms, 2), at in left_out)}  {_details(solve, ms)}"
        for at, (solve, ms) in enumerate(
            zip(times.solves[first:], times.ms[first:], strict=True), first
        )
    )
    return "\n".join([heading, *lines])


def _details(solve: Solve, ms: int) -> str:
    pace = say("{pace} TPS", pace=per_second(solve.moves, solve.ms))
    effort = () if ms == DNF else (move_count(solve.moves), pace)
    return dotted(*effort, write_board(solve.deal.board))
