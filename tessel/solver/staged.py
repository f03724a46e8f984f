"""A first solution of any board. A 5×5 board takes two stages: its rim, then the rest."""

from tessel.core.board import Board, size_of, solved
from tessel.core.history import replay
from tessel.solver.beam import any_route
from tessel.solver.guide import guide_for
from tessel.solver.patterns import PATTERNS, RIM
from tessel.solver.solution import Work


def first_route(board: Board) -> Work[str]:
    if size_of(board) < 5:
        guide = yield from guide_for(PATTERNS[size_of(board)])
        return (yield from any_route(guide, board))
    guide = yield from guide_for(RIM)
    rim_moves = yield from any_route(guide, board)
    board, _ = replay(board, rim_moves)
    return rim_moves + (yield from first_route(_inside_rim(board)))


def _inside_rim(board: Board) -> Board:
    """The rest of the board, numbered as a board one size smaller."""
    size = size_of(board)
    cells = [row * size + column for row in range(1, size) for column in range(1, size)]
    numbers = {solved(size)[cell]: tile for cell, tile in zip(cells, solved(size - 1), strict=True)}
    return tuple(numbers[board[cell]] for cell in cells)
