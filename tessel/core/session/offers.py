"""What the screen suggests to the player next."""

from tessel.core.pictures.catalogue import CATALOGUE
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.game import Game, Phase
from tessel.core.session.derived import games_set_aside
from tessel.core.session.state import Playing, Session


def next_unsolved_picture(session: Session) -> int | None:
    unsolved = [number for number in CATALOGUE if number not in session.records.pictures]
    return next(
        (number for number in unsolved if number > session.game.picture),
        min(unsolved, default=None),
    )


def suggestion(session: Session) -> Game | Day | None:
    """While a game is ready: the one that it has just replaced, or else today's puzzle."""
    mode, today = session.mode, session.now.day
    if not isinstance(mode, Playing) or mode.game.phase is not Phase.READY:
        return None
    replaced = next((game for game in games_set_aside(session) if game.id == mode.replaced), None)
    is_todays = mode.game.deal.day and mode.game.deal.day.number == today.number
    has_played = (session.returning or session.records.pictures) and not mode.game.is_speed
    return replaced or (today if has_played and not is_todays else None)


def can_redo(session: Session) -> bool:
    return bool(session.game.undone) and session.game.accepts_moves
