"""Speed mode: play is timed by the stopwatch and not by frames, and a solve raises no card."""

from tessel.core.puzzle.game import Phase
from tessel.core.session.any_mode.dealing import shuffle
from tessel.core.session.intents import Command, Intent, Tap, Tick
from tessel.core.session.modes import finished, playing
from tessel.core.session.queries.board import shows_picture
from tessel.core.session.state import Card, Finished, Session, Speeding, World

_HELP = (Command.UNDO, Command.REDO, Command.HINT)  # It comes afterwards, in the review.


def with_time(session: Session, world: World) -> Session:
    """Before any intent, a running solve is brought up to that intent's own timestamp."""
    mode = session.mode
    if type(mode) is not Speeding or mode.began_at is None:
        return session
    game = mode.play.game
    # An input can be stamped before the last frame, but its log must never run backwards.
    game = game._replace(ms=max(round(world.stopwatch() - mode.began_at), game.logged_ms))
    return session._replace(mode=mode._replace(play=mode.play._replace(game=game)))


def with_stopwatch(session: Session, world: World) -> Session:
    """After any intent, the stopwatch runs exactly if the solve does."""
    mode = session.mode
    if type(mode) is not Speeding:
        return session
    is_running = mode.play.game.phase is Phase.RUNNING
    if is_running == (mode.began_at is not None):
        return session
    began_at = world.stopwatch() - mode.play.game.ms if is_running else None
    return session._replace(mode=mode._replace(began_at=began_at))


def advance(session: Session, mode: Speeding, intent: Intent, world: World) -> Session:
    if isinstance(mode.play, Finished):
        return _after_the_solve(session, mode, mode.play, intent, world)
    if isinstance(intent, Tick) or intent in _HELP:
        return session
    if intent is Command.TOGGLE_PEEK and not shows_picture(session):
        return session
    return playing.advance(session, mode.play, intent, world)


def _after_the_solve(
    session: Session, mode: Speeding, result: Finished, intent: Intent, world: World
) -> Session:
    match intent:
        case Command.RAISE_RESULT:
            return session._replace(mode=mode._replace(play=result._replace(card=Card.ABSENT)))
        # Until then, a tap is most likely a finger that has not yet stopped solving.
        case Tap() if result.card is Card.ABSENT:
            return shuffle(session, Command.SHUFFLE, world)
    return finished.with_par(session, result, intent)
