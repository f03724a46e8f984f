"""The figures that some solves should give, worked out the slow and obvious way."""

from typing import NamedTuple

from tessel.core.extras.session.speed_times import is_speeding
from tessel.core.extras.text import records_page, screen, speed_times
from tessel.core.extras.text.figures import clock_to_a_tenth, mean_time, stopwatch
from tessel.core.extras.text.today import streak_figures, today_status
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Phase
from tessel.core.text.figures import clock

DNF = 2**52
CATEGORIES = [(size, kind) for size in (3, 4) for kind in (Kind.FULL, Kind.EASY, Kind.SPEED)]


class Bests(NamedTuple):
    ms: dict
    moves: dict
    days: frozenset = frozenset()
    pictures: frozenset = frozenset()
    late_days: frozenset = frozenset()


def counted(solves, size, kind):
    """A date counts once, and so does a game."""
    kinds = {kind, Kind.DAILY} if kind is Kind.FULL else {kind}
    for at, solve in enumerate(solves):
        day, earlier = solve.deal.day, solves[:at]
        is_repeat = any(
            one.game_id == solve.game_id or (day and one.deal[1:3] == solve.deal[1:3])
            for one in earlier
        )
        is_fair = not (is_repeat or solve.hinted or solve.known)
        if is_fair and solve.deal.size == size and solve.deal.kind in kinds:
            yield solve


def bests(solves, remainder):
    ms, moves = dict(remainder.ms), dict(remainder.moves)
    for key in CATEGORIES:
        for solve in (one for one in counted(solves, *key) if not one.abandoned):
            ms[key] = min(ms.get(key, DNF), solve.ms)
            if not solve.used_undo:
                moves[key] = min(moves.get(key, DNF), solve.moves)
    days = {one.deal.day.number for one in solves if one.deal.day and not one.late}
    pictures = {
        one.picture
        for one in solves
        if one.deal.kind not in (Kind.SPEED, Kind.MINI) and not one.borrowed
    }
    late = {one.deal.day.number for one in solves if one.deal.day and one.late}
    return Bests(
        ms, moves, remainder.days | days, remainder.pictures | pictures, remainder.late_days | late
    )


def average_of_five(solves, unit):
    times = sorted(DNF if one.abandoned else one.ms // unit * unit for one in solves[-5:])
    return None if len(times) < 5 else DNF if times[3] == DNF else sum(times[1:4]) / 3


def assert_on_screen(session, solves, remainder):
    best = bests(solves, remainder)
    for key in CATEGORIES:
        ranked, ms, is_speed = [*counted(solves, *key)], best.ms.get(key), key[1] is Kind.SPEED
        average = average_of_five(ranked, 10 if is_speed else 100)
        expected = {
            "best": stopwatch(ms, 2) if is_speed else clock(ms and ms // 1000),
            "fewest": str(best.moves.get(key, "–")),
            "solves": str(sum(not one.abandoned for one in ranked)),
            "of-5": mean_time(average) if is_speed else clock_to_a_tenth(average),
        }
        assert expected.items() <= records_page.figures(session, *key).items(), key

    deal, today = session.game.deal, session.now.day
    if deal.size == 3 and deal.kind in (Kind.FULL, Kind.EASY) and not deal.target:
        ms = best.ms.get((3, deal.kind))
        assert screen.best_figure(session) == clock(ms and ms // 1000)
    assert streak_figures(session.records, today)["dailies"] == str(len(best.days | best.late_days))
    assert today_status(session).startswith("Next in") == (today.number in best.days)
    assert session.records.pictures == best.pictures

    if session.sheet and session.sheet.listing:
        newest = [one.key for one in session.sheet.listing.newest]
        assert (
            newest == [one.key for one in reversed(solves)][: session.sheet.listing.asked_for + 1]
        )
    if is_speeding(session) and session.game.phase is not Phase.RUNNING and session.loaded.times:
        at_speed = [one for size in (3, 4) for one in counted(solves, size, Kind.SPEED)]
        number = max(session.experience.session_began, *(one.speed_session for one in at_speed), 0)
        ours = [
            one for one in counted(solves, deal.size, Kind.SPEED) if one.speed_session == number
        ]
        assert [one.key for one in session.loaded.times.solves] == [one.key for one in ours]
        assert speed_times.averages(session)[0][1] == mean_time(average_of_five(ours, 10))
