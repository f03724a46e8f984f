"""What teaching and reviews put on the board."""

from functools import lru_cache

from tessel.core.extras.session import journey, receiving, unclocked
from tessel.core.extras.session.modes import (
    Exercising,
    Learning,
    OnTheMini,
    Reviewing,
    Travelling,
    Unwrapping,
    Wrapped,
)
from tessel.core.extras.teaching.analysis import Review
from tessel.core.extras.teaching.method import Goal, next_goal
from tessel.core.extras.teaching.tasks import is_met
from tessel.core.puzzle.board import Board
from tessel.core.puzzle.runs import Solution
from tessel.core.session import showing
from tessel.core.session.showing import Focus, has_a_goal, is_guided
from tessel.core.session.state import Session

_next_goal = lru_cache(maxsize=2)(next_goal)  # Several views ask about the same board.


def ringed_direction(session: Session) -> str | None:
    """The way the ringed tile would slide, if a tile has the ring."""
    if isinstance(session.mode, Reviewing):
        return shorter_way(session.mode)[:1] or None
    if mode := unclocked.on_screen(session):
        is_free = journey.has_a_free_ring(mode) or receiving.has_a_free_ring(mode)
        is_ringed = (mode.shows_hint or is_free) and not mode.met
        return unclocked.next_move(mode) if is_ringed else None
    if (playing := session.playing) and isinstance(playing.hint, Solution):
        return playing.hint.moves[0]
    if playing and (playing.shows_goal or is_guided(session)):
        goal, is_asked_for = goal_of(session), playing.shows_goal or session.settings.guide_ring
        return goal.moves[0] if goal and is_asked_for else None
    return showing.ringed_direction(session)


def shorter_way(mode: Reviewing) -> str:
    """Where a detour starts, the best known moves home."""
    if not isinstance(review := mode.review, Review):
        return ""
    is_a_detour = any(detour.start == mode.position for detour in review.detours)
    return review.routes[mode.position] if is_a_detour else ""


def goal_of(session: Session) -> Goal | None:
    """The next step of the guide, a hint or a lesson. In other exercises, only under Show me."""
    game, mode = session.shown, session.mode
    if isinstance(mode, Exercising):
        is_teaching = (
            mode.shows_hint or mode.showing is not None or isinstance(mode.purpose, Learning)
        )
        has_a_step = is_teaching and mode.task.order and not is_met(mode.task, game.board)
        return _next_goal(game.board, mode.task.order, game.history) if has_a_step else None
    return (
        _next_goal(game.board, (), game.history) if has_a_goal(session) and game.in_play else None
    )


def deal_in_play(session: Session) -> Board | None:
    """A tap stops Show me, and moves no tile."""
    is_being_shown = isinstance(session.mode, Exercising) and session.mode.showing is not None
    return (
        None
        if is_being_shown or isinstance(session.mode, Wrapped)
        else showing.deal_in_play(session)
    )


def place_of_focus(session: Session) -> Focus | None:
    match None if session.sheet else session.mode:
        case Reviewing():
            return Focus.REVIEW
        case Wrapped() | Exercising(met=True, purpose=Unwrapping()):
            return Focus.EXERCISE
        case Exercising(shown=game) if not game.started:
            return Focus.EXERCISE
        case Exercising(met=True, purpose=Travelling()):
            return Focus.NEXT_PUZZLE
        case Exercising(met=True, purpose=OnTheMini()):
            return Focus.SHARE_MINI
        case Exercising(waits_to_move_on=True):
            return Focus.MOVE_ON
    return showing.place_of_focus(session)
