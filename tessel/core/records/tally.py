"""The figures that Records shows, added up from the solves, oldest first.

More solves can be added to a tally later, so the earlier ones need not be read again.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from tessel.core.pictures.catalogue import PHOTO
from tessel.core.puzzle.deal import Kind
from tessel.core.records.averages import AVERAGES, DNF, average
from tessel.core.records.bests import Claim, Records, claims, improved, records_of, withdrawn
from tessel.core.records.ranking import Unranked, averaged_ms, why_unranked
from tessel.core.records.solve import Solve, category

RECENT_TIMES = max(AVERAGES)


class Series(NamedTuple):
    """The ranked solves of one category."""

    solves: int = 0
    recent_ms: tuple[int, ...] = ()
    rated_moves: int = 0
    """The moves of those solves that have a par."""
    pars: int = 0
    exact: bool = True
    """Every one of those pars was proved."""
    best_ms: int = DNF
    best_averages: tuple[int, ...] = (DNF,) * len(AVERAGES)
    """Kept for speed solves only. An average never reaches back into an earlier session."""
    session: int = 0
    in_session: int = 0
    """The session of the last solve, and how many in a row have had it."""


class Tally(NamedTuple):
    series: Mapping[str, Series] = MappingProxyType({})
    records: Records = Records()
    struck: frozenset[Claim] = frozenset()
    """The bests that repeated or impossible solves would set, which records must not keep."""
    rows: int = 0
    last_key: str = ""
    """How many rows of the database the cached tally has counted, and the last one's key."""
    recent_games: tuple[str, ...] = ()
    """The ids of the last games that were counted."""
    repeats: frozenset[str] = frozenset()
    """The keys of solves whose game, or whose daily, an earlier solve had already finished."""


class Listing(NamedTuple):
    tally: Tally
    newest: tuple[Solve, ...]
    asked_for: int = 0
    """How many of the newest were wanted."""


def tallied(tally: Tally, solves: Sequence[Solve]) -> Tally:
    series, struck, repeats = dict(tally.series), set(tally.struck), set(tally.repeats)
    days, games = {*tally.records.days, *tally.records.late_days}, dict.fromkeys(tally.recent_games)
    counted = []
    for solve in solves:
        day, ms = solve.deal.day, averaged_ms(solve)
        # Two devices can each solve a date, and two tabs that cannot save can each end one game.
        is_repeat = ms is not None and (solve.game_id in games or (day and day.number in days))
        if day:
            days.add(day.number)
        if solve.game_id:
            games[solve.game_id] = None
        if is_repeat:
            repeats.add(solve.key)
        if is_repeat or why_unranked(solve) is Unranked.IMPOSSIBLE:
            struck.update(claims(solve))
            solve = solve._replace(known=True)
        elif ms is not None:
            name = category(solve.deal.size, solve.deal.kind)
            series[name] = _extended(series.get(name, Series()), solve, ms)
        counted.append(solve)
    found = records_of(counted)
    return tally._replace(
        series=series,
        # An old solve's photo may not be the one that the player has now.
        records=improved(tally.records, found._replace(pictures=found.pictures - {PHOTO})),
        struck=frozenset(struck),
        recent_games=tuple(games)[-RECENT_TIMES:],
        repeats=frozenset(repeats),
    )


def as_counted(solve: Solve, tally: Tally) -> Solve:
    """Marks a repeat as unranked, so that lists and exports agree with the figures."""
    return solve._replace(known=True) if solve.key in tally.repeats else solve


def reconciled(records: Records, tally: Tally) -> Records:
    """Adds the bests that the solves earn, and removes those that only a struck solve set."""
    bests = {"seconds": tally.records.seconds, "moves": tally.records.moves}
    untrue = {
        (table, key, best) for table, key, best in tally.struck if bests[table].get(key) != best
    }
    return improved(withdrawn(records, untrue), tally.records)


def _extended(series: Series, solve: Solve, ms: int) -> Series:
    recent, bests = (*series.recent_ms, ms)[-RECENT_TIMES:], series.best_averages
    in_session = series.in_session + 1 if solve.session == series.session else 1
    if solve.deal.kind is Kind.SPEED:
        now = (average(recent[-in_session:], count) for count in AVERAGES)
        bests = tuple(
            best if one is None else min(best, int(one))
            for best, one in zip(bests, now, strict=True)
        )
    par = 0 if ms == DNF else solve.par or 0
    return Series(
        series.solves + (ms != DNF),
        recent,
        series.rated_moves + (solve.moves if par else 0),
        series.pars + par,
        series.exact and (solve.shortest or not par),
        min(series.best_ms, ms),
        bests,
        solve.session,
        in_session,
    )
