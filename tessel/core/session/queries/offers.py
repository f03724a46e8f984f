"""What the screen offers the player to do next."""

from tessel.core.pictures.catalogue import CATALOGUE
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.game import Game, Phase
from tessel.core.records.solve import Solve
from tessel.core.records.tally import Listing
from tessel.core.session.queries.layers import is_picture_whole
from tessel.core.session.shelf import unfinished
from tessel.core.session.state import Finished, Session, Speeding, Watching


def offer(session: Session) -> Game | Day | None:
    """Before a game's first move: the game that it has just replaced, or else today's puzzle."""
    playing, today, day = session.playing, session.now.day, session.game.deal.day
    if not playing or playing.game.phase is not Phase.READY:
        return None
    for game in games_set_aside(session):
        if game.id == playing.replaced:
            return game
    is_first_visit = not (session.returning or session.records.pictures)
    is_todays = day and day.number == today.number
    return None if is_first_visit or is_todays or isinstance(session.mode, Speeding) else today


def games_set_aside(session: Session) -> list[Game]:
    """The unfinished games that are not on this board, the most recently played first."""
    return [game for game in unfinished(session.shelf) if game.id != session.game.id]


def listed_solve(session: Session, key: str) -> Solve | None:
    newest = session.listing.newest if isinstance(session.listing, Listing) else ()
    return next((solve for solve in newest if solve.key == key), None)


def next_unsolved_picture(session: Session) -> int | None:
    unsolved = [number for number in CATALOGUE if number not in session.records.pictures]
    return next(
        (number for number in unsolved if number > session.game.picture),
        min(unsolved, default=None),
    )


def buttons_under_the_board(session: Session) -> tuple[str, str]:
    """The commands of the two that are shown."""
    if is_picture_whole(session):
        return "raise-result", "choose-picture" if next_unsolved_picture(session) else "shuffle"
    match session.mode:
        case Watching():
            return "close-layer", "shuffle"
        case Speeding(play=Finished()):
            return "review", "shuffle"
    return "toggle-peek", "shuffle"


def can_redo(session: Session) -> bool:
    return bool(session.game.undone) and session.game.accepts_moves
