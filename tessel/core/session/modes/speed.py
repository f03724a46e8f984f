"""Speed mode: play is timed by the stopwatch and not by frames, and a solve raises no card."""

from tessel.core.puzzle.game import Phase
from tessel.core.session.any_mode.dealing import shuffle
from tessel.core.session.intents import Command, Intent, Tap, Tick
from tessel.core.session.modes import finished, playing
from tessel.core.session.state import Card, Finished, Playing, Session, Speeding, World


def advance(session: Session, mode: Speeding, intent: Intent, world: World) -> Session:
    if isinstance(mode.play, Playing):
        return _timed(session, mode, mode.play, intent, world)
    return _after_the_solve(session, mode, mode.play, intent, world)


def _timed(
    session: Session, mode: Speeding, play: Playing, intent: Intent, world: World
) -> Session:
    now, game = world.stopwatch(), play.game
    if mode.began_at is not None:
        # An input can be stamped before the last frame, but its log must never run backwards.
        play = play._replace(game=game._replace(ms=max(round(now - mode.began_at), game.logged_ms)))
    played: Playing | Finished = play
    if not isinstance(intent, Tick):
        session = playing.advance(session, play, intent, world)
        if session.mode is mode:
            return session
        played = session.play
    began_at = now - played.game.ms if mode.began_at is None else mode.began_at
    is_running, has_moved = played.game.phase is Phase.RUNNING, played.game.board != game.board
    return session._replace(
        mode=Speeding(played, began_at if is_running else None, mode.moved_here or has_moved)
    )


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
