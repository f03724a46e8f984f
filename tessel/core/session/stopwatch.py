"""Speed mode's time, from the timestamps of the inputs themselves and not from frames."""

from tessel.core.puzzle.game import Phase
from tessel.core.session.state import Playing, Session


def before_input(session: Session, stamp: float) -> Session:
    """With the game's clock as it stood when this input was made."""
    mode = session.mode
    if not isinstance(mode, Playing) or mode.began_at is None:
        return session
    ms = max(round(stamp - mode.began_at), mode.game.logged_ms)
    return session._replace(mode=mode._replace(game=mode.game._replace(ms=ms)))


def after_input(session: Session, stamp: float) -> Session:
    """The first input that leaves the game running takes its clock over from frames."""
    mode = session.mode
    if isinstance(mode, Playing) and mode.game.phase is Phase.RUNNING and mode.began_at is None:
        return session._replace(mode=mode._replace(began_at=stamp - mode.game.ms))
    return session
