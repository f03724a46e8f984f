"""The log of solves: what has been read of it, deleting from it, and speed mode's session."""

from tessel.core.puzzle.game import Phase
from tessel.core.records.speed_times import TIMES_A_PAGE, Times
from tessel.core.session import intents
from tessel.core.session.any_mode.dealing import result_shown_again
from tessel.core.session.intents import Command
from tessel.core.session.notice import Topic, notice
from tessel.core.session.places import with_each_game
from tessel.core.session.queries.speed import speed_session_number
from tessel.core.session.state import Listing, OwnMode, Playing, Session, SolvesLoading, World


def take_in_log(session: Session, intent: intents.LogRead, world: World) -> Session:
    """A daily that was dealt before the log was known to have it gives way to its result."""

    def unless_solved(own: OwnMode) -> OwnMode:
        if type(own) is not Playing or own.game.phase is not Phase.READY:
            return own
        return result_shown_again(informed, own.game.deal, world) or own

    ledger = session.ledger.with_log(intent.log, intent.written)
    if ledger == session.ledger and not session.reading:
        return session
    informed = session._replace(ledger=ledger, reading=None)
    return with_each_game(informed, unless_solved)


def show_reading(session: Session, reading: SolvesLoading, world: World) -> Session:
    return session._replace(reading=reading)


def show_listing(session: Session, listing: Listing, world: World) -> Session:
    return session._replace(listing=listing)


def show_times(session: Session, times: Times, world: World) -> Session:
    return session._replace(times=times)


def list_more_times(session: Session, _: Command, world: World) -> Session:
    if not (times := session.times):
        return session
    return session._replace(times=times._replace(listed=times.listed + TIMES_A_PAGE))


def begin_session(session: Session, _: Command, world: World) -> Session:
    """It deletes nothing, and can be taken back."""
    way_back = intents.ChangeSetting("session_began", session.settings.session_began)
    # The time keeps two devices' sessions apart, and the count survives a clock that goes back.
    number = max(world.now().ms, speed_session_number(session) + 1)
    return session._replace(
        settings=session.settings.changed("session_began", number),
        notice=notice(Topic.NEW_SESSION, answer=way_back),
    )


def forget(session: Session, intent: intents.SolveDeleted, world: World) -> Session:
    """Take back restores all that were deleted in a row."""
    answer, ledger = session.notice and session.notice.answer, session.ledger
    solves = (*(answer.solves if isinstance(answer, intents.RestoreSolves) else ()), intent.solve)
    outbox = tuple(solve for solve in ledger.outbox if solve.key != intent.solve.key)
    deleted = notice(Topic.SOLVE_DELETED, answer=intents.RestoreSolves(solves), count=len(solves))
    return session._replace(ledger=ledger._replace(outbox=outbox), notice=deleted)


def restore(session: Session, intent: intents.RestoreSolves, world: World) -> Session:
    return session._replace(ledger=session.ledger.with_solves(*intent.solves), notice=None)
