"""The ways into the guide, and into an exercise or a review, which the game waits behind."""

from tessel.core.extras.session.choosing import listed_solve, to_play
from tessel.core.extras.session.exercise import begun, practice_begun
from tessel.core.extras.session.intents import Practise, ReviewSolve
from tessel.core.extras.session.modes import Practising
from tessel.core.extras.session.review import review_begun
from tessel.core.puzzle.game import hinted
from tessel.core.session import places
from tessel.core.session.intents import Command
from tessel.core.session.kinds import traits
from tessel.core.session.showing import is_guided
from tessel.core.session.state import Session, World


def toggle_guide(session: Session, _: Command, world: World) -> Session:
    if not traits(session.game).has_help:
        return session
    if is_guided(session):
        return session.remembering(guide=False)._replace(notice=None)
    session = to_play(session, world).remembering(guide=True)
    if not (playing := session.playing):
        return session
    guided = playing._replace(game=hinted(playing.game), hint=None, shows_goal=False)
    return session._replace(mode=guided)


def practise(session: Session, intent: Practise, world: World) -> Session:
    return begun(session, practice_begun(Practising(intent.skill), session, world))


def review_result(session: Session, _: Command, world: World) -> Session:
    if not (result := session.result):
        return session
    return places.entered(session, review_begun(result.solve._replace(deal=result.game.deal)))


def review_listed(session: Session, intent: ReviewSolve, world: World) -> Session:
    solve = listed_solve(session, intent.key)
    return places.entered(session, review_begun(solve)) if solve else session
