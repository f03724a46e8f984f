"""What speed mode shows: its clock, its session, and the bests that have just been set."""

from tessel.core.puzzle.deal import Kind
from tessel.core.records.averages import DNF
from tessel.core.records.solve import Solve, category
from tessel.core.records.speed_times import Times, speed_bests
from tessel.core.records.summary import SpeedSession
from tessel.core.session.state import GivenUp, Session, Speeding


def clock_step_ms(session: Session) -> int:
    """How often the running clock's figure changes."""
    return 100 if type(session.mode) is Speeding and session.settings.speed_clock else 1000


def speed_session_number(session: Session) -> int:
    """The latest that the log has, unless the player has begun another since."""
    played = session.ledger.summary.speed_sessions.values()
    last = max(played, key=lambda one: one.keys[-1], default=SpeedSession())
    return max(session.settings.session_began, last.number)


def speed_session(session: Session) -> SpeedSession:
    """The totals of the present session, at the size that is on the board."""
    number, name = speed_session_number(session), category(session.game.deal.size, Kind.SPEED)
    last = session.ledger.summary.speed_sessions.get(name)
    return last if last and last.number == number else SpeedSession(number=number)


def current_times(session: Session) -> Times | None:
    """None until they have been read for this size and this session."""
    times, wanted = session.times, (session.game.deal.size, speed_session_number(session))
    return times if times and (times.size, times.totals.number) == wanted else None


def solves_to_compare(session: Session, times: Times) -> list[Solve]:
    """The finished ones before the one on the board."""
    shown = session.result and session.result.solve
    finished = (solve for solve, ms in zip(times.solves, times.ms, strict=True) if ms != DNF)
    return [solve for solve in finished if not shown or solve.key < shown.key]


def new_bests(session: Session) -> tuple[int, ...]:
    """The counts whose best was set by the speed solve that has just ended, even as a DNF."""
    mode, ledger, size = session.mode, session.ledger, session.game.deal.size
    if type(mode) is not Speeding or not (last := next(reversed(ledger.recent.values()), None)):
        return ()
    if result := session.result:
        has_just_ended = last.key == result.solve.key
    else:
        has_just_ended = mode.last_given_up is GivenUp.DNF and not session.game.started
    if not has_just_ended:
        return ()
    was, now = speed_bests(ledger.records_before(last.key), size), speed_bests(ledger.records, size)
    return tuple(count for count in now if now[count] != was[count])
