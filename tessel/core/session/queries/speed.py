"""What speed mode shows: its clock, its session, and the bests that have just been set."""

from collections.abc import Mapping
from math import inf

from tessel.core.puzzle.deal import Kind
from tessel.core.records.averages import DNF
from tessel.core.records.solve import Solve, category
from tessel.core.records.speed_times import Times, just_bettered
from tessel.core.records.tally import Listing, Series
from tessel.core.session.state import Session, Speeding


def clock_step_ms(session: Session) -> int:
    """How often the running clock's figure changes."""
    return 100 if type(session.mode) is Speeding and session.settings.speed_clock else 1000


def current_times(session: Session) -> Times | None:
    """None until they have been read for this size and this session."""
    times, wanted = session.times, (session.game.deal.size, session.settings.session_began)
    return times if times and (times.size, times.began) == wanted else None


def keys_to_compare(session: Session, timed: Mapping[str, tuple[Solve, int]]) -> list[str]:
    """Of the session's solves and their times, the finished ones before the one on the board."""
    shown_at = session.result.solve.at if session.result else inf
    return [key for key, (solve, ms) in timed.items() if ms != DNF and solve.at < shown_at]


def speed_series(session: Session) -> Series | None:
    if not isinstance(session.listing, Listing):
        return None
    return session.listing.tally.series.get(category(session.game.deal.size, Kind.SPEED), Series())


def new_bests(session: Session) -> tuple[int, ...]:
    """The counts whose best was set by the speed solve that is on the board."""
    result = session.result if type(session.mode) is Speeding else None
    if not (result and (times := current_times(session)) and (series := speed_series(session))):
        return ()
    is_the_last = times.solves and times.solves[-1].key == result.solve.key
    return just_bettered(times, series) if is_the_last else ()
