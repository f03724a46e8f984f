"""The words around the board in a hint, the guide, an exercise, a review and speed mode."""

from tessel.core.extras.session.modes import Exercising, Reviewing, Wrapped
from tessel.core.extras.session.showing import goal_of
from tessel.core.extras.session.speed_times import is_speeding
from tessel.core.extras.text import exercises, review, speed
from tessel.core.extras.text.figures import per_second
from tessel.core.extras.text.guide import goal_line
from tessel.core.puzzle.board import Board, movable
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.runs import Solution
from tessel.core.session.state import Playing, Search, Session
from tessel.core.text import screen
from tessel.core.text.figures import NONE, dotted, move_count, square
from tessel.core.text.language import say


def note(session: Session) -> str:
    """The line under the board. Its bold words are between asterisks."""
    if goal := goal_of(session):
        return goal_line(goal, session.shown.deal.size)
    match session.mode:
        case Playing(hint=hint) if hint:
            return hint_line(hint, session.board)
        case Exercising() | Wrapped():
            return exercises.note(session.mode)
        case Reviewing():
            return review.note(session.mode)
    return speed.note(session) if is_speeding(session) else screen.note(session)


def hint_line(hint: Solution | Search, board: Board) -> str:
    if hint is Search.PENDING:
        return say("Finding a hint…")
    if hint is Search.FAILED:
        return say("*Hint* could not load. Try again")
    tile, moves = board[movable(board, hint.moves[0])[0]], move_count(len(hint.moves))
    if hint.shortest:
        # Translators: {tile} is a tile's number, and {moves} a phrase, such as "52 moves".
        return say("Slide *{tile}*, with {moves} to go", tile=tile, moves=moves)
    return say("Slide *{tile}*, with about {moves} to go", tile=tile, moves=moves)


def sub_line(session: Session) -> str:
    if isinstance(session.mode, Exercising | Wrapped):
        return exercises.sub_line(session, session.mode)
    if session.shown.deal.kind is Kind.SPEED:
        return dotted(say("Speed"), square(session.shown.deal.size))
    return screen.sub_line(session)


def time_figure(session: Session) -> str:
    return speed.time_figure(session) if is_speeding(session) else screen.time_figure(session)


def best_label(session: Session) -> str:
    # Translators: Tiles per second, as speed solvers write it.
    return say("TPS") if is_speeding(session) else screen.best_label(session)


def best_figure(session: Session) -> str:
    if not is_speeding(session):
        return screen.best_figure(session)
    return per_second(session.game.moves, session.game.ms) if session.result else NONE


def back_label(session: Session) -> str:
    if session.behind and isinstance(session.behind[-1].mode, Reviewing):
        return say("Back to the review")
    return say("Leave speed mode") if is_speeding(session) else say("Back")
