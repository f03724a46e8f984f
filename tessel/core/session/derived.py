"""What follows from a session, for views to draw and effects to bring about."""

from enum import Enum, auto

from tessel.core.puzzle.board import movable
from tessel.core.puzzle.game import Game, Phase
from tessel.core.puzzle.geometry import STEPS
from tessel.core.records.solve import Solve
from tessel.core.records.tally import Listing
from tessel.core.session.intents import OpenPhoto
from tessel.core.session.notice import Notice, Topic
from tessel.core.session.state import Card, Finished, Playing, Route, Session, Watching

_DOWNLOADING, _NEW_RELEASE = Notice(Topic.DOWNLOADING), Notice(Topic.NEW_RELEASE)


class Focus(Enum):
    BOARD = auto()
    RESUME = auto()
    STOP = auto()
    PLAY_AGAIN = auto()


def ringed_direction(session: Session) -> str | None:
    """The way the ringed tile would slide, if a tile has the ring."""
    match session.mode:
        case Playing(hint=Route(moves)):
            return moves[0]
        case Playing(game, hint=None) if not game.started:
            return next(way for way in reversed(STEPS) if movable(game.board, way))
    return None


def result_of(session: Session) -> Finished | None:
    mode = session.mode
    if isinstance(mode, Watching):
        return mode.finished
    return mode if isinstance(mode, Finished) else None


def games_set_aside(session: Session) -> list[Game]:
    """The newest first. Another tab may have set aside the very game that this one has."""
    return [kept.game for kept in session.shelf.kept if kept.game.id != session.game.id]


def listed_solve(session: Session, key: str) -> Solve | None:
    newest = session.listing.newest if isinstance(session.listing, Listing) else ()
    return next((solve for solve in newest if solve.key == key), None)


def solves_wanted(session: Session) -> tuple[int, int] | None:
    """How many of the newest solves have to be read, and of which edition of the list."""
    return session.sheet and (session.sheet.listed, session.list_edition)


def is_card_up(session: Session) -> bool:
    return isinstance(session.mode, Finished) and session.mode.card is Card.UP


def is_sheet_shown(session: Session) -> bool:
    return session.sheet is not None and "sheet" in session.bundles


def missing_bundle(session: Session) -> str | None:
    """The part of the game that has to be fetched before the session can be shown."""
    has_photo = session.errand and isinstance(session.errand.request, OpenPhoto)
    return "sheet" if (session.sheet or has_photo) and "sheet" not in session.bundles else None


def shown_notice(session: Session) -> Notice | None:
    if session.outdated:
        return _NEW_RELEASE
    return session.notice or (_DOWNLOADING if session.sheet and missing_bundle(session) else None)


def focus_after(before: Session | None, after: Session) -> Focus | None:
    """Where a change sends the keyboard's focus, if anywhere."""
    place = _place_of_focus(after)
    if before is None:
        return None if place is Focus.BOARD else place
    changed = (
        place is not _place_of_focus(before)
        or after.game.id != before.game.id
        or after.game.board != before.game.board
    )
    return place if changed else None


def _place_of_focus(session: Session) -> Focus | None:
    if is_sheet_shown(session):
        return None
    if is_card_up(session):
        return Focus.PLAY_AGAIN
    if isinstance(session.mode, Watching):
        return Focus.STOP
    return Focus.RESUME if session.game.phase is Phase.PAUSED else Focus.BOARD
