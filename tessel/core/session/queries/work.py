"""The work that a session wants done. Each effect asks for its own, and stops when that changes."""

from functools import lru_cache
from typing import NamedTuple

from tessel.core.puzzle.board import Board
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.log import moves_of
from tessel.core.session.intents import Command
from tessel.core.session.notice import Notice, Topic
from tessel.core.session.state import (
    Card,
    Exercising,
    MenuPage,
    Reviewing,
    Search,
    Session,
    SolvesLoading,
    Speeding,
    Track,
)
from tessel.core.teaching.analysis import Review

_RESULT_SECONDS = 0.7
_FIRST_STEP_SECONDS = 0.34
_SHOWN_RUN_SECONDS = 0.6
_TO_BE_SEEN_SECONDS = 1.8
SOLVES_FOR_LEARN = 30
_own_moves = lru_cache(maxsize=1)(moves_of)  # It is asked for at every step of a replay.


class SearchWanted(NamedTuple):
    """A hint from this board or, with the player's own solution of it, par or a review."""

    board: Board
    played: str | None = None
    is_review: bool = False


class Delay(NamedTuple):
    command: Command
    seconds: float
    step: int = 0
    """Tells one delay from the next, when they are otherwise alike."""


def search_wanted(session: Session) -> SearchWanted | None:
    if playing := session.playing:
        return SearchWanted(playing.game.board) if playing.hint is Search.PENDING else None
    if isinstance(mode := session.mode, Reviewing):
        if mode.track is Track.SOLUTION:
            return SearchWanted(mode.shown.deal.board, _own_moves(mode.logs.get(Track.OWN, "")))
        if mode.track is Track.STAGES or (isinstance(mode.review, Review) and mode.review.done):
            return None
        return SearchWanted(mode.shown.deal.board, mode.moves, is_review=True)
    if not session.result or _is_reading_solves(session):
        return None
    return SearchWanted(session.game.deal.board, session.game.history)


def _is_reading_solves(session: Session) -> bool:
    """The player is waiting for those, and they would come ten times slower beside a search."""
    if session.sheet:
        return isinstance(session.listing, SolvesLoading) and not session.listing.failed
    result = session.result
    return isinstance(session.mode, Speeding) and result is not None and result.card is Card.WAITING


def delay_wanted(session: Session) -> Delay | None:
    match session.mode:
        case Exercising(showing=str(runs)):
            seconds = _SHOWN_RUN_SECONDS if runs else _TO_BE_SEEN_SECONDS
            return Delay(Command.PLAY_NEXT_STEP, seconds, len(runs))
        case Exercising(met=True, waits_to_move_on=False) if not session.sheet:
            return Delay(Command.MOVE_ON, _TO_BE_SEEN_SECONDS)
        case Reviewing(playing=True, times=times, position=at):
            seconds = (times[at] - times[at - 1]) / 1000 if at else _FIRST_STEP_SECONDS
            return Delay(Command.PLAY_NEXT_STEP, seconds, at)
    is_due = session.result and session.result.card is Card.WAITING
    return Delay(Command.RAISE_RESULT, _RESULT_SECONDS) if is_due else None


def solves_wanted(session: Session) -> tuple[int, int] | None:
    """How many of the newest solves have to be read, and of which edition of the list."""
    if sheet := session.sheet:
        count = SOLVES_FOR_LEARN if sheet.page is MenuPage.LEARN else sheet.listed
        return count, session.list_edition
    return (0, session.list_edition) if _is_between_speed_solves(session) else None


def times_wanted(session: Session) -> tuple[int, int, int] | None:
    """The size and the start of the speed session to read, and the edition of the list."""
    wanted = session.game.deal.size, session.settings.session_began, session.list_edition
    return wanted if _is_between_speed_solves(session) else None


def _is_between_speed_solves(session: Session) -> bool:
    """Nothing is read while the clock runs, so that no move waits for it."""
    return isinstance(session.mode, Speeding) and session.game.phase is not Phase.RUNNING


def missing_picture(session: Session) -> int | None:
    """The picture that a notice says did not download."""
    match session.notice:
        case Notice(Topic.PICTURE_UNAVAILABLE, {"picture": int(picture)}):
            return picture
    return None
