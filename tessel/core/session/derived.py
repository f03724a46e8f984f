"""What follows from a session, for views to draw and effects to bring about."""

from functools import lru_cache
from typing import TYPE_CHECKING

from tessel.core.input.contacts import Style
from tessel.core.puzzle.board import Board, movable
from tessel.core.puzzle.game import Game, paused
from tessel.core.puzzle.geometry import STEPS
from tessel.core.puzzle.race import tiles_home_at
from tessel.core.records.solve import Solve
from tessel.core.records.tally import Listing
from tessel.core.session.intents import OpenPhoto
from tessel.core.session.notice import Notice, Topic
from tessel.core.session.shelf import unfinished
from tessel.core.session.state import (
    Card,
    Finished,
    Learning,
    Mode,
    Playing,
    Reviewing,
    Route,
    Session,
    Watching,
)

if TYPE_CHECKING:
    from tessel.core.teaching.method import Goal

_DOWNLOADING, _NEW_RELEASE = Notice(Topic.DOWNLOADING), Notice(Topic.NEW_RELEASE)
_BROKEN = Notice(Topic.BROKEN)


def ringed_direction(session: Session) -> str | None:
    """The way the ringed tile would slide, if a tile has the ring."""
    match session.mode:
        case Playing(hint=Route(moves)):
            return moves[0]
        case Playing() if is_guided(session):
            goal = goal_of(session)
            return goal.moves[0] if goal and session.settings.guide_ring else None
        case Playing(game, hint=None) if not game.started:
            return next(way for way in reversed(STEPS) if movable(game.board, way))
    return None


def is_guided(session: Session) -> bool:
    return (
        session.settings.guide
        and isinstance(session.mode, Playing)
        and "teaching" in session.bundles
    )


def goal_of(session: Session) -> "Goal | None":
    """The goal to show. The first lesson is about sliding, and has none."""
    mode = session.mode
    if isinstance(mode, Learning):
        return _next_goal(mode.shown.board) if mode.lesson and not mode.met else None
    return _next_goal(mode.game.board) if is_guided(session) and mode.game.in_play else None


@lru_cache(maxsize=2)
def _next_goal(board: Board) -> "Goal | None":
    from tessel.core.teaching.method import next_goal

    return next_goal(board)


def rivals_tiles_home(session: Session) -> int | None:
    game, target = session.game, session.game.deal.target
    return tiles_home_at(game.deal.board, target.race, game.ms) if target and target.race else None


def at_rest(mode: Mode) -> Playing | Finished:
    """The player's own game, with nothing running."""
    match mode:
        case Playing():
            return mode._replace(game=paused(mode.game), began_at=None)
        case Watching():
            return mode.finished
        case Learning() | Reviewing():
            return mode.waiting
    return mode


def with_own_mode(session: Session, own: Playing | Finished) -> Session:
    """The session with another state of the player's own game. A lesson or a review stays open."""
    mode = session.mode
    return session._replace(
        mode=mode._replace(waiting=own) if isinstance(mode, Learning | Reviewing) else own
    )


def result_of(session: Session) -> Finished | None:
    mode = session.mode
    if isinstance(mode, Watching):
        return mode.finished
    return mode if isinstance(mode, Finished) else None


def games_set_aside(session: Session) -> list[Game]:
    """The unfinished games that are not on this board, the most recently played first."""
    return [game for game in unfinished(session.shelf) if game.id != session.game.id]


def listed_solve(session: Session, key: str) -> Solve | None:
    newest = session.listing.newest if isinstance(session.listing, Listing) else ()
    return next((solve for solve in newest if solve.key == key), None)


def solves_wanted(session: Session) -> tuple[int, int] | None:
    """How many of the newest solves have to be read, and of which edition of the list."""
    if session.sheet:
        return session.sheet.listed, session.list_edition
    return (0, session.list_edition) if session.game.is_speed else None


def is_card_up(session: Session) -> bool:
    return isinstance(session.mode, Finished) and session.mode.card is Card.UP


def is_picture_whole(session: Session) -> bool:
    return isinstance(session.mode, Finished) and session.mode.card is Card.LOWERED


def is_studying(session: Session) -> bool:
    """A lesson or a review has the board."""
    return isinstance(session.mode, Learning | Reviewing)


def touch_style(session: Session) -> Style:
    if not session.shown.accepts_moves:
        return Style.SWIPE
    if session.shown.is_speed:
        return Style.TRACE
    return Style.DRAG if session.settings.drag else Style.SWIPE


def deal_in_play(session: Session) -> Board | None:
    """The deal whose tiles a tap would move, unless a tap on the board means something else."""
    is_being_shown = isinstance(session.mode, Learning) and session.mode.showing is not None
    return session.shown.deal.board if session.shown.accepts_moves and not is_being_shown else None


def is_sheet_shown(session: Session) -> bool:
    return session.sheet is not None and "sheet" in session.bundles


def missing_bundle(session: Session) -> str | None:
    """The part of the game that has to be fetched before the session can be shown."""
    has_photo = session.errand and isinstance(session.errand.request, OpenPhoto)
    # What the player did not just ask for, and did not download, is tried again after its notice.
    wanted = {
        "sheet": session.sheet or has_photo or (session.game.is_speed and not session.notice),
        "teaching": session.awaited or (session.settings.guide and not session.notice),
    }
    return next((name for name in wanted if wanted[name] and name not in session.bundles), None)


def shown_notice(session: Session) -> Notice | None:
    if session.outdated:
        return _NEW_RELEASE
    is_waiting = session.awaited or (session.sheet and not is_sheet_shown(session))
    return session.notice or (_BROKEN if session.broken else _DOWNLOADING if is_waiting else None)
