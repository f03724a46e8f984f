"""Every figure about the player, as one fold over their solves in the order of play.

It can stop after any solve and carry on later, so the earlier ones need not be read again.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from tessel.core.pictures import PHOTO
from tessel.core.puzzle.deal import Kind
from tessel.core.records.averages import COUNTS, DNF, average
from tessel.core.records.bests import Records, average_of, on_picture
from tessel.core.records.dailies import latest_results
from tessel.core.records.solve import Solve, averaged_ms, category

RECENT, MOST_LISTED = max(COUNTS), 2000


class Series(NamedTuple):
    """The ranked solves of one category."""

    recent_ms: tuple[int, ...] = ()
    solves: int = 0


class SpeedSession(NamedTuple):
    """The last run of speed solves in one category that belong to one session."""

    keys: tuple[str, ...] = ()
    """Of as many of the newest as its list can show."""
    number: int = 0
    solves: int = 0
    finished: int = 0
    total_ms: int = 0
    best_ms: int = DNF


class Summary(NamedTuple):
    records: Records = Records()
    series: Mapping[str, Series] = MappingProxyType({})
    speed_sessions: Mapping[str, SpeedSession] = MappingProxyType({})
    recent_games: tuple[str, ...] = ()
    repeats: frozenset[str] = frozenset()
    """The keys of solves whose game, or whose daily, an earlier solve had already finished."""
    solves: int = 0
    last_key: str = ""
    last_order: int = 0


def summarised(solves: Sequence[Solve], after: Summary | None = None) -> Summary:
    before = after or Summary()
    if not solves:
        return before
    was, repeats = before.records, before.repeats
    seconds, moves, speed_ms = dict(was.seconds), dict(was.moves), dict(was.speed_ms)
    pictures, days, late_days = set(was.pictures), dict(was.days), set(was.late_days)
    mini_days, late_minis = dict(was.mini_days), set(was.late_minis)
    series, sessions, dailies = dict(before.series), dict(before.speed_sessions), [*was.dailies]
    games = deque(before.recent_games, maxlen=RECENT)
    for solve in solves:
        deal, ms, picture = solve.deal, averaged_ms(solve), solve.picture_earned
        # Two devices can each solve a date, and two tabs that cannot save can each end one game.
        is_repeat = bool(solve.game_id) and solve.game_id in games
        games.append(solve.game_id)
        if picture is not None:
            pictures.add(picture)
        if day := deal.day:
            is_mini = deal.kind is Kind.MINI
            in_time, late = (mini_days, late_minis) if is_mini else (days, late_days)
            if is_mini or not (day.number in in_time or day.number in late):
                dailies.append(solve)
            else:
                is_repeat = True
            if solve.late:
                late.add(day.number)
            else:
                in_time.setdefault(day.number, day.zone)
        if ms is None:
            continue
        if is_repeat:
            repeats |= {solve.key}
            continue

        name = category(deal.size, deal.kind)
        recent_ms, finished = series.get(name, Series())
        series[name] = Series((*recent_ms[1 - RECENT :], ms), finished + (ms != DNF))
        if deal.kind is Kind.SPEED:
            sessions[name] = _with_time(sessions.get(name), solve, ms)
            in_session = series[name].recent_ms[-sessions[name].solves :]
            for count in COUNTS:
                _lower(speed_ms, average_of(name, count), average(in_session, count))
        if ms != DNF:
            _lower(seconds, name, solve.seconds)
            if picture is not None and solve.picture != PHOTO:
                _lower(seconds, on_picture(name, picture), solve.seconds)
            if not solve.used_undo:
                _lower(moves, name, solve.moves)
    results = latest_results(dailies)
    records = Records(
        seconds, frozenset(pictures), moves, days, frozenset(late_days), speed_ms, results
    )._replace(mini_days=mini_days, late_minis=frozenset(late_minis))
    count, last = before.solves + len(solves), solves[-1]
    key, order = max(before.last_key, last.key), max(before.last_order, last.order)
    return Summary(records, series, sessions, tuple(games), repeats, count, key, order)


def as_counted(solve: Solve, summary: Summary) -> Solve:
    """Marks a repeat as unranked, so that lists and exports agree with the figures."""
    return solve._replace(known=True) if solve.key in summary.repeats else solve


def _lower(bests: dict[str, int], key: str, figure: float | None) -> None:
    if figure is not None and figure < bests.get(key, DNF):
        bests[key] = int(figure)


def _with_time(last: SpeedSession | None, solve: Solve, ms: int) -> SpeedSession:
    was = last if last and last.number == solve.speed_session else SpeedSession()
    return SpeedSession(
        (*was.keys[1 - MOST_LISTED :], solve.key),
        solve.speed_session,
        was.solves + 1,
        was.finished + (ms != DNF),
        was.total_ms + (0 if ms == DNF else ms),
        min(was.best_ms, ms),
    )
