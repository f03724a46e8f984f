"""What is on the board beside its tiles, and how it takes a touch."""

from functools import lru_cache

from tessel.core.input.contacts import Style
from tessel.core.puzzle.board import Board, movable
from tessel.core.puzzle.geometry import STEPS
from tessel.core.puzzle.race import tiles_home_at
from tessel.core.puzzle.runs import Solution
from tessel.core.session.state import InLesson, Session, Speeding
from tessel.core.teaching.method import Goal, next_goal

_next_goal = lru_cache(maxsize=2)(next_goal)  # Several views ask about the same board.


def ringed_direction(session: Session) -> str | None:
    """The way the ringed tile would slide, if a tile has the ring."""
    if not (playing := session.playing):
        return None
    if isinstance(playing.hint, Solution):
        return playing.hint.moves[0]
    if session.settings.guide:
        goal = goal_of(session)
        return goal.moves[0] if goal and session.settings.guide_ring else None
    if playing.hint or playing.game.started:
        return None
    return next(way for way in reversed(STEPS) if movable(playing.game.board, way))


def is_guided(session: Session) -> bool:
    return session.settings.guide and session.playing is not None


def goal_of(session: Session) -> Goal | None:
    """The goal of the guide or a lesson. The first lesson is about sliding, and has none."""
    if isinstance(mode := session.mode, InLesson):
        return _next_goal(session.board) if mode.lesson and not mode.met else None
    return _next_goal(session.board) if is_guided(session) and session.game.in_play else None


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


def deal_in_play(session: Session) -> Board | None:
    """The deal whose tiles a tap would move, unless a tap on the board means something else."""
    is_being_shown = isinstance(session.mode, InLesson) and session.mode.showing is not None
    return session.shown.deal.board if session.shown.accepts_moves and not is_being_shown else None
