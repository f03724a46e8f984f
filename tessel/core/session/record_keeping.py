"""The list of solves: filing them, reading them, and deleting one."""

from tessel.core.records.bests import claims, improved, withdrawn
from tessel.core.records.known_boards import merged_known
from tessel.core.records.ranking import why_unranked
from tessel.core.records.solve import Solve
from tessel.core.records.tally import Listing, reconciled
from tessel.core.session.derived import result_of
from tessel.core.session.finished import with_result
from tessel.core.session.intents import (
    BoardsKnown,
    Command,
    Intent,
    RecordsImported,
    SolveDeleted,
    SolvesFiled,
)
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Reading, Session, World


def advance(session: Session, intent: Intent, world: World) -> Session | None:
    match intent:
        case SolvesFiled(solves):
            unfiled = tuple(solve for solve in session.unfiled if solve not in solves)
            return _relisted(session._replace(unfiled=unfiled))
        case Reading():
            return session._replace(listing=intent)
        case Listing(tally):
            # This also restores a best that had no room, or that a deleted solve had beaten.
            return session._replace(listing=intent, records=reconciled(session.records, tally))
        case BoardsKnown(known):
            return session._replace(known=merged_known(known, session.known))
        case RecordsImported(records):
            return _relisted(session._replace(records=improved(session.records, records)))
        case SolveDeleted(solve):
            return _relisted(_without(session, solve))
    match intent, session.notice:
        case Command.ANSWER, Notice(Topic.SOLVE_DELETED, {"solve": Solve() as solve}):
            return _relisted(session._replace(unfiled=(*session.unfiled, solve), notice=None))
    return None


def _without(session: Session, solve: Solve) -> Session:
    if (result := result_of(session)) and result.solve.key == solve.key:
        session = with_result(session, result._replace(listed=False))
    return session._replace(
        records=withdrawn(session.records, set(() if why_unranked(solve) else claims(solve))),
        unfiled=tuple(one for one in session.unfiled if one.key != solve.key),
        notice=notice(Topic.SOLVE_DELETED, solve=solve),
    )


def _relisted(session: Session) -> Session:
    return session._replace(list_edition=session.list_edition + 1)
