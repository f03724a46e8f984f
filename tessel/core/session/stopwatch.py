"""Speed mode's time, from the timestamps of the inputs themselves and not from frames."""

from tessel.core.puzzle.game import Phase
from tessel.core.session.state import Playing


def at_input(mode: Playing, stamp: float) -> Playing:
    """The game as its clock stood when this input was made."""
    game = mode.game
    if game.phase is not Phase.RUNNING or mode.began_at is None:
        # The first input starts the clock, and the first after a pause takes it over from frames.
        return mode._replace(began_at=stamp - game.ms)
    ms = max(round(stamp - mode.began_at), game.logged_ms)
    return mode._replace(game=game._replace(ms=ms))
