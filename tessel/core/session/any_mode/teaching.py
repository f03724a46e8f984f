"""The ways into the guide, a lesson and a review. What was on screen waits behind the last two."""

from tessel.core.puzzle.game import resumed
from tessel.core.session import places
from tessel.core.session.intents import Command, ReviewSolve, StartLesson
from tessel.core.session.modes.lesson import lesson_begun
from tessel.core.session.modes.review import review_begun
from tessel.core.session.queries.offers import listed_solve
from tessel.core.session.state import Playing, Session, World, with_play


def toggle_guide(session: Session, _: Command, world: World) -> Session:
    settings = session.settings.changed("guide", not session.settings.guide)
    if not settings.guide:
        return session._replace(settings=settings, notice=None)
    session = places.on_own_board(session)._replace(settings=settings, stuck_in="")
    if not (playing := session.playing):
        return session
    return session._replace(mode=with_play(session.mode, Playing(resumed(playing.game))))


def start_lesson(session: Session, intent: StartLesson, world: World) -> Session:
    return places.entered(session, lesson_begun(intent.lesson))


def review_result(session: Session, _: Command, world: World) -> Session:
    if not (result := session.result):
        return session
    target = result.game.deal.target
    return places.entered(session, review_begun(result.solve, target.race if target else ""))


def review_listed(session: Session, intent: ReviewSolve, world: World) -> Session:
    solve = listed_solve(session, intent.key)
    return places.entered(session, review_begun(solve)) if solve else session
