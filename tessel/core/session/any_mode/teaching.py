"""The ways into the guide, a lesson and a review. The game in progress waits, paused."""

from tessel.core.puzzle.game import resumed
from tessel.core.puzzle.race import solves
from tessel.core.records.solve import Solve
from tessel.core.session.intents import Command, ReviewSolve, StartLesson
from tessel.core.session.modes.lesson import lesson_begun
from tessel.core.session.modes.review import review_begun
from tessel.core.session.notice import Topic, notice
from tessel.core.session.queries.offers import listed_solve
from tessel.core.session.state import Playing, Session, World, at_rest, with_play


def toggle_guide(session: Session, _: Command, world: World) -> Session:
    settings = session.settings.changed("guide", not session.settings.guide)
    if not settings.guide:
        return session._replace(settings=settings, notice=None)
    play = session.play
    play = Playing(resumed(play.game)) if isinstance(play, Playing) else play
    mode = with_play(at_rest(session.mode), play)
    return session._replace(mode=mode, settings=settings, sheet=None, notice=None)


def start_lesson(session: Session, intent: StartLesson, world: World) -> Session:
    mode = lesson_begun(intent.lesson, at_rest(session.mode))
    return session._replace(mode=mode, sheet=None, notice=None)


def review_result(session: Session, _: Command, world: World) -> Session:
    return _reviewing(session, session.result.solve) if session.result else session


def review_friend(session: Session, _: Command, world: World) -> Session:
    result, target = session.result, session.game.deal.target
    if not (result and target and target.race):
        return session
    return _reviewing(session, result.solve._replace(log=target.race), is_friends=True)


def review_listed(session: Session, intent: ReviewSolve, world: World) -> Session:
    solve = listed_solve(session, intent.key)
    return _reviewing(session, solve) if solve else session


def _reviewing(session: Session, solve: Solve, is_friends: bool = False) -> Session:
    if not (solve.log and solves(solve.deal.board, solve.log)):
        return session._replace(notice=notice(Topic.NO_LOG))
    mode = review_begun(solve.deal, solve.log, at_rest(session.mode))
    return session._replace(
        mode=mode._replace(is_friends=is_friends, playing=is_friends), sheet=None, notice=None
    )
