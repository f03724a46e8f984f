"""The ways into the guide, and into an exercise or a review, which the game waits behind."""

from tessel.core.session import places
from tessel.core.session.any_mode.dealing import to_play
from tessel.core.session.intents import Command, Practise, ReviewSolve, StartLesson
from tessel.core.session.modes.exercise import lesson_begun, practice_begun
from tessel.core.session.modes.playing import helped
from tessel.core.session.modes.review import review_begun
from tessel.core.session.queries.board import is_guided
from tessel.core.session.queries.offers import listed_solve
from tessel.core.session.state import Practising, Session, Speeding, World


def toggle_guide(session: Session, _: Command, world: World) -> Session:
    if isinstance(session.own, Speeding):
        return session
    if is_guided(session):
        return session._replace(settings=session.settings.changed("guide", False), notice=None)
    session = to_play(session, world)
    session = session._replace(settings=session.settings.changed("guide", True), stuck_in="")
    return helped(session, playing._replace(hint=None)) if (playing := session.playing) else session


def start_lesson(session: Session, intent: StartLesson, world: World) -> Session:
    return places.entered(session, lesson_begun(intent.lesson, session, world))


def practise(session: Session, intent: Practise, world: World) -> Session:
    return places.entered(session, practice_begun(Practising(intent.skill), session, world))


def review_result(session: Session, _: Command, world: World) -> Session:
    if not (result := session.result):
        return session
    return places.entered(session, review_begun(result.solve._replace(deal=result.game.deal)))


def review_listed(session: Session, intent: ReviewSolve, world: World) -> Session:
    solve = listed_solve(session, intent.key)
    return places.entered(session, review_begun(solve)) if solve else session
