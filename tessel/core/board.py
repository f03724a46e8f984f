"""Boards and the runs that change them."""

from collections.abc import Sequence
from functools import cache
from math import isqrt
from operator import eq
from typing import NamedTuple, TypeAlias

Board: TypeAlias = tuple[int, ...]
"""The tile in each cell, row by row."""

GAP = 0
SIZES = (3, 4, 5)

# A direction is the way the tile moves, as (columns, rows). The gap goes the other way.
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


class BoardError(ValueError):
    """A board or a move that cannot be played. The message names the cause."""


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


def place(board: Board, cell: int) -> tuple[int, int]:
    """The cell's row and column, counted from 0."""
    return divmod(cell, size_of(board))


def room(board: Board, direction: str) -> int:
    """How many tiles could slide in this direction."""
    row, column = place(board, board.index(GAP))
    last = size_of(board) - 1
    return {"U": last - row, "D": row, "L": last - column, "R": column}[direction]


def run_from(board: Board, cell: int) -> Run | None:
    """The run that a tap on this cell slides, if the cell is in line with the gap."""
    row, column = place(board, cell)
    gap_row, gap_column = place(board, board.index(GAP))
    if row == gap_row and column != gap_column:
        return Run("L" if column > gap_column else "R", abs(column - gap_column))
    if column == gap_column and row != gap_row:
        return Run("U" if row > gap_row else "D", abs(row - gap_row))
    return None


def cell_behind(board: Board, gap: int, direction: str) -> int:
    """The cell whose tile would enter `gap` by moving in this direction."""
    columns, rows = STEPS[direction]
    return gap - columns - rows * size_of(board)


def slide(board: Board, run: Run) -> Board:
    movable = room(board, run.direction)
    if run.length > movable:
        raise BoardError(f"{run.direction}{run.length} cannot be played: only {movable} can move.")
    tiles = list(board)
    gap = board.index(GAP)
    for _ in range(run.length):
        cell = cell_behind(board, gap, run.direction)
        tiles[gap], tiles[cell] = tiles[cell], GAP
        gap = cell
    return tuple(tiles)


def is_solvable(board: Board) -> bool:
    # A move swaps the gap with a tile and takes the gap one cell, so it flips both the
    # permutation's parity and the parity of the gap's distance from home. They start equal.
    ranks = [tile or len(board) for tile in board]
    inversions = sum(left > right for at, left in enumerate(ranks) for right in ranks[at + 1 :])
    return inversions % 2 == (room(board, "U") + room(board, "L")) % 2


def checked(tiles: Sequence[int]) -> Board:
    """The tiles as a board that can be solved, or a BoardError that says why they are not."""
    board = tuple(tiles)
    if size_of(board) not in SIZES or size_of(board) ** 2 != len(board):
        raise BoardError(f"A board has 9, 16 or 25 cells, and this has {len(board)}.")
    cells = range(len(board))
    if missing := [tile for tile in cells if tile not in board]:
        extra = next(tile for tile in board if tile not in cells or board.count(tile) > 1)
        fault = "is repeated" if extra in cells else "is not on a board of this size"
        raise BoardError(
            f"{_name(extra).capitalize()} {fault}, and {_name(missing[0])} is missing."
        )
    if not is_solvable(board):
        raise BoardError("This board is unsolvable. Swapping any two tiles would make it solvable.")
    return board


def _name(tile: int) -> str:
    return "the gap" if tile == GAP else f"tile {tile}"
