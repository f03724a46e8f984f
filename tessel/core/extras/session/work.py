"""The work that a session wants done. Each effect asks for its own, and stops when that changes."""

from functools import lru_cache
from typing import NamedTuple

from tessel.core.extras.session.modes import Exercising, Reviewing, Track
from tessel.core.extras.session.sheet import MenuPage, page_of, sheet_of
from tessel.core.extras.session.speed_times import Times, current_times, is_speeding, speed_session
from tessel.core.extras.teaching.analysis import Review
from tessel.core.puzzle.board import Board
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.log import moves_of
from tessel.core.records.ledger import Ledger
from tessel.core.session.intents import Command
from tessel.core.session.showing import Delay
from tessel.core.session.state import Card, Search, Session

_FIRST_STEP_SECONDS = 0.34
_SHOWN_RUN_SECONDS = 0.6
_TO_BE_SEEN_SECONDS = 1.8
SOLVES_FOR_ADVICE = 30
_own_moves = lru_cache(maxsize=1)(moves_of)  # It is asked for at every step of a replay.


class SearchWanted(NamedTuple):
    """A hint from this board or, with the player's own solution of it, par or a review."""

    board: Board
    played: str | None = None
    is_review: bool = False


def search_wanted(session: Session) -> SearchWanted | None:
    if playing := session.playing:
        return SearchWanted(playing.game.board) if playing.hint is Search.PENDING else None
    if isinstance(mode := session.mode, Reviewing):
        if mode.track is Track.SOLUTION:
            return SearchWanted(mode.shown.deal.board, _own_moves(mode.logs.get(Track.STAGES, "")))
        if not mode.has_graph or (isinstance(mode.review, Review) and mode.review.done):
            return None
        return SearchWanted(mode.shown.deal.board, mode.moves, is_review=True)
    if not session.result or _is_reading_solves(session):
        return None
    return SearchWanted(session.game.deal.board, session.game.history)


def _is_reading_solves(session: Session) -> bool:
    """The player is waiting for those, and they would come ten times slower beside a search."""
    if session.sheet:
        return is_listing_due(session)
    result = session.result
    return is_speeding(session) and result is not None and result.card is Card.WAITING


def is_listing_due(session: Session) -> bool:
    reading, sheet = session.loaded.reading, sheet_of(session)
    return not reading.failed if reading else not (sheet and sheet.listing)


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
    return None


def solves_wanted(session: Session) -> tuple[int, Ledger] | None:
    """How many of the newest solves have to be read. They are read again if the ledger changes."""
    if not (sheet := sheet_of(session)) or session.loaded.reading:
        return None
    is_advising = page_of(session) is MenuPage.JOURNEY
    return SOLVES_FOR_ADVICE if is_advising else sheet.listed, session.ledger


def times_wanted(session: Session) -> tuple[Times, Ledger] | None:
    """The speed session to read. None is while the clock runs, so that no move waits for it."""
    is_running = session.game.phase is Phase.RUNNING
    if not is_speeding(session) or is_running or session.loaded.reading:
        return None
    wanted, shown = Times(session.game.deal.size, speed_session(session)), current_times(session)
    return wanted._replace(listed=shown.listed) if shown else wanted, session.ledger
