"""What is on the board beside its tiles, and how it takes a touch."""

from functools import lru_cache

from tessel.core.input.contacts import Style
from tessel.core.puzzle.board import Board, movable
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.geometry import STEPS
from tessel.core.puzzle.race import tiles_home_at
from tessel.core.puzzle.runs import Solution
from tessel.core.session.state import (
    Controls,
    CoveringMode,
    Exercising,
    Learning,
    Playing,
    Reviewing,
    Session,
    Speeding,
)
from tessel.core.teaching.analysis import Review
from tessel.core.teaching.method import Goal, next_goal
from tessel.core.teaching.tasks import is_met

_next_goal = lru_cache(maxsize=2)(next_goal)  # Several views ask about the same board.


def ringed_direction(session: Session) -> str | None:
    """The way the ringed tile would slide, if a tile has the ring."""
    if isinstance(session.mode, Reviewing):
        return shorter_way(session.mode)[:1] or None
    if not (playing := session.playing):
        return None
    if isinstance(playing.hint, Solution):
        return playing.hint.moves[0]
    if is_guided(session):
        goal = goal_of(session)
        return goal.moves[0] if goal and session.settings.guide_ring else None
    if playing.hint or playing.game.started or isinstance(session.mode, Speeding):
        return None
    return next(way for way in reversed(STEPS) if movable(playing.game.board, way))


def shorter_way(mode: Reviewing) -> str:
    """Where a detour starts, the best known moves home."""
    detours = mode.review.detours if isinstance(mode.review, Review) else ()
    return next((one.shorter for one in detours if one.start == mode.position), "")


def is_guided(session: Session) -> bool:
    """The guide speaks only in a game that has had help, so it never costs a record unasked."""
    return session.settings.guide and type(session.mode) is Playing and session.game.hinted


def goal_of(session: Session) -> Goal | None:
    """The next step of the guide or a lesson. Other exercises give it only under Show me."""
    game, mode = session.shown, session.mode
    if isinstance(mode, Exercising):
        is_teaching = mode.showing is not None or isinstance(mode.purpose, Learning)
        has_a_step = is_teaching and mode.task.order and not is_met(mode.task, game.board)
        return _next_goal(game.board, mode.task.order, game.history) if has_a_step else None
    return _next_goal(game.board, (), game.history) if is_guided(session) and game.in_play else None


def shows_picture(session: Session) -> bool:
    return session.shown.deal.kind is not Kind.SPEED or session.settings.speed_tiles == "picture"


def shows_numbers(session: Session) -> bool:
    """Teaching names the tiles by their numbers, whatever the setting."""
    return session.settings.numbers or is_guided(session) or isinstance(session.mode, CoveringMode)


def rivals_tiles_home(session: Session) -> int | None:
    """While a race is under way."""
    game = session.game
    race = game.deal.target and session.playing and game.started and game.deal.target.race
    return tiles_home_at(game.deal.board, race, game.ms) if race else None


def touch_style(session: Session) -> Style:
    if not session.shown.accepts_moves:
        return Style.SWIPE
    if isinstance(session.mode, Speeding):
        return Style.TRACE
    return Style.DRAG if session.settings.drag else Style.SWIPE


def disarms(before: Session, after: Session) -> bool:
    """Whether a mouse has to be armed again: after a new deal, a pause or a move by key."""
    took_to_the_keys = after.controls is Controls.KEYS is not before.controls
    is_same_turn = (before.shown.id, touch_style(before)) == (after.shown.id, touch_style(after))
    return took_to_the_keys or not is_same_turn


def deal_in_play(session: Session) -> Board | None:
    """The deal whose tiles a tap would move, unless a tap on the board means something else."""
    is_being_shown = isinstance(session.mode, Exercising) and session.mode.showing is not None
    return session.shown.deal.board if session.shown.accepts_moves and not is_being_shown else None
