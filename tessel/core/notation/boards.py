"""Boards and moves as people write them. See docs/notation.md."""

from itertools import groupby

from tessel.core.notation.board_forms import read_cells, with_gap
from tessel.core.notation.goals import Goal
from tessel.core.puzzle.board import Board, Run, checked, size_of
from tessel.core.puzzle.runs import read_runs, write_run
from tessel.core.refusal import Cause, RefusalError

LONGEST_TEXT = 2000


def read_board(text: str, goal: Goal = Goal.GAP_LAST) -> Board:
    """The board in any spelling, or a refusal that names its cause."""
    if len(text) > LONGEST_TEXT:
        raise RefusalError(Cause.TEXT_TOO_LONG, limit=LONGEST_TEXT)
    return board_of(read_cells(text), goal)


def board_of(cells: list[int], goal: Goal = Goal.GAP_LAST) -> Board:
    """The board with these numbers, where the gap is either 0 or the number of cells."""
    board = tuple(with_gap(cells))
    try:
        checked(board)
    except RefusalError as refusal:
        if refusal.cause != Cause.UNSOLVABLE:
            raise
    if not goal.is_reached_from(board):
        raise _out_of_reach(board, goal)
    return board


def _out_of_reach(board: Board, goal: Goal) -> RefusalError:
    if Goal.GAP_FIRST.is_reached_from(board):
        cause = Cause.REACHES_GAP_FIRST
    elif Goal.GAP_LAST.is_reached_from(board):
        cause = Cause.REACHES_GAP_LAST
    else:
        cause = Cause.REACHES_NO_GOAL
    return RefusalError(cause, goal=write_board(goal.board(size_of(board))))


def write_board(board: Board) -> str:
    size = size_of(board)
    rows = (board[start : start + size] for start in range(0, len(board), size))
    return "/".join(" ".join(map(str, row)) for row in rows)


def write_game_id(board: Board) -> str:
    """The board as Simon Tatham's Fifteen takes it."""
    size = size_of(board)
    return f"{size}x{size}:{','.join(map(str, board))}"


def write_moves(moves: str) -> str:
    """A game history, or one letter a move, at its most compact: `RR2D` becomes `R3D`."""
    return "".join(
        write_run(Run(direction, sum(run.length for run in runs)))
        for direction, runs in groupby(read_runs(moves), key=lambda run: run.direction)
    )
