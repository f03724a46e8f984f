"""A first solution of any board. A 5×5 board takes two stages: its rim, then the rest."""

from tessel.core.puzzle.board import Board, size_of, solved
from tessel.core.puzzle.runs import replay
from tessel.solver.beam import any_route
from tessel.solver.forecast import forecaster_for
from tessel.solver.patterns import PATTERNS, RIM, Pattern
from tessel.solver.solution import Work

_WIDTH = 32
_STAGE_WIDTH = 128  # Wider, because a 5×5 board's first solution is slow to improve on.


def first_route(board: Board) -> Work[str]:
    if size_of(board) < 5:
        return (yield from _stage(PATTERNS[size_of(board)], board, _WIDTH))
    rim_moves = yield from _stage(RIM, board, _STAGE_WIDTH)
    board, _ = replay(board, rim_moves)
    return rim_moves + (yield from _stage(PATTERNS[4], _inside_rim(board), _STAGE_WIDTH))


def _stage(patterns: tuple[Pattern, ...], board: Board, width: int) -> Work[str]:
    forecaster = yield from forecaster_for(patterns)
    return (yield from any_route(forecaster, board, width))


def _inside_rim(board: Board) -> Board:
    """The rest of the board, numbered as a board one size smaller."""
    size = size_of(board)
    cells = [row * size + column for row in range(1, size) for column in range(1, size)]
    numbers = {solved(size)[cell]: tile for cell, tile in zip(cells, solved(size - 1), strict=True)}
    return tuple(numbers[board[cell]] for cell in cells)
