"""A speed session: the solves of one size since the player last began afresh."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from tessel.core.extras.teaching.stages import Part
from tessel.core.puzzle.deal import Kind
from tessel.core.records.averages import COUNTS, DNF, SINGLE, average
from tessel.core.records.bests import Records, average_of
from tessel.core.records.solve import Solve, category
from tessel.core.records.summary import SpeedSession
from tessel.core.session.scoring import speed_session_number
from tessel.core.session.state import GivenUp, Playing, Session

TIMES_A_PAGE = 25


class Times(NamedTuple):
    size: int
    totals: SpeedSession
    solves: tuple[Solve, ...] = ()
    """The newest of those that count, the oldest first."""
    ms: tuple[int, ...] = ()
    """What each counts as, which may be a DNF."""
    mean_splits: Mapping[Part, float] = MappingProxyType({})
    """Of the solves before the one on the board, which is compared with them."""
    listed: int = TIMES_A_PAGE
    """How many of the newest are shown."""

    def current(self, count: int, ago: int = 0) -> float | None:
        """The last time or average, as it stood this many solves ago."""
        return average(self.ms[: len(self.ms) - ago], count)


def speed_bests(records: Records, size: int) -> dict[int, int | None]:
    """The best ever for each of the counts."""
    name = category(size, Kind.SPEED)
    bests = {count: records.speed_ms.get(average_of(name, count)) for count in COUNTS}
    single, seconds = bests[SINGLE], records.seconds.get(name)
    # Of a single that outlived its solve in an earlier release, only the seconds are known.
    if seconds is not None and (single is None or seconds < single // 1000):
        bests[SINGLE] = 1000 * seconds
    return bests


def is_speeding(session: Session) -> bool:
    """Whether speed mode is on screen, and not behind a review."""
    return not session.is_covered and session.game.deal.kind is Kind.SPEED


def speed_session(session: Session) -> SpeedSession:
    """The totals of the present session, at the size that is on the board."""
    number, name = speed_session_number(session), category(session.game.deal.size, Kind.SPEED)
    last = session.ledger.summary.speed_sessions.get(name)
    return last if last and last.number == number else SpeedSession(number=number)


def current_times(session: Session) -> Times | None:
    """None until they have been read for this size and this session."""
    times, wanted = session.loaded.times, (session.game.deal.size, speed_session_number(session))
    return times if type(times) is Times and (times.size, times.totals.number) == wanted else None


def solves_to_compare(session: Session, times: Times) -> list[Solve]:
    """The finished ones before the one on the board."""
    shown = session.result and session.result.solve
    finished = (solve for solve, ms in zip(times.solves, times.ms, strict=True) if ms != DNF)
    return [solve for solve in finished if not shown or solve.key < shown.key]


def new_bests(session: Session) -> tuple[int, ...]:
    """The counts whose best was set by the speed solve that has just ended, even as a DNF."""
    mode, ledger, size = session.own, session.ledger, session.game.deal.size
    if not is_speeding(session) or not (last := next(reversed(ledger.recent.values()), None)):
        return ()
    is_dnf = isinstance(mode, Playing) and mode.last_given_up is GivenUp.DNF
    if not (is_dnf or (session.result and session.result.solve.key == last.key)):
        return ()
    was, now = speed_bests(ledger.records_before(last.key), size), speed_bests(ledger.records, size)
    return tuple(count for count in now if now[count] != was[count])
