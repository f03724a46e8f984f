"""The log of solves: what has been read of it, deleting from it, and speed mode's session."""

from tessel.core.extras.session.choosing import result_shown_again
from tessel.core.extras.session.intents import ChangeSetting, LogRead, RestoreSolves, SolveDeleted
from tessel.core.extras.session.news import News
from tessel.core.extras.session.speed_times import TIMES_A_PAGE, Times, current_times
from tessel.core.puzzle.game import Phase
from tessel.core.session.intents import Command, Topic, notice
from tessel.core.session.places import with_each_game
from tessel.core.session.scoring import speed_session_number
from tessel.core.session.state import OwnMode, Playing, Session, SolvesLoading, World


def take_in_log(session: Session, intent: LogRead, world: World) -> Session:
    """A daily that was dealt before the log was known to have it gives way to its result."""

    def unless_solved(own: OwnMode) -> OwnMode:
        if type(own) is not Playing or own.game.phase is not Phase.READY:
            return own
        return result_shown_again(informed, own.game.deal, world) or own

    ledger = session.ledger.with_log(intent.log, intent.written)
    if ledger == session.ledger and not session.loaded.reading:
        return session
    informed = session._replace(ledger=ledger).with_loaded(reading=None)
    return with_each_game(informed, unless_solved)


def show_reading(session: Session, reading: SolvesLoading, world: World) -> Session:
    return session.with_loaded(reading=reading)


def show_times(session: Session, times: Times, world: World) -> Session:
    return session.with_loaded(times=times)


def list_more_times(session: Session, _: Command, world: World) -> Session:
    times = current_times(session)
    return session.with_loaded(times=times and times._replace(listed=times.listed + TIMES_A_PAGE))


def begin_session(session: Session, _: Command, world: World) -> Session:
    """It deletes nothing, and can be taken back."""
    way_back = ChangeSetting("session_began", session.experience.session_began)
    # The time keeps two devices' sessions apart, and the count survives a clock that goes back.
    number = max(world.now().ms, speed_session_number(session) + 1)
    session = session.remembering(session_began=number)
    return session._replace(notice=notice(News.NEW_SESSION, answer=way_back))


def forget(session: Session, intent: SolveDeleted, world: World) -> Session:
    """Take back restores all that were deleted in a row."""
    answer, ledger = session.notice and session.notice.answer, session.ledger
    solves = (*(answer.solves if isinstance(answer, RestoreSolves) else ()), intent.solve)
    outbox = tuple(solve for solve in ledger.outbox if solve.key != intent.solve.key)
    deleted = notice(News.SOLVE_DELETED, answer=RestoreSolves(solves), count=len(solves))
    return session._replace(ledger=ledger._replace(outbox=outbox), notice=deleted)


def restore(session: Session, intent: RestoreSolves, world: World) -> Session:
    ledger = session.ledger.with_solves(*intent.solves)
    return session._replace(ledger=ledger, notice=notice(Topic.TAKEN_BACK))


def has_something_to_lose(session: Session) -> bool:
    return bool(session.experience.stars) or not session.ledger.is_empty
