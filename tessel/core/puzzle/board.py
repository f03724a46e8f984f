"""Boards and the runs that change them."""

from collections.abc import Sequence
from functools import cache
from math import isqrt
from operator import eq
from typing import NamedTuple, TypeAlias

from tessel.core.puzzle.geometry import distance_home, lines
from tessel.core.refusal import Cause, RefusalError

Board: TypeAlias = tuple[int, ...]
"""The tile in each cell, row by row."""

GAP = 0
SIZES = (3, 4, 5, 6, 7, 8)


class Run(NamedTuple):
    direction: str
    length: int = 1


@cache
def solved(size: int) -> Board:
    return (*range(1, size * size), GAP)


def size_of(board: Board) -> int:
    return isqrt(len(board))


def is_solved(board: Board) -> bool:
    return board == solved(size_of(board))


def is_home(tile: int, cell: int) -> bool:
    return tile == cell + 1


def count_home(board: Board) -> int:
    return sum(map(eq, board, range(1, len(board))))


def distance(board: Board) -> int:
    """The moves that the tiles would need if none were in another's way."""
    size = size_of(board)
    return sum(distance_home(size, tile, cell) for cell, tile in enumerate(board) if tile != GAP)


def place(board: Board, cell: int) -> tuple[int, int]:
    """The cell's row and column, counted from 0."""
    return divmod(cell, size_of(board))


def movable(board: Board, direction: str) -> tuple[int, ...]:
    """The cells whose tiles could slide in this direction, the nearest to the gap first."""
    return lines(size_of(board), board.index(GAP))[direction]


def run_from(board: Board, cell: int) -> Run | None:
    """The run that a tap on this cell slides, if the cell is in line with the gap."""
    for direction, line in lines(size_of(board), board.index(GAP)).items():
        if cell in line:
            return Run(direction, line.index(cell) + 1)
    return None


def slide(board: Board, run: Run) -> Board:
    line = movable(board, run.direction)
    if run.length > len(line):
        raise RefusalError(Cause.RUN_TOO_LONG, **run._asdict(), movable=len(line))
    tiles, gap = list(board), board.index(GAP)
    for cell in line[: run.length]:
        tiles[gap], tiles[cell] = tiles[cell], GAP
        gap = cell
    return tuple(tiles)


def is_row_done(board: Board, row: int) -> bool:
    cells = slice(row * size_of(board), (row + 1) * size_of(board))
    return board[cells] == solved(size_of(board))[cells]


def is_solvable(board: Board) -> bool:
    # A move swaps the gap with a tile and takes the gap one cell, so it flips both the
    # permutation's parity and the parity of the gap's distance from home. They start equal.
    homes, swaps = [(tile - 1) % len(board) for tile in board], 0
    for cell in range(len(homes)):
        while (home := homes[cell]) != cell:
            homes[cell], homes[home] = homes[home], home
            swaps += 1
    return swaps % 2 == (len(movable(board, "U")) + len(movable(board, "L"))) % 2


def checked(tiles: Sequence[int]) -> Board:
    """The tiles as a board that can be solved, or a refusal that says why they are not."""
    board = tuple(tiles)
    if size_of(board) not in SIZES or size_of(board) ** 2 != len(board):
        raise RefusalError(Cause.CELL_COUNT, count=len(board))
    if missing := set(range(len(board))).difference(board):
        raise _wrong_tiles(board, min(missing))
    if not is_solvable(board):
        raise RefusalError(Cause.UNSOLVABLE)
    return board


def _wrong_tiles(board: Board, missing: int) -> RefusalError:
    cells = range(len(board))
    extra = next(tile for tile in board if tile not in cells or board.count(tile) > 1)
    if extra == GAP:
        cause = Cause.REPEATED_GAP
    elif extra in cells:
        cause = Cause.REPEATED_TILE_NO_GAP if missing == GAP else Cause.REPEATED_TILE
    else:
        cause = Cause.FOREIGN_TILE_NO_GAP if missing == GAP else Cause.FOREIGN_TILE
    return RefusalError(cause, extra=extra, missing=missing)
