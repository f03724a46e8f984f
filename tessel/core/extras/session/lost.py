"""Offers Start small to a beginner who stalls: once, and once more in the last two rows."""

from tessel.core.extras.journey.headway import after_move, has_reached_the_last_rows, is_stalled
from tessel.core.session.intents import Command
from tessel.core.session.offers import largest_finished
from tessel.core.session.showing import has_a_goal
from tessel.core.session.state import Playing, Session, World


def watched(before: Playing, session: Session) -> Session:
    """The session after a move or a tick, with the player's headway noted."""
    mode, experience = session.playing, session.experience
    if not mode or experience.stalls_answered > 1 or largest_finished(session.records):
        return session
    if mode.game.board != before.game.board:
        mode = mode._replace(headway=after_move(before.headway, before.game, mode.game))
        session = session._replace(mode=mode)
    is_due = _stall(mode) > experience.stalls_answered and is_stalled(mode.headway, mode.game)
    is_alone = session.traits.has_help and not has_a_goal(session)
    return session.remembering(seems_lost=True) if is_due and is_alone else session


def decline(session: Session, _: Command, world: World) -> Session:
    return offer_answered(session)


def offer_answered(session: Session) -> Session:
    if not (session.playing and session.experience.seems_lost):
        return session
    answered = max(_stall(session.playing), session.experience.stalls_answered + 1)
    return session.remembering(seems_lost=False, stalls_answered=answered)


def _stall(mode: Playing) -> int:
    return 2 if has_reached_the_last_rows(mode.headway, mode.game) else 1
