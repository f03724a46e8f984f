"""Makes a board one size smaller, by finishing its top row and left column."""

from tessel.core.extras.teaching.method import line_goal
from tessel.core.puzzle.board import GAP, Board, size_of, solved
from tessel.core.puzzle.geometry import reflected
from tessel.core.puzzle.runs import replay
from tessel.solver import Stepwise

_REFLECTED_MOVES = str.maketrans("ULDR", "LURD")


def peel(board: Board) -> Stepwise[tuple[str, Board]]:
    """The method's moves for the rim, and the smaller board that they leave."""
    size = size_of(board)
    row_moves, board = yield from _top_row(board, frozenset())
    # In the mirror the left column is a top row, and the finished row a left column.
    left_column = frozenset(range(0, len(board), size))
    column_moves, mirrored = yield from _top_row(_mirrored(board), left_column)
    return row_moves + column_moves.translate(_REFLECTED_MOVES), inside_rim(_mirrored(mirrored))


def inside_rim(board: Board) -> Board:
    """The rest of the board, numbered as a board one size smaller."""
    size = size_of(board)
    cells = [row * size + column for row in range(1, size) for column in range(1, size)]
    numbers = {solved(size)[cell]: tile for cell, tile in zip(cells, solved(size - 1), strict=True)}
    return tuple(numbers[board[cell]] for cell in cells)


def _top_row(board: Board, finished: frozenset[int]) -> Stepwise[tuple[str, Board]]:
    moves = ""
    while goal := line_goal(board, range(size_of(board)), finished):
        moves += goal.moves
        board, _ = replay(board, goal.moves)
        yield
    return moves, board


def _mirrored(board: Board) -> Board:
    size = size_of(board)
    tiles = (board[reflected(size, cell)] for cell in range(len(board)))
    return tuple(GAP if tile == GAP else reflected(size, tile - 1) + 1 for tile in tiles)
