"""The ways into the guide, a lesson and a review. The game in progress waits, paused."""

from tessel.core.puzzle.game import resumed
from tessel.core.puzzle.race import solves
from tessel.core.records.solve import Solve
from tessel.core.session.derived import at_rest, listed_solve, result_of
from tessel.core.session.intents import Command, Intent, ReviewSolve, StartLesson
from tessel.core.session.learning import lesson_begun
from tessel.core.session.notice import Topic, notice
from tessel.core.session.reviewing import review_begun
from tessel.core.session.state import Playing, Session


def advance(session: Session, intent: Intent) -> Session:
    result, target = result_of(session), session.game.deal.target
    match intent:
        case Command.GUIDE:
            return _guided(session)
        case StartLesson(index):
            mode = lesson_begun(index, at_rest(session.mode))
            return session._replace(mode=mode, sheet=None, notice=None)
        case Command.REVIEW if result:
            return _reviewing(session, result.solve)
        case ReviewSolve(key) if solve := listed_solve(session, key):
            return _reviewing(session, solve)
        case Command.WATCH_FRIEND if result and target and target.race:
            return _reviewing(session, result.solve._replace(log=target.race), is_friends=True)
    return session


def _guided(session: Session) -> Session:
    settings = session.settings.changed("guide", True)
    mode = at_rest(session.mode)
    if isinstance(mode, Playing):
        mode = Playing(resumed(mode.game))
    return session._replace(mode=mode, settings=settings, sheet=None, notice=None)


def _reviewing(session: Session, solve: Solve, is_friends: bool = False) -> Session:
    if not (solve.log and solves(solve.deal.board, solve.log)):
        return session._replace(notice=notice(Topic.NO_LOG))
    mode = review_begun(solve.deal, solve.log, at_rest(session.mode))
    return session._replace(
        mode=mode._replace(is_friends=is_friends, playing=is_friends), sheet=None, notice=None
    )
